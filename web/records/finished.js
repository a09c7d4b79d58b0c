/** @import { App } from "../core/app.js" */
/** @import { Colour, Game, Spec } from "../core/types.js" */
import { openDialog } from "../core/dialog.js";
import { button, closeButton, fill, h, set } from "../core/dom.js";
import { oneOf, Stored } from "../core/storage.js";
import { attempt } from "../core/trouble.js";
import { isColour, isSpec } from "../core/view.js";
import { credits, earlyResult, today } from "../core/words.js";
import { cleanReason, recordOf } from "./record.js";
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
 * @property {Game["awarded"]} [awarded]
 * @property {Game["reason"]} [reason]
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
   * @param {string} [id] Tells it from another game with the same lines. The default is the id that the first release
   *   gave a friend's game.
   */
  keep(game, id = JSON.stringify([game.view.game, game.names])) {
    const { view, you, awarded, reason } = game;
    const entry = { id, date: today(), game: view.game, names: credits(game), score: view.score, you, awarded, reason };
    this.#stored.update((entries) =>
      entries.some((kept) => isSame(kept, entry)) ? entries : [entry, ...entries].slice(0, capacity),
    );
  }

  show() {
    const shown = this.#stored.read();
    const list = h("ul", { class: "finished-games", hidden: shown.length === 0 });
    const hint = h("p", { class: "hint" });
    const { close } = openDialog({ title: "Finished games", body: [list, hint] });
    const explain = () => {
      const kept = `This browser keeps your last ${capacity} finished games. Save those that you want for good.`;
      fill(hint, this.#stored.read().length === 0 ? "When you finish a game, it will be kept here." : kept);
    };
    const rows = shown.map((entry, i) =>
      row(entry, {
        open: () => {
          close();
          attempt(() => this.#open(entry));
        },
        setKept: (kept) => {
          this.#stored.update((entries) => {
            const others = entries.filter((other) => !isSame(other, entry));
            const place = others.findIndex((other) => shown.slice(i).some((older) => isSame(older, other)));
            return kept ? others.toSpliced(place < 0 ? others.length : place, 0, entry) : others;
          });
          explain();
        },
      }),
    );
    fill(list, ...rows);
    explain();
  }

  /** @param {Entry} entry */
  async #open({ game, date, ...rest }) {
    const record = recordOf({ ...rest, view: await this.#app.api.call("position", { game }) });
    new Viewer(this.#app, { ...record, details: { ...record.details, date } }).show();
  }
}

/**
 * A game that is undone and ends in another way keeps its id, and both endings are kept.
 * @param {Entry} a
 * @param {Entry} b
 */
function isSame(a, b) {
  return a.id === b.id && String(a.game.moves) === String(b.game.moves);
}

/**
 * A removed game keeps its row until the dialog closes, with the way to undo that.
 * @param {Entry} entry
 * @param {{open: () => void, setKept: (kept: boolean) => void}} actions
 */
function row(entry, { open, setKept }) {
  const { names, score, game, date } = entry;
  const facts = [game.size.replace("x", "×"), date, earlyResult(entry)].filter(Boolean);
  const title = `${names.blue} v ${names.red}, ${date}`;
  const opener = h(
    "button",
    { type: "button", class: "game", onclick: open },
    h("b", {}, h("bdi", {}, names.blue), ` ${score.blue}–${score.red} `, h("bdi", {}, names.red)),
    h("span", { class: "hint" }, ` ${facts.join(" · ")}`),
  );
  /** @param {boolean} kept */
  const change = (kept) => {
    setKept(kept);
    fill(element, set(opener, { disabled: !kept }), kept ? remove : undo);
    (kept ? remove : undo).focus();
  };
  const remove = closeButton(`Remove ${title}`, () => change(false));
  const undo = set(button({ label: "Undo", run: () => change(true) }), { "aria-label": `Undo removing ${title}` });
  const element = h("li", {}, opener, remove);
  return element;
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
    reason: cleanReason(entry.reason),
  }));
}
