/** @import { App } from "./app.js" */
/** @import { Action, Colour, Game, Marks, Mode, Scene } from "./types.js" */
import { Board } from "../board/board.js";
import { BoardInput } from "../board/input.js";
import { h, keepingFocus, part, set, setText } from "./dom.js";
import { sizeInWords } from "./form.js";
import { announce } from "./notices.js";
import { playSound } from "./sounds.js";
import { attempt } from "./trouble.js";
import { continues, isDrawn, lastTurn } from "./view.js";
import { deeds, headline, initials, recap } from "./words.js";

/** Draws scenes: the board, the scoreboard, the headline with its buttons, and the status bar. */
export class Stage {
  #board = new Board({ live: true });
  #input = new BoardInput(this.#board, (name) => this.#pick(name));
  #cards = { blue: card("blue"), red: card("red") };
  /** @type {Action[]} */
  #actions = [];
  /** @type {{mode: Mode, scene: Scene & Game} | undefined} */
  #shown;
  /** The line that waits for a second tap. @type {string | undefined} */
  #chosen;
  #pressed = "";
  #app;

  /** @param {App} app */
  constructor(app) {
    this.#app = app;
    part("board").append(this.#board.element);
    part("scores").append(this.#cards.blue.element, this.#cards.red.element);
  }

  /**
   * @param {Mode} mode
   * @param {Scene & Game} scene
   * @param {Marks[]} overlays
   * @returns {boolean} Whether the mode or the position is another than last time.
   */
  draw(mode, scene, overlays) {
    const before = this.#shown?.mode === mode ? this.#shown.scene.view : undefined;
    const { view } = scene;
    const onward = before !== undefined && continues(view.game, before.game);
    const added = onward ? view.moves.slice(before.moves.length) : [];
    const moved = !onward || added.length > 0 || view.preset.length !== before.preset.length;
    if (moved || !scene.playable || !this.#app.options.confirmMoves) this.#chosen = undefined;
    this.#shown = { mode, scene };

    this.#drawBoard(mode, scene, overlays);
    this.#drawScores(scene);
    this.#drawWords(scene);
    this.#drawActions(scene.actions ?? []);
    if (added.length > 0) this.#tell(added, scene);
    return moved;
  }

  /**
   * @param {Mode} mode
   * @param {Scene & Game} scene
   * @param {Marks[]} overlays
   */
  #drawBoard(mode, { view, names, drawnBy, you, pending = [], playable, recent, marks = {} }, overlays) {
    const { coordinates, colouredLines } = this.#app.options;
    this.#board.draw({
      view,
      names,
      drawnBy,
      pending,
      coordinates,
      plain: !colouredLines,
      chosen: this.#chosen,
      recent: recent ?? lastTurn(view, you).map((move) => move.line),
      marks: [...overlays, marks],
    });
    this.#input.update({
      open: (line) => Boolean(playable && (mode.editing || !(isDrawn(view, line) || pending.includes(line)))),
      boxes: mode.onBox !== undefined,
    });
  }

  /** @param {Scene & Game} scene */
  #drawScores({ view, names, notes }) {
    const letters = initials(names);
    for (const colour of /** @type {const} */ (["blue", "red"])) {
      const { element, chip, name, note, score } = this.#cards[colour];
      set(element, { "data-active": view.turn === colour, "data-winner": view.winner === colour });
      setText(set(chip, { "data-pair": letters.paired }), letters[colour]);
      setText(name, names[colour]);
      setText(note, notes?.[colour] ?? "");
      setText(score, String(view.score[colour]));
    }
  }

  /** @param {Scene & Game} scene */
  #drawWords(scene) {
    const { view } = scene;
    set(part("field"), { "data-state": view.turn, "data-won": view.turn === "over" && isGoodNews(scene) });
    setText(part("headline"), this.#chosen ? "Tap it again to draw it" : (scene.headline ?? headline(scene)));
    setText(part("status"), scene.status ?? recap(scene));
    setText(part("detail"), scene.detail ?? sizeInWords(view.cols, view.rows));
  }

  /**
   * Keeps the buttons that are there, and with them the focus and any press under way.
   * @param {Action[]} actions
   */
  #drawActions(actions) {
    const row = part("actions");
    this.#actions = actions;
    keepingFocus(() => {
      for (const extra of [...row.children].slice(actions.length)) extra.remove();
      for (const [i, { label, primary, disabled }] of actions.entries()) {
        const run = (/** @type {MouseEvent} */ event) => this.#press(this.#actions[i], event);
        const element = row.children[i] ?? row.appendChild(h("button", { type: "button", onclick: run }));
        setText(set(element, { class: primary && "primary", disabled }), label);
      }
    });
  }

  /**
   * @param {Action} action
   * @param {MouseEvent} event
   */
  #press(action, { detail }) {
    // The second half of a double click must not press the button that has taken the first one's place.
    if (detail > 1 && action.label !== this.#pressed) return;
    this.#pressed = action.label;
    attempt(action.run);
  }

  /**
   * Says and sounds the moves that have just been made.
   * @param {import("./types.js").Move[]} moves
   * @param {Scene & Game} scene
   */
  #tell(moves, scene) {
    const { view, names } = scene;
    const told = moves.slice(-4).map((move) => deeds([move], scene));
    announce(`${told.join(" ")} ${names.blue} ${view.score.blue}, ${names.red} ${view.score.red}. ${headline(scene)}`);
    if (!this.#app.options.sounds) return;
    const last = moves[moves.length - 1];
    if (view.turn === "over") playSound(isGoodNews(scene) ? "win" : "end");
    else playSound(last.boxes.length > 0 ? "box" : last.by);
  }

  /** @param {{line: string} | {box: string}} target */
  #pick(target) {
    const mode = this.#shown?.mode;
    if (mode !== this.#app.mode) return;
    if ("box" in target) return mode.onBox?.(target.box);
    const unsure = this.#app.options.confirmMoves && !mode.editing && this.#chosen !== target.line;
    this.#chosen = unsure ? target.line : undefined;
    if (unsure) announce(`${target.line} chosen. Press it again to draw it.`);
    else mode.onLine?.(target.line);
    this.#app.render();
  }
}

/**
 * Whether somebody at this device has won.
 * @param {Game} game
 */
function isGoodNews({ view, you }) {
  return you ? view.winner === you : view.winner !== "tie";
}

/** @param {Colour} colour */
function card(colour) {
  const chip = h("span", { class: "chip", "aria-hidden": "true" });
  const [name, note, score] = [h("bdi", { class: "name" }), h("span", { class: "note" }), h("b", { class: "score" })];
  const who = h("span", { class: "who" }, name, note);
  const element = h("div", { class: `player ${colour}`, role: "group", "aria-label": colour }, chip, who, score);
  return { element, chip, name, note, score };
}
