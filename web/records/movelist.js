/** @import { GameRecord } from "./record.js" */
import { fill, h, set, setText, svg } from "../core/dom.js";
import { authorOf, count, sentence } from "../core/words.js";

/** A game's moves, numbered by turn, with its comments and the buttons that step through it. */
export class MoveList {
  #steps = h("div", { class: "steps", role: "group", "aria-label": "Step through the game" });
  #text = h("div", { class: "stack" });
  #advice = h("p", { class: "hint" });
  element = h("div", { class: "move-list" }, this.#steps, this.#text);
  /** The start, and then each move. @type {HTMLButtonElement[]} */
  #buttons = [];
  #at = 0;
  #finished = false;
  #goTo;

  /** @param {(n: number) => void} goTo Asks for the position after n moves. */
  constructor(goTo) {
    this.#goTo = goTo;
    /** @type {(label: string, key: string, path: string, to: () => number) => HTMLElement} */
    const step = (label, key, path, to) =>
      h(
        "button",
        { type: "button", "aria-label": label, title: `${label} (${key})`, onclick: () => goTo(to()) },
        svg("svg", { viewBox: "0 0 16 16", "aria-hidden": "true" }, svg("path", { d: path })),
      );
    fill(
      this.#steps,
      step("To the start", "Home", "M3 2v12M13 2L7 8l6 6", () => 0),
      step("Previous move", "←", "M11 2L5 8l6 6", () => this.#at - 1),
      step("Next move", "→", "M5 2l6 6-6 6", () => this.#at + 1),
      step("To the end", "End", "M13 2v12M3 2l6 6-6 6", () => this.#buttons.length - 1),
    );
  }

  /**
   * @param {GameRecord} record
   * @param {number} at
   * @param {number} [triedFrom] The moves after so many are not the game's.
   */
  fill(record, at, triedFrom = record.view.moves.length) {
    const { view, details, notes = [] } = record;
    const { moves } = view;
    /** @param {number} n */
    const comment = (n) => details.comments?.[n] && h("span", { class: "comment", dir: "auto" }, details.comments[n]);
    /** @type {(n: number, text: string, attributes?: import("../core/dom.js").Attributes) => HTMLButtonElement} */
    const button = (n, text, attributes) =>
      h("button", { type: "button", tabindex: -1, onclick: () => this.#goTo(n), ...attributes }, text);
    this.#buttons = [button(0, "Start")];
    const items = [this.#buttons[0], comment(0)];
    let turn = 0;
    for (const [i, { line, by, boxes }] of moves.entries()) {
      const took = boxes.length > 0 ? `, takes ${count(boxes.length, "box")}` : "";
      const move = button(i + 1, line + "■".repeat(boxes.length), {
        class: i < triedFrom ? by : `${by} tried`,
        "aria-label": `${line}, move ${i + 1}, ${authorOf(moves[i], record)}${took}`,
      });
      const number = by !== moves[i - 1]?.by && h("span", { class: "turn" }, `${++turn}.`);
      this.#buttons.push(move);
      items.push(h("span", { class: "move" }, number, move), comment(i + 1));
    }
    const about = [details.event, details.date].filter(Boolean).join(", ");
    fill(
      this.#text,
      notes.length > 0 && h("ul", { class: "notes" }, ...notes.map((note) => h("li", {}, sentence(note)))),
      about && h("p", { class: "hint", dir: "auto" }, about),
      h("div", { class: "moves" }, ...items),
      this.#advice,
    );
    this.#finished = view.turn === "over";
    this.#mark(at);
  }

  /** @param {number} at */
  select(at) {
    const follow = this.#text.contains(document.activeElement);
    this.#mark(at);
    this.#buttons[at].scrollIntoView({ block: "nearest" });
    if (follow) this.#buttons[at].focus({ preventScroll: true });
  }

  /** @param {number} at */
  #mark(at) {
    this.#at = at;
    const full = this.#finished && at === this.#buttons.length - 1;
    setText(this.#advice, full ? "Step back to try other lines." : "Draw a line on the board to try it.");
    for (const [n, button] of this.#buttons.entries())
      set(button, { "aria-current": n === at && "step", tabindex: n === at ? 0 : -1 });
    for (const [i, step] of [...this.#steps.children].entries())
      set(step, { "aria-disabled": `${at === (i < 2 ? 0 : this.#buttons.length - 1)}` });
  }
}
