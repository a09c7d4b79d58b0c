/** @import { Computer } from "../lib/computer.js" */
/** @import { Colour, Decider, Verdict } from "../lib/wire.js" */
/** @import { ReviewPlace, Scene, StudyBoard } from "../shell/types.js" */
/** @import { Asker } from "./index.js" */
import { authors } from "../lib/game.js";
import { sentences, t } from "../lib/messages.js";
import { announce } from "../ui/notices.js";
import { Inquiry } from "./inquiry.js";
import { verdictMarks } from "./marks.js";
import { sayIn } from "./personal.js";
import { Retry } from "./retry.js";
import { ReviewPanel } from "./review-panel.js";
import { verdictInBrief } from "./verdict.js";

// Stepping through a variation should not start a search at every step.
const settleMs = 120;

/** The engine's verdicts on the study board: on all of its main line, and on the last move of a variation. */
export class Review {
  /** By move, with gaps where none has come yet. @type {(Verdict | undefined)[]} */
  verdicts = [];
  /** @type {Decider | undefined} */
  decider;
  /** @type {Retry | undefined} */
  retry;
  /** In a variation, the judging of its last move. @type {Inquiry<"judge"> | undefined} */
  trial;
  /** The moves that the trial is about. */
  #tried = "";
  /** Until the reader takes a step, the review goes by itself to the move that matters most. */
  #steered;
  /** From then on, the worst mistake so far is better than none. */
  #impatient = performance.now() + 700;
  /** @type {Verdict | undefined} */
  #told;
  #analysing;
  #panel;
  #board;
  #tree;
  #needs;

  /**
   * @param {Asker & {computer: Computer}} needs
   * @param {StudyBoard} board
   * @param {() => boolean} analysing Whether the lines carry values, which the review's labels must not hide.
   * @param {ReviewPlace} place
   */
  constructor(needs, board, analysing, { all, at }) {
    this.#analysing = analysing;
    this.#needs = needs;
    this.#board = board;
    this.#tree = board.tree;
    this.game = board.game;
    if (at !== undefined && this.#tree.depth === 0) this.#tree.goTo(at);
    this.#steered = at !== undefined || this.#tree.depth > 0;
    /** Whether it keeps to the reader's own worst mistakes. */
    this.brief = this.game.you !== undefined && !all;
    this.inquiry = this.#ask();
    this.#panel = new ReviewPanel(needs, this);
  }

  get place() {
    return { all: !this.brief && this.game.you !== undefined, at: this.#steered ? this.at : undefined };
  }

  /** The index of the game's move that is looked at: the board shows the position before it, or a variation from there. */
  get at() {
    return this.retry?.from ?? this.#tree.fork ?? this.#tree.at;
  }

  get title() {
    return this.retry ? t("retry.title", { number: this.at + 1 }) : t("review.title");
  }

  /** @param {number} number */
  isMistake(number) {
    return this.verdicts[number - 1]?.mistake !== undefined;
  }

  draw() {
    this.#lead();
    this.#judge();
    return this.retry?.draw() ?? this.#panel.draw();
  }

  stop() {
    this.inquiry.cancel();
    this.trial?.cancel();
    this.retry?.stop();
  }

  /** @returns {Inquiry<"review">} */
  #ask() {
    return new Inquiry(this.#needs, "review", this.game.view.game, {
      onReply: ({ move, decider }) => {
        if (move) this.verdicts[move.number - 1] = move;
        if (!decider) return;
        this.decider = decider;
        if (!this.brief) announce(sayIn(this.game, decider.says));
      },
      onRetract: () => {
        this.verdicts = [];
        this.decider = undefined;
      },
    });
  }

  /** Keeps the trial on the move before the cursor. */
  #judge() {
    const game = this.#variation();
    if (String(game?.moves) === this.#tried) return;
    this.#tried = String(game?.moves);
    this.trial?.cancel();
    const onReply = (/** @type {Verdict} */ verdict) => announce(verdictInBrief(verdict, this.game));
    this.trial = game && new Inquiry(this.#needs, "judge", game, { afterMs: settleMs, onReply });
  }

  /** The moves to the cursor, if it is in a variation. A retry judges its own. */
  #variation() {
    return this.#tree.depth > 0 && !this.retry ? this.#tree.view.game : undefined;
  }

  /** Goes to the worst mistake, or to the deciding move. Once there, it moves on only if that one drops off the list. */
  #lead() {
    const { worst, at, proving, inquiry } = this;
    if (this.brief && !proving && !inquiry.problem && worst.length === 0) return this.showAll(true);
    const ready = !proving || performance.now() > this.#impatient;
    const stays = !ready || worst.some(({ number }) => number === at + 1);
    const number = this.brief ? !stays && worst[0]?.number : this.decider?.number;
    if (this.#steered || !number || number === at + 1) return;
    this.#tree.goTo(number - 1);
    if (this.brief) this.#tell();
    this.#needs.modes.render();
  }

  /** @param {number} index Of one of the game's own moves. */
  goTo(index) {
    this.#board.visit(this.game.view.game.moves.slice(0, Math.max(index, 0)));
  }

  stepped() {
    this.retry?.stop();
    this.retry = undefined;
    this.#steered = true;
    // A step away from the worst mistakes is a step into the whole game.
    this.brief &&= this.worst.some(({ number }) => number === this.at + 1);
    this.#tell();
  }

  /** @param {boolean} all */
  showAll(all) {
    this.brief = !all;
    if (this.brief) this.goTo(this.worst[0].number - 1);
    this.#board.moved();
  }

  #tell() {
    const verdict = this.#tree.depth === 0 ? this.verdicts[this.at] : undefined;
    if (verdict && verdict !== this.#told)
      announce(sentences(t("review.move.spoken", verdict), verdictInBrief(verdict, this.game)));
    this.#told = verdict;
  }

  /** Whether more mistakes may yet be found. The proofs come before the estimates. */
  get proving() {
    return this.inquiry.busy && this.verdicts.every((verdict) => verdict?.exact);
  }

  /** The reader's dearest mistakes. Of equal ones the later comes first, as its position is simpler. */
  get worst() {
    const own = this.verdicts.flatMap((v) => (v?.mistake && v.by === this.game.you ? { v, cost: v.mistake.cost } : []));
    return own
      .sort((a, b) => b.cost - a.cost || b.v.number - a.v.number)
      .slice(0, 3)
      .map(({ v }) => v);
  }

  /** The moves worth a look: the mistakes, and the deciding move even if it is only likely. */
  get turningPoints() {
    return this.verdicts.flatMap((v) => (v && (v.mistake || v.number === this.decider?.number) ? v : []));
  }

  /**
   * @param {Scene} scene The position at the cursor.
   * @returns {Scene}
   */
  scene(scene) {
    const variation = this.#variation();
    if (variation) {
      const verdict = String(variation.moves) === this.#tried ? this.trial?.replies[0] : undefined;
      const back = { label: t("retry.back"), primary: true, run: () => this.goTo(this.at) };
      // Its star is of the position before, so it must not stand among this one's values.
      const marks = verdict?.exact && !this.#analysing() ? verdictMarks(verdict.line, verdict) : {};
      return { ...scene, marks, actions: [back] };
    }
    const move = this.game.view.moves[this.at];
    if (!move) return scene;
    const marks = verdictMarks(move.line, this.verdicts[this.at]);
    return {
      ...scene,
      recent: [],
      headline: t("review.move", { number: this.at + 1 }),
      status: undefined,
      detail: undefined,
      marks: this.#analysing() ? { lines: marks.lines } : marks,
      actions: [
        { label: t("retry.button"), primary: true, run: () => this.#tryAgain(/** @type {Colour} */ (move.by)) },
      ],
    };
  }

  /** @param {Colour} side */
  #tryAgain(side) {
    const from = this.at;
    this.#steered = true;
    const drawnBy = authors({ ...this.game, view: this.#tree.view });
    this.retry = new Retry(this.#needs, this.#board, drawnBy, side, () => this.goTo(from));
    announce(t("retry.spoken", { number: from + 1 }));
    this.#needs.modes.render();
  }
}
