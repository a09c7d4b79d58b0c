/** @import { Computer } from "../lib/computer.js" */
/** @import { Game } from "../lib/game.js" */
/** @import { Colour, Decider, Verdict } from "../lib/wire.js" */
/** @import { Mode, Scene } from "../shell/types.js" */
/** @import { Asker } from "./index.js" */
import { authors } from "../lib/game.js";
import { say, sentences, t } from "../lib/messages.js";
import { MoveTree } from "../lib/tree.js";
import { earlyResult } from "../lib/words.js";
import { fill, h, keepingFocus } from "../ui/dom.js";
import { announce } from "../ui/notices.js";
import { openPanel } from "../ui/panel.js";
import { Inquiry } from "./inquiry.js";
import { verdictMarks } from "./marks.js";
import { Retry } from "./retry.js";
import { ReviewPanel } from "./review-panel.js";
import { verdictInBrief } from "./verdict.js";

/** A game gone through with the engine's verdicts. A retry borrows its board and its panel, and hands them back. */
export class ReviewMode {
  name = "review";
  /** By move, with gaps where none has come yet. @type {(Verdict | undefined)[]} */
  verdicts = [];
  /** @type {Decider | undefined} */
  decider;
  /** @type {Retry | undefined} */
  #retry;
  /** Until the reader takes a step, the review goes to the deciding move as soon as it is known. */
  #steered = false;
  #analysing;
  #tree;
  #needs;

  undo = { can: () => this.#retry?.canUndo() ?? false, run: () => this.#retry?.undo() };

  /**
   * @param {Asker & {computer: Computer}} needs
   * @param {Game} game
   * @param {() => boolean} analysing Whether the lines carry values, which the review's labels must not hide.
   */
  constructor(needs, { view, players, you, drawnBy, awarded, reason, details }, analysing) {
    this.#analysing = analysing;
    this.#needs = needs;
    this.#tree = new MoveTree(view);
    this.game = { view, players, you, drawnBy, awarded, reason, details };
    // A game that was pasted, or a friend's, lives only at its address, so a reload must lead back there.
    this.route = needs.modes.current.route;
    this.inquiry = this.#ask();
  }

  /** The index of the move that is looked at: the board shows the position before it. */
  get at() {
    return this.#retry?.from ?? this.#tree.at;
  }

  /** @returns {Mode["cursor"]} */
  get cursor() {
    return this.#retry ? undefined : this;
  }

  get title() {
    return this.#retry ? t("retry.title", { number: this.at + 1 }) : t("review.title");
  }

  open() {
    const until = this.#needs.modes.enter(this);
    const [panel, body] = [new ReviewPanel(this), h("div")];
    openPanel({ title: t("review.title"), body, until });
    this.#needs.modes.rendered.listen(() => {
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

  /** @returns {Inquiry<"review">} */
  #ask() {
    return new Inquiry(this.#needs, "review", this.game.view.game, {
      onReply: ({ move, decider }) => {
        if (move) this.verdicts[move.number - 1] = move;
        if (!decider) return;
        this.decider = decider;
        announce(say(decider.says));
        if (decider.number && !this.#steered) this.#tree.goTo(decider.number - 1);
      },
      onRetract: () => {
        this.verdicts = [];
        this.decider = undefined;
      },
    });
  }

  /** @param {number} index */
  goTo(index) {
    this.#tree.goTo(index);
    this.#steered = true;
    const verdict = this.verdicts[this.at];
    if (verdict) announce(sentences(t("review.move.spoken", verdict), verdictInBrief(verdict)));
    this.#needs.modes.render();
  }

  /** The moves worth a look: the mistakes, and the deciding move even if it is only likely. */
  get turningPoints() {
    return this.verdicts.flatMap((v) => (v && (v.mistake || v.number === this.decider?.number) ? v : []));
  }

  /** @param {string} line */
  onLine(line) {
    this.#retry?.onLine(line);
  }

  /** @returns {Scene} */
  scene() {
    if (this.#retry) return this.#retry.scene();
    const move = this.game.view.moves[this.at];
    const scene = { ...this.game, view: this.#tree.view };
    if (!move) return { ...scene, headline: earlyResult(this.game) };
    const marks = verdictMarks(move.line, this.verdicts[this.at]);
    return {
      ...scene,
      headline: t("review.move", { number: this.at + 1 }),
      marks: this.#analysing() ? { lines: marks.lines } : marks,
      actions: [{ label: t("retry.button"), primary: true, run: () => this.#tryAgain(move.by) }],
    };
  }

  /** @param {Colour} side */
  #tryAgain(side) {
    const from = this.at;
    this.#steered = true;
    this.#retry = new Retry(this.#needs, this.#tree, authors({ ...this.game, view: this.#tree.view }), side, () => {
      this.#retry?.stop();
      this.#retry = undefined;
      this.#tree.prune(from);
      this.goTo(from);
    });
    announce(t("retry.spoken", { number: from + 1 }));
    this.#needs.modes.render();
  }
}
