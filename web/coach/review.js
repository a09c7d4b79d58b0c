/** @import { Computer } from "../lib/computer.js" */
/** @import { Game } from "../lib/game.js" */
/** @import { Colour, Decider, Verdict } from "../lib/wire.js" */
/** @import { Mode, Scene } from "../shell/types.js" */
/** @import { Address } from "./address.js" */
/** @import { Asker } from "./index.js" */
import { sleep, Work } from "../lib/async.js";
import { authors } from "../lib/game.js";
import { sentences, t } from "../lib/messages.js";
import { MoveTree } from "../lib/tree.js";
import { earlyResult } from "../lib/words.js";
import { fill, h, keepingFocus } from "../ui/dom.js";
import { announce } from "../ui/notices.js";
import { openPanel } from "../ui/panel.js";
import { routeOf } from "./address.js";
import { Inquiry } from "./inquiry.js";
import { verdictMarks } from "./marks.js";
import { sayIn } from "./personal.js";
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
  /** Until the reader takes a step, the review goes by itself to the move that matters most. */
  #steered = false;
  /** From then on, the worst mistake so far is better than none. */
  #impatient = performance.now() + 700;
  #address;
  #settling = new Work();
  #analysing;
  #tree;
  #needs;

  undo = { can: () => this.#retry?.canUndo() ?? false, run: () => this.#retry?.undo() };

  /**
   * @param {Asker & {computer: Computer}} needs
   * @param {Game} game
   * @param {() => boolean} analysing Whether the lines carry values, which the review's labels must not hide.
   * @param {Address} address
   */
  constructor(needs, { view, players, you, drawnBy, awarded, reason, details }, analysing, address) {
    this.#analysing = analysing;
    this.#needs = needs;
    this.#address = address;
    this.#tree = new MoveTree(view, address.at);
    this.#steered = address.at !== undefined;
    /** Whether it keeps to the reader's own worst mistakes. */
    this.brief = you !== undefined && !address.all;
    this.game = { view, players, you, drawnBy, awarded, reason, details };
    this.inquiry = this.#ask();
  }

  get route() {
    const all = !this.brief && this.game.you !== undefined;
    return routeOf({ ...this.#address, all, at: this.#steered ? this.at : undefined });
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

  /** @param {{push?: boolean}} [options] As for `modes.enter`. */
  open(options) {
    const until = this.#needs.modes.enter(this, options);
    const [panel, body] = [new ReviewPanel(this.#needs, this), h("div")];
    openPanel({ title: t("review.title"), body, until });
    this.#needs.modes.rendered.listen(() => {
      this.#lead();
      const shown = this.#retry?.draw() ?? panel.draw();
      if (body.firstChild !== shown) keepingFocus(() => fill(body, shown));
    }, until);
    until.addEventListener("abort", () => {
      this.inquiry.cancel();
      this.#settling.abort();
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
        if (!this.brief) announce(sayIn(this.game, decider.says));
      },
      onRetract: () => {
        this.verdicts = [];
        this.decider = undefined;
      },
    });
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

  /** @param {number} index */
  goTo(index) {
    this.#tree.goTo(index);
    this.#steered = true;
    // A step away from the worst mistakes is a step into the whole game.
    this.brief &&= this.worst.some(({ number }) => number === this.at + 1);
    this.#tell();
    this.#changed();
  }

  /** @param {boolean} all */
  showAll(all) {
    this.brief = !all;
    if (this.brief) this.goTo(this.worst[0].number - 1);
    this.#changed();
  }

  #tell() {
    const verdict = this.verdicts[this.at];
    if (verdict) announce(sentences(t("review.move.spoken", verdict), verdictInBrief(verdict, this.game)));
  }

  async #changed() {
    this.#needs.modes.render();
    // Safari throws if the address changes as often as a drag over the graph would change it.
    await sleep(150, this.#settling.restart());
    this.#needs.modes.showRoute();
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
      recent: [],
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
