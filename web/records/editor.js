/** @import { App } from "../core/app.js" */
/** @import { Colour, Scene, Spec, View } from "../core/types.js" */
import { Work } from "../core/async.js";
import { button, h } from "../core/dom.js";
import { field, select, selectLength } from "../core/form.js";
import { announce, notify } from "../core/notices.js";
import { openPanel } from "../core/panel.js";
import { colourNames } from "../core/words.js";
import { clear, nextOwner, resize, setupOf, toggleLine } from "./edits.js";
import { askToPlay } from "./playon.js";
import { keepInAddress, recordOf } from "./record.js";

/** The mode that sets up a position. */
export class Editor {
  name = "editor";
  title = "Set up a position";
  editing = true;
  /** @type {string | undefined} */
  route;
  undo = { can: () => this.#at > 0, run: () => this.#step(-1) };
  redo = { can: () => this.#at < this.#history.length - 1, run: () => this.#step(1) };

  /** @type {View[]} */
  #history;
  #at = 0;
  /** Each edit needs the view that the one before it gave, so they wait in line. @type {Promise<unknown>} */
  #queue = Promise.resolve();
  #across = selectLength("");
  #down = selectLength("");
  #mover = select(colourNames, "blue");
  /** Aborts when the position changes or the editor closes, so that the address ends up with the latest. */
  #addressing = new Work();
  #until;
  #app;

  /**
   * @param {App} app
   * @param {View} from The position to start from.
   * @param {string} [route] Its address, if it came from one.
   */
  static async open(app, from, route) {
    const { mode } = app;
    const view = await app.api.call("position", { game: setupOf(from) });
    if (app.mode === mode) new Editor(app, view, route);
  }

  /**
   * @param {App} app
   * @param {View} view A set-up with no moves.
   * @param {string} [route]
   */
  constructor(app, view, route) {
    this.route = route;
    this.#app = app;
    this.#history = [view];
    this.#until = app.enter(this);
    this.#until.addEventListener("abort", () => this.#addressing.abort());
    openPanel({ title: "Position", body: this.#controls(), until: this.#until });
    this.#show();
  }

  get #view() {
    return this.#history[this.#at];
  }

  #controls() {
    const [across, down, mover] = [this.#across, this.#down, this.#mover];
    /** @type {(control: HTMLSelectElement, change: (view: View, value: string) => Spec) => void} */
    const bind = (control, change) =>
      control.addEventListener("change", () => {
        const { value } = control;
        this.#edit((view) => change(view, value));
      });
    bind(across, (view, value) => resize(view, { cols: Number(value) }));
    bind(down, (view, value) => resize(view, { rows: Number(value) }));
    bind(mover, (view, value) => ({ ...setupOf(view), turn: /** @type {Colour} */ (value) }));
    return h(
      "div",
      { class: "stack" },
      h("div", { class: "row" }, field("Across", across), field("Down", down), field("To move", mover)),
      h(
        "div",
        { class: "buttons" },
        button({ label: "Clear the board", run: () => this.#edit(clear) }),
        button({ label: "Undo", run: this.undo.run }),
      ),
      h("p", {}, "Pick a line to draw it or rub it out. Pick a finished box to give it to Blue, to Red or to nobody."),
    );
  }

  /** @returns {Scene} */
  scene() {
    const view = this.#view;
    const { browse, analyse } = this.#app.offers;
    const { turn } = view;
    const disabled = turn === "over";
    const study = () => {
      const game = { view: this.#view, names: colourNames };
      browse?.(game);
      analyse?.(game);
    };
    const play = () => askToPlay(this.#app, { view: this.#view, names: colourNames });
    return {
      view,
      playable: true,
      headline: turn === "over" ? "No line is free" : `${colourNames[turn]} to move`,
      status: "Pick lines, and finished boxes.",
      actions: [
        { label: "Play on…", primary: true, disabled, run: () => this.#inTurn(play) },
        { label: "Analyse", disabled, run: () => this.#inTurn(study) },
      ],
    };
  }

  /** @param {string} line */
  onLine(line) {
    this.#edit((view) => toggleLine(view, line));
  }

  /** @param {string} box */
  onBox(box) {
    this.#edit((view) => {
      if (box in view.presetBoxes) return nextOwner(view, box);
      notify("Draw all four sides of that box first.");
      return undefined;
    });
  }

  /**
   * Does some work once the edits so far have come back.
   * @param {() => unknown} work
   */
  async #inTurn(work) {
    const done = this.#queue.then(() => this.#until.aborted || work());
    this.#queue = done.catch(() => this.#show());
    await done;
  }

  /** @param {(view: View) => Spec | undefined} change */
  #edit(change) {
    this.#inTurn(async () => {
      const game = change(this.#view);
      if (!game) return;
      const view = await this.#app.api.call("position", { game }, { signal: this.#until, patient: true });
      this.#history.splice(++this.#at, Infinity, view);
      this.#show();
    });
  }

  /** @param {1 | -1} by */
  #step(by) {
    this.#inTurn(() => {
      if (!this.#history[this.#at + by]) return;
      this.#at += by;
      this.#show();
      announce(by < 0 ? "Change undone." : "Change redone.");
    });
  }

  #show() {
    const { cols, rows, game } = this.#view;
    [this.#across.value, this.#down.value, this.#mover.value] = [`${cols}`, `${rows}`, game.turn ?? "blue"];
    this.#app.render();
    if (this.#until.aborted) return;
    keepInAddress(this.#app, "setup", recordOf({ view: this.#view, names: colourNames }), this.#addressing.restart());
  }
}
