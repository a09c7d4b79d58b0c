/** @import { AnyColour, Spec, View } from "../lib/wire.js" */
/** @import { GameRecord } from "../shell/record.js" */
/** @import { Scene } from "../shell/types.js" */
/** @import { StudyNeeds } from "./index.js" */
import { Work } from "../lib/async.js";
import { playerName } from "../lib/game.js";
import { t } from "../lib/messages.js";
import { byPlayer, colours, coloursOf, isForTwo } from "../lib/view.js";
import { linkFields, recordOf } from "../shell/record.js";
import { button, div, h, set } from "../ui/dom.js";
import { field, select, selectLength } from "../ui/form.js";
import { announce, notify } from "../ui/notices.js";
import { openPanel } from "../ui/panel.js";
import { clear, giveBoxes, nextOwner, resize, setupOf, toggleLine } from "./edits.js";
import { noteList } from "./notes.js";
import { Viewer } from "./viewer.js";

/**
 * Where a position came from: an address, or a diagram that left something unsaid.
 * @typedef {{route?: string} & Pick<GameRecord, "notes" | "assumed">} Source
 */

/** The mode that sets up a position. */
export class Editor {
  name = "editor";
  title = t("editor.title");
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
  #mover;
  /** Aborts when the position changes or the editor closes, so that the address ends up with the latest. */
  #addressing = new Work();
  /** One tap for who moves, where a diagram did not say. */
  #movers = colours.map((turn) => {
    const run = () => this.#edit((view) => ({ ...setupOf(view), turn }));
    return { turn, element: button({ label: t("turn.to-move", { name: playerName(turn) }), run }) };
  });
  #until;
  #needs;

  /**
   * @param {StudyNeeds} needs
   * @param {View} from The position to start from.
   * @param {Source} [source]
   */
  static async open(needs, from, source = {}) {
    const mode = needs.modes.current;
    const view = await needs.api.call("position", { game: setupOf(from) });
    if (needs.modes.current === mode) new Editor(needs, view, source);
  }

  /**
   * @param {StudyNeeds} needs
   * @param {View} view A set-up with no moves.
   * @param {Source} source
   */
  constructor(needs, view, source) {
    this.route = source.route;
    this.#needs = needs;
    this.#history = [view];
    this.#mover = select(
      byPlayer(coloursOf(view.game), (colour) => playerName(colour)),
      "blue",
    );
    this.#until = needs.modes.enter(this);
    this.#until.addEventListener("abort", () => this.#addressing.abort());
    openPanel({ title: t("editor.position"), body: this.#controls(source), until: this.#until });
    this.#show();
  }

  get #view() {
    return this.#history[this.#at];
  }

  /** @param {Source} source */
  #controls({ notes = [], assumed: { turn, boxes = [] } = {} }) {
    const [across, down, mover] = [this.#across, this.#down, this.#mover];
    /** @type {(control: HTMLSelectElement, change: (view: View, value: string) => Spec) => void} */
    const bind = (control, change) =>
      control.addEventListener("change", () => {
        const { value } = control;
        this.#edit((view) => change(view, value));
      });
    bind(across, (view, value) => resize(view, { cols: Number(value) }));
    bind(down, (view, value) => resize(view, { rows: Number(value) }));
    bind(mover, (view, value) => ({ ...setupOf(view), turn: /** @type {AnyColour} */ (value) }));
    /** @param {View} view */
    const stillFinished = (view) => boxes.filter((box) => box in view.presetBoxes);
    const owners = colours.map((colour) =>
      button({
        label: t(`editor.give.${colour}`, { count: boxes.length }),
        run: () => this.#edit((view) => giveBoxes(setupOf(view), stillFinished(view), colour)),
      }),
    );
    return div(
      "stack",
      noteList(notes),
      turn && div("buttons assumed", ...this.#movers.map(({ element }) => element)),
      boxes.length > 0 && div("buttons assumed", ...owners),
      div("row", field(t("editor.across"), across), field(t("editor.down"), down), field(t("editor.to-move"), mover)),
      div(
        "buttons",
        button({ label: t("editor.clear"), run: () => this.#edit(clear) }),
        button({ label: t("button.undo"), run: this.undo.run }),
      ),
      h("p", {}, t(isForTwo(this.#view.game) ? "editor.how" : "editor.how.several")),
    );
  }

  /** @returns {Scene} */
  scene() {
    const view = this.#view;
    const { turn } = view;
    const disabled = turn === "over";
    const study = () => {
      new Viewer(this.#needs, recordOf({ view: this.#view })).show();
      this.#needs.analyse();
    };
    const analysis = { label: t("button.analyse"), disabled, run: () => this.#inTurn(study) };
    const play = () => this.#needs.playOn({ view: this.#view });
    return {
      view,
      playable: true,
      headline: turn === "over" ? t("editor.full") : t("turn.to-move", { name: playerName(turn) }),
      status: t("editor.status"),
      actions: [
        { label: t("button.play-on"), primary: true, disabled, run: () => this.#inTurn(play) },
        ...(isForTwo(view.game) ? [analysis] : []),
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
      notify(t("editor.unfinished-box"));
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
      const view = await this.#needs.api.call("position", { game }, { signal: this.#until, patient: true });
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
      announce(t(by < 0 ? "editor.undone" : "editor.redone"));
    });
  }

  #show() {
    const { cols, rows, game } = this.#view;
    [this.#across.value, this.#down.value, this.#mover.value] = [`${cols}`, `${rows}`, game.turn ?? "blue"];
    for (const { turn, element } of this.#movers) set(element, { "aria-pressed": `${turn === this.#mover.value}` });
    this.#needs.modes.render();
    if (this.#until.aborted) return;
    linkFields(this.#needs.api, recordOf({ view: this.#view }), this.#addressing.restart()).then(
      (fields) => {
        this.route = `setup/${fields}`;
        this.#needs.modes.showRoute();
      },
      () => {}, // the address is only a convenience, and the position is still on the board
    );
  }
}
