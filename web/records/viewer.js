/** @import { App } from "../core/app.js" */
/** @import { Action, Scene, View } from "../core/types.js" */
/** @import { GameRecord } from "./record.js" */
import { ClickQueue } from "../core/clicks.js";
import { announce } from "../core/notices.js";
import { openPanel } from "../core/panel.js";
import { isDrawn, stepByKey, viewAt, withMoves } from "../core/view.js";
import { authors, called, deeds, earlyResult } from "../core/words.js";
import { MoveList } from "./movelist.js";
import { askToPlay } from "./playon.js";
import { keepInAddress, withoutResult } from "./record.js";

/** The mode that steps through a game. A click on the board tries another line, and leaves the game as it was. */
export class Viewer {
  name = "viewer";
  /** @type {string | undefined} */
  route;
  undo = { can: () => this.#at > 0, run: () => this.goTo(this.#at - 1) };
  redo = { can: () => this.#at < this.#end, run: () => this.goTo(this.#at + 1) };

  /** The lines being tried, and after how many moves they part from the game. @type {{record: GameRecord, from: number} | undefined} */
  #trial;
  /** How many moves the board shows. */
  #at;
  #list = new MoveList((n) => this.goTo(n));
  #clicks;
  #game;
  #app;

  /**
   * @param {App} app
   * @param {GameRecord} game
   */
  constructor(app, game) {
    this.#app = app;
    this.#game = game;
    this.#at = game.view.moves.length;
    this.title = `${game.names.blue} v ${game.names.red}`;
    this.#clicks = new ClickQueue(
      (line, signal) => this.#try(line, signal),
      () => app.render(),
    );
  }

  /**
   * Takes the board.
   * @param {string} [route] The game's link, if it came from one.
   */
  show(route) {
    this.route = route;
    const until = this.#app.enter(this);
    until.addEventListener("abort", () => this.#clicks.clear());
    openPanel({ title: "Moves", body: this.#list.element, until });
    this.#list.fill(this.#game, this.#at);
    // Notes stand at the top, and must not be scrolled out of sight before they are read.
    if (!this.#game.notes?.length) this.#list.select(this.#at);
    if (!route) keepInAddress(this.#app, "record", this.#game, until);
  }

  /**
   * The whole of what the list shows: the game, or the lines being tried.
   * @returns {GameRecord}
   */
  get record() {
    return this.#trial?.record ?? this.#game;
  }

  whole() {
    return this.record;
  }

  get #end() {
    return this.record.view.moves.length;
  }

  /** @returns {Scene} */
  scene() {
    const { names, you, drawnBy, view: whole } = this.record;
    const view = viewAt(whole, this.#at);
    const last = view.moves.at(-1);
    return {
      view,
      names,
      you,
      drawnBy,
      playable: true,
      pending: this.#clicks.lines,
      recent: last ? [last.line] : [],
      headline: this.#headline(view),
      status: last ? deeds([last], this.record) : "Draw a line to try it.",
      detail: this.#at > 0 ? `Move ${this.#at} of ${this.#end}` : "Before the first move",
      actions: this.#actions(view),
    };
  }

  /** @param {View} view */
  #headline({ turn }) {
    const { record } = this;
    if (turn === "over") return undefined;
    if (record.awarded && this.#at === this.#end) return earlyResult(record);
    return turn === record.you ? "Your move" : `${called(record, turn)} to move`;
  }

  /**
   * @param {View} view
   * @returns {Action[]}
   */
  #actions(view) {
    const { analyse, review } = this.#app.offers;
    const { names, you, view: whole } = this.#game;
    const disabled = view.turn === "over";
    const play = () => askToPlay(this.#app, { ...this.record, view });
    const actions = [
      { label: "Play on…", primary: true, disabled, run: play },
      { label: "Analyse", disabled, run: () => analyse?.({ view, names, you }) },
    ];
    if (this.#trial) return [...actions, { label: "Drop my lines", run: () => this.#dropTrial() }];
    if (!review || whole.moves.length === 0) return actions;
    return [...actions, { label: "Review", run: () => review(this.#game) }];
  }

  /** @param {number} n How many moves to show. */
  goTo(n) {
    const before = this.#at;
    this.#at = Math.min(Math.max(n, 0), this.#end);
    this.#clicks.clear();
    this.#list.select(this.#at);
    // The stage tells only of moves that are added.
    if (this.#at < before) announce(`${this.scene().detail}. ${this.scene().status}`);
  }

  /** @param {KeyboardEvent} event */
  onKey(event) {
    const to = stepByKey(event, this.#at);
    if (to === undefined) return false;
    this.goTo(to);
    return true;
  }

  /** @param {string} line */
  onLine(line) {
    this.#clicks.push(line);
  }

  /**
   * @param {string} line
   * @param {AbortSignal} signal
   */
  async #try(line, signal) {
    const { view: whole } = this.record;
    const now = viewAt(whole, this.#at);
    if (isDrawn(now, line)) return true;
    if (whole.moves[this.#at]?.line !== line) {
      const view = await this.#app.api.call("position", { game: withMoves(now.game, line) }, { signal, patient: true });
      const from = Math.min(this.#at, this.#trial?.from ?? this.#at);
      this.#trial = { record: withTrial(this.#game, view, from), from };
      this.#list.fill(this.record, this.#at, from);
    }
    this.#list.select(++this.#at);
    return true;
  }

  #dropTrial() {
    const from = this.#trial?.from ?? this.#at;
    this.#trial = undefined;
    this.#list.fill(this.#game, from);
    this.goTo(from);
  }
}

/**
 * A record with other lines in place of its ending.
 * @param {GameRecord} game
 * @param {View} view
 * @param {number} from How many of the game's moves it keeps.
 * @returns {GameRecord}
 */
function withTrial(game, view, from) {
  const drawnBy = authors({ ...game, view: viewAt(game.view, from) });
  const comments = Object.fromEntries(Object.entries(game.details.comments ?? {}).filter(([n]) => Number(n) <= from));
  const details = { ...withoutResult(game.details), comments };
  return { ...game, view, drawnBy, details, awarded: undefined, reason: undefined };
}
