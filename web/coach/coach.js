/** @import { App } from "../core/app.js" */
/** @import { Game, Marks, Mode, Spec } from "../core/types.js" */
/** @import { AnalysisReply, Hint, Structure } from "./types.js" */
import { announce } from "../core/notices.js";
import { Stored } from "../core/storage.js";
import { continues } from "../core/view.js";
import { analysisMarks } from "./analysis.js";
import { CoachPanel } from "./coach-panel.js";
import { Inquiry } from "./inquiry.js";
import { structureMarks } from "./structure.js";

/** @typedef {"structure" | "analysis" | "warning"} Switch */

/**
 * What has been asked about the position on the board.
 * @typedef {{hint?: Inquiry<Hint>, analysis?: Inquiry<AnalysisReply>, structure?: Inquiry<Structure>}} Asked
 */

// Stepping through a game should not start a search at every step.
const settleMs = 120;

/** The hint, the analysis and the overlay. They follow whatever the board shows, in any mode that allows help. */
export class Coach {
  /** @type {Asked} */
  asked = {};
  /** The position that `asked` is about. */
  #about = "";
  #stored = new Stored("coach", 1, (data) => ({
    structure: data?.structure === true,
    warning: data?.warning === true,
  }));
  // Analysis is not remembered: it marks a game as helped, so each visit must ask for it.
  #on = { ...this.#stored.read(), analysis: false };
  /** Whether the panel is wanted. It stays when its contents go, so that the board does not jump. */
  #wanted = this.#on.structure;
  /** @type {Mode} */
  #mode;
  /** Whether analysis was asked for in the solo game itself, and not while studying another. */
  #forSolo = false;
  #app;

  /** @param {App} app */
  constructor(app) {
    this.#app = app;
    this.#mode = app.mode;
    const panel = new CoachPanel(this);
    app.overlays.push(() => this.#marks());
    app.rendered.listen((scene) => {
      this.#follow();
      panel.draw(this.#wanted && this.allowed() ? scene : undefined);
    });
  }

  allowed() {
    return !this.#app.mode.unaided?.();
  }

  /** While the computer chooses its own move, the coach leaves it the cores. */
  canAdvise() {
    const { view, you } = this.#app.scene;
    const waiting = ["solo", "retry"].includes(this.#app.mode.name) && you !== undefined && view.turn !== you;
    return this.allowed() && view.turn !== "over" && !waiting;
  }

  /** @param {Switch} name */
  isOn(name) {
    return this.#on[name];
  }

  /** @param {Switch} name */
  toggle(name) {
    this.#on[name] = !this.#on[name];
    if (name === "analysis") this.#forSolo = this.#app.mode === this.#app.solo;
    else this.#stored.update((kept) => ({ ...kept, [name]: this.#on[name] }));
    if (name !== "warning" && this.#on[name]) this.#wanted = true;
    this.#app.render();
  }

  /** Turns off all that the panel shows. */
  dismiss() {
    for (const name of /** @type {const} */ (["structure", "analysis"])) if (this.#on[name]) this.toggle(name);
    this.#drop("hint");
    this.#wanted = false;
    this.#app.render();
  }

  hint() {
    this.#follow();
    if (!this.canAdvise()) return;
    if (this.asked.hint) return this.asked.hint.askAgain();
    const { game } = this.#app.scene.view;
    this.asked.hint = new Inquiry(this.#app, "hint", game, {
      onReply: (/** @type {Hint} */ { line, reason }) => {
        this.noteHelp("hint", game);
        announce(`Hint: ${line}. ${reason}`);
      },
    });
    this.#wanted = true;
    this.#app.render();
  }

  /** Asks again whatever has failed. */
  askAgain() {
    for (const inquiry of Object.values(this.asked)) inquiry?.askAgain();
  }

  /** @param {Game} game */
  analyse(game) {
    const shown = this.#app.scene.view.game;
    if (!continues(shown, game.view.game) || !continues(game.view.game, shown)) this.#app.offers.browse?.(game);
    if (!this.#on.analysis) this.toggle("analysis");
  }

  /**
   * Whether a line needs checking before it is drawn. The coach does not warn against its own hint.
   * @param {string} line
   */
  warnsOf(line) {
    return this.#on.warning && this.asked.hint?.replies[0]?.line !== line;
  }

  /**
   * Marks the solo game as helped if the help was about it, even from another mode.
   * @param {string} by
   * @param {Spec} about
   */
  noteHelp(by, about) {
    const { solo, mode } = this.#app;
    const own = solo.state.view.game;
    const same = own.moves.length > 0 && (continues(about, own) || linesOf(about) === linesOf(own));
    if (same || (mode === solo && by !== "review")) solo.markHelped(by);
  }

  #position() {
    return this.allowed() ? JSON.stringify(this.#app.scene.view.game) : "";
  }

  /** Stops what is no longer wanted, and starts what is. */
  #follow() {
    if (this.#mode !== this.#app.mode) this.#changeMode();
    const [app, position] = [this.#app, this.#position()];
    const { game, turn } = app.scene.view;
    const moved = position !== this.#about;
    const structure = this.#on.structure && this.allowed() && turn !== "over";
    const analysis = this.#on.analysis && this.canAdvise();
    this.#about = position;
    if (moved) this.#drop("hint");
    if (moved || !structure) this.#drop("structure");
    if (moved || !analysis) this.#drop("analysis");
    if (structure) this.asked.structure ??= new Inquiry(app, "structure", game);
    if (analysis) {
      const onReply = () => this.noteHelp("analysis", game);
      this.asked.analysis ??= new Inquiry(app, "analysis", game, { afterMs: settleMs, onReply });
    }
  }

  /** The solo game gets no analysis that it did not ask for, and no mode inherits an idle panel. */
  #changeMode() {
    this.#mode = this.#app.mode;
    if (this.#mode === this.#app.solo && !this.#forSolo) this.#on.analysis = false;
    this.#wanted = this.#on.structure || this.#on.analysis;
    this.#about = "";
  }

  /** @param {keyof Asked} name */
  #drop(name) {
    this.asked[name]?.cancel();
    this.asked[name] = undefined;
  }

  /** @returns {Marks | undefined} */
  #marks() {
    if (this.#position() !== this.#about || this.#mode !== this.#app.mode) return undefined;
    const structure = this.#on.structure ? this.asked.structure?.replies[0] : undefined;
    const shape = structure ? structureMarks(structure) : {};
    const values = analysisMarks(this.#on.analysis ? (this.asked.analysis?.replies ?? []) : []);
    const line = this.asked.hint?.replies[0]?.line;
    const labels = { ...shape.labels, ...values.labels };
    const lines = { ...shape.lines, ...values.lines };
    if (line) {
      labels[line] = { ...(labels[line] ?? { text: "★", spoken: "the hint" }), tone: "hint" };
      lines[line] = "hint";
    }
    return { ...shape, labels, lines };
  }
}

/**
 * What a game has on the board, whether by its set-up or by its moves.
 * @param {Spec} game
 */
function linesOf({ size, drawn = [], moves }) {
  return [size, ...[...drawn, ...moves].sort()].join(" ");
}
