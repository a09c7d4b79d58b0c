/** @import { App } from "../core/app.js" */
/** @import { Colour, Game, Spec } from "../core/types.js" */
import { openDialog } from "../core/dialog.js";
import { closeButton, fill, h } from "../core/dom.js";
import { oneOf, Stored } from "../core/storage.js";
import { isColour, isSpec } from "../core/view.js";
import { today } from "../core/words.js";
import { earlyResult, recordOf } from "./record.js";
import { Viewer } from "./viewer.js";

const capacity = 200;

/**
 * @typedef {object} Entry
 * @property {string} id
 * @property {string} date
 * @property {Spec} game
 * @property {Record<Colour, string>} names
 * @property {Record<Colour, number>} score
 * @property {Colour} [you]
 * @property {Colour | "tie"} [awarded]
 */

/** The latest games finished in this browser, the newest first. */
export class FinishedGames {
  #stored = new Stored("finished", 1, clean);
  #app;

  /** @param {App} app */
  constructor(app) {
    this.#app = app;
  }

  /**
   * @param {Game} game
   * @param {string} [id] A game that ends again under the same id, as after undo, replaces its first ending.
   */
  keep({ view: { game, score }, names, you, awarded }, id = JSON.stringify([game, names])) {
    this.#stored.update((entries) => {
      const date = entries.find((entry) => entry.id === id)?.date ?? today();
      const others = entries.filter((entry) => entry.id !== id);
      return [{ id, date, game, names, score, you, awarded }, ...others].slice(0, capacity);
    });
  }

  show() {
    const list = h("ul", { class: "finished-games" });
    const hint = h("p", { class: "hint" });
    const { element, close } = openDialog({ title: "Finished games", body: [list, hint] });
    /** @param {Entry} entry */
    const open = async ({ game, date, ...rest }) => {
      close();
      const record = recordOf({ ...rest, view: await this.#app.api.call("position", { game }) });
      new Viewer(this.#app, { ...record, details: { ...record.details, date } }).show();
    };
    /** @param {Entry} entry */
    const remove = ({ id }) => {
      this.#stored.update((entries) => entries.filter((entry) => entry.id !== id));
      draw();
      (list.querySelector("button") ?? element.querySelector("button"))?.focus();
    };
    const draw = () => {
      const entries = this.#stored.read();
      fill(list, ...entries.map((entry) => row(entry, open, remove))).hidden = entries.length === 0;
      const kept = `This browser keeps your last ${capacity} finished games. Save those that you want for good.`;
      fill(hint, entries.length === 0 ? "When you finish a game, it will be kept here." : kept);
    };
    draw();
  }
}

/**
 * @param {Entry} entry
 * @param {(entry: Entry) => void} open
 * @param {(entry: Entry) => void} remove
 */
function row(entry, open, remove) {
  const { names, score, game, date, awarded } = entry;
  const facts = [game.size.replace("x", "×"), date, awarded && earlyResult(entry, awarded)].filter(Boolean);
  return h(
    "li",
    {},
    h(
      "button",
      { type: "button", class: "game", onclick: () => open(entry) },
      h("b", {}, h("bdi", {}, names.blue), ` ${score.blue}–${score.red} `, h("bdi", {}, names.red)),
      h("span", { class: "hint" }, ` ${facts.join(" · ")}`),
    ),
    closeButton(`Remove ${names.blue} v ${names.red}, ${date}`, () => remove(entry)),
  );
}

/**
 * @param {any} data
 * @returns {Entry[]}
 */
function clean(data) {
  /** @param {any} entry */
  const isSound = (entry) =>
    isSpec(entry?.game) &&
    [entry.id, entry.date, entry.names?.blue, entry.names?.red].every((text) => typeof text === "string") &&
    [entry.score?.blue, entry.score?.red].every(Number.isInteger);
  return (Array.isArray(data) ? data : []).filter(isSound).map((entry) => ({
    ...entry,
    you: isColour(entry.you) ? entry.you : undefined,
    awarded: oneOf(entry.awarded, ["blue", "red", "tie"], undefined),
  }));
}
