/** @import { GameRecord } from "../shell/record.js" */
/** @import { Attributes } from "../ui/dom.js" */
import { t } from "../lib/messages.js";
import { authorName } from "../lib/words.js";
import { div, fill, h, icon, set, setText, smallPrint } from "../ui/dom.js";

/** A game's moves, numbered by turn, with its comments and the buttons that step through it. */
export class MoveList {
  #steps = h("div", { class: "steps", role: "group", "aria-label": t("moves.steps") });
  #text = div("stack");
  #advice = smallPrint();
  element = div("move-list", this.#steps, this.#text);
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
        icon(16, path),
      );
    fill(
      this.#steps,
      step(t("moves.first"), t("key.home"), "M3 2v12M13 2L7 8l6 6", () => 0),
      step(t("moves.previous"), "←", "M11 2L5 8l6 6", () => this.#at - 1),
      step(t("moves.next"), "→", "M5 2l6 6-6 6", () => this.#at + 1),
      step(t("moves.last"), t("key.end"), "M13 2v12M3 2l6 6-6 6", () => this.#buttons.length - 1),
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
    /** @type {(n: number, text: string, attributes?: Attributes) => HTMLButtonElement} */
    const button = (n, text, attributes) =>
      h("button", { type: "button", tabindex: -1, onclick: () => this.#goTo(n), ...attributes }, text);
    this.#buttons = [button(0, t("moves.start"))];
    const items = [this.#buttons[0], comment(0)];
    let turn = 0;
    for (const [i, { line, by, boxes }] of moves.entries()) {
      const args = { line, number: i + 1, name: authorName(moves[i], record), count: boxes.length };
      const move = button(i + 1, line + "■".repeat(boxes.length), {
        class: i < triedFrom ? by : `${by} tried`,
        "aria-label": t(args.count ? "moves.capture" : "moves.move", args),
      });
      const number = by !== moves[i - 1]?.by && h("span", { class: "turn" }, `${++turn}.`);
      this.#buttons.push(move);
      items.push(h("span", { class: "move" }, number, move), comment(i + 1));
    }
    const about = [details.event, details.date].filter(Boolean).join(", ");
    fill(
      this.#text,
      notes.length > 0 && h("ul", { class: "notes" }, ...notes.map((note) => h("li", {}, note))),
      about && h("p", { class: "hint", dir: "auto" }, about),
      div("moves", ...items),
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
    setText(this.#advice, t(full ? "moves.step-back" : "moves.try"));
    for (const [n, button] of this.#buttons.entries())
      set(button, { "aria-current": n === at && "step", tabindex: n === at ? 0 : -1 });
    for (const [i, step] of [...this.#steps.children].entries())
      set(step, { "aria-disabled": `${at === (i < 2 ? 0 : this.#buttons.length - 1)}` });
  }
}
