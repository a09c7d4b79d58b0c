/** @import { App } from "../core/app.js" */
/** @import { Game, Marks, Scene } from "../core/types.js" */
/** @import { Decider, ReviewReply, Verdict } from "./types.js" */
import { fill, h, keepingFocus } from "../core/dom.js";
import { announce } from "../core/notices.js";
import { openPanel } from "../core/panel.js";
import { stepByKey, viewAt } from "../core/view.js";
import { earlyResult } from "../core/words.js";
import { Inquiry } from "./inquiry.js";
import { Retry } from "./retry.js";
import { ReviewPanel, verdictInBrief } from "./review-panel.js";

/** A game gone through with the engine's verdicts. A retry borrows its board and its panel, and hands them back. */
export class Review {
  /** By move, with gaps where none has come yet. @type {(Verdict | undefined)[]} */
  verdicts = [];
  /** @type {Decider | undefined} */
  decider;
  /** The index of the move that is looked at: the board shows the position before it. */
  at;
  /** @type {Inquiry<ReviewReply>} */
  inquiry;
  /** @type {Retry | undefined} */
  #retry;
  /** Until the reader takes a step, the review goes to the deciding move as soon as it is known. */
  #steered = false;
  #analysing;
  #app;

  undo = { can: () => this.#retry?.canUndo() ?? false, run: () => this.#retry?.undo() };

  /**
   * @param {App} app
   * @param {Game} game
   * @param {() => boolean} analysing Whether the lines carry values, which the review's labels must not hide.
   */
  constructor(app, { view, names, you, drawnBy, awarded, reason, details }, analysing) {
    this.#analysing = analysing;
    this.#app = app;
    this.game = { view, names, you, drawnBy, awarded, reason, details };
    // A game that was pasted, or a friend's, lives only at its address, so a reload must lead back there.
    this.route = app.mode.route;
    this.at = view.moves.length;
    this.inquiry = this.#ask();
  }

  get name() {
    return this.#retry ? "retry" : "review";
  }

  get title() {
    return this.#retry ? `Move ${this.at + 1} again` : "Review";
  }

  open() {
    const until = this.#app.enter(this);
    const [panel, body] = [new ReviewPanel(this), h("div")];
    openPanel({ title: "Review", body, until });
    this.#app.rendered.listen(() => {
      const shown = this.#retry?.draw() ?? panel.draw();
      if (body.firstChild !== shown) keepingFocus(() => fill(body, shown));
    }, until);
    until.addEventListener("abort", () => {
      this.inquiry.cancel();
      this.#retry?.stop();
    });
  }

  /** @returns {Game} What Save and Copy link should hold, whichever move is shown. */
  whole() {
    return this.#retry?.game ?? this.game;
  }

  /** @returns {Inquiry<ReviewReply>} */
  #ask() {
    return new Inquiry(this.#app, "review", this.game.view.game, {
      onReply: (/** @type {ReviewReply} */ { move, decider }) => {
        if (move) this.verdicts[move.number - 1] = move;
        if (!decider) return;
        this.decider = decider;
        announce(decider.text);
        if (decider.number && !this.#steered) this.at = decider.number - 1;
      },
      onRetract: () => {
        this.verdicts = [];
        this.decider = undefined;
      },
    });
  }

  /** @param {number} index */
  go(index) {
    this.at = Math.min(Math.max(index, 0), this.game.view.moves.length);
    this.#steered = true;
    const verdict = this.verdicts[this.at];
    if (verdict) announce(`Move ${verdict.number}, ${verdict.line}. ${verdictInBrief(verdict)}`);
    this.#app.render();
  }

  /** The moves worth a look: the mistakes, and the deciding move even if it is only likely. */
  get turningPoints() {
    return this.verdicts.flatMap((v) => (v && (v.mistake || v.number === this.decider?.number) ? v : []));
  }

  /** @param {KeyboardEvent} event */
  onKey(event) {
    const to = stepByKey(event, this.at);
    if (this.#retry || to === undefined) return false;
    this.go(to);
    return true;
  }

  /** @param {string} line */
  onLine(line) {
    this.#retry?.onLine(line);
  }

  /** @returns {Scene} */
  scene() {
    if (this.#retry) return this.#retry.scene();
    const { view } = this.game;
    const move = view.moves[this.at];
    const scene = { ...this.game, view: viewAt(view, this.at) };
    if (!move) return { ...scene, headline: earlyResult(this.game) };
    const marks = marksOf(move.line, this.verdicts[this.at]);
    return {
      ...scene,
      headline: `Move ${this.at + 1}`,
      marks: this.#analysing() ? { lines: marks.lines } : marks,
      actions: [{ label: "Try it again from here", primary: true, run: () => this.#tryAgain() }],
    };
  }

  #tryAgain() {
    const { view } = this.game;
    const side = view.moves[this.at].by;
    this.#steered = true;
    this.#retry = new Retry(this.#app, { ...this.game, view: viewAt(view, this.at) }, side, () => {
      this.#retry?.stop();
      this.#retry = undefined;
      this.go(this.at);
    });
    announce(`Move ${this.at + 1} again, against Master. Your turn.`);
    this.#app.render();
  }
}

/**
 * @param {string} played
 * @param {Verdict | undefined} verdict
 * @returns {Marks}
 */
function marksOf(played, verdict) {
  const better = verdict?.mistake?.better;
  if (better) {
    return {
      lines: { [played]: "bad", [better]: "good" },
      labels: {
        [played]: { text: "✗", tone: "bad", spoken: "the line played, a mistake" },
        [better]: { text: "★", tone: "good", spoken: "the better line" },
      },
    };
  }
  const rival = verdict?.guess && verdict.guess.best.chance > verdict.guess.played.chance && verdict.guess.line;
  return {
    lines: { [played]: "info" },
    labels: {
      [played]: { text: verdict?.exact ? "✓" : "●", tone: "info", spoken: "the line played" },
      ...(rival && { [rival]: { text: "★?", tone: "good", estimate: true, spoken: "the line that looks best" } }),
    },
  };
}
