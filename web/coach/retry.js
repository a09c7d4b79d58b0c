/** @import { App } from "../core/app.js" */
/** @import { Colour, Game, Scene } from "../core/types.js" */
/** @import { Verdict } from "./types.js" */
import { sleep, Work } from "../core/async.js";
import { ClickQueue } from "../core/clicks.js";
import { button, h, set } from "../core/dom.js";
import { announce } from "../core/notices.js";
import { speeds } from "../core/options.js";
import { offerRetry } from "../core/trouble.js";
import { isDrawn, other, turnStart, viewAt, withMoves } from "../core/view.js";
import { authors, colourNames } from "../core/words.js";
import { Inquiry } from "./inquiry.js";
import { failure, show } from "./parts.js";
import { verdictInBrief, verdictWords } from "./review-panel.js";

/** A reviewed game played on from one of its moves, against Master. It is practice: nothing is saved or counted. */
export class Retry {
  #work = new Work();
  /** The judging of each of the player's lines. @type {Inquiry<Verdict>[]} */
  #judged = [];
  #words = h("div", { class: "coach-section", role: "group", "aria-label": "Your lines" });
  #startOver = button({ label: "Start over", run: () => this.#rewind(this.#start.moves.length) });
  #element;
  #clicks;
  #app;
  #start;
  #view;
  #side;
  #drawnBy;

  /**
   * @param {App} app
   * @param {Game} from The game up to the move.
   * @param {Colour} side
   * @param {() => void} back Returns to the review.
   */
  constructor(app, from, side, back) {
    this.#app = app;
    this.#start = this.#view = from.view;
    this.#drawnBy = authors(from);
    this.#side = side;
    const tools = h(
      "div",
      { class: "coach-tools" },
      this.#startOver,
      button({ label: "Back to the review", run: back }),
    );
    this.#element = h("div", { class: "coach" }, tools, this.#words);
    this.#clicks = new ClickQueue(
      (line, signal) => this.#play(line, signal),
      () => app.render(),
    );
  }

  /** @returns {Game} */
  get game() {
    const you = this.#side;
    const names = { ...colourNames, [you]: "You", [other(you)]: "Master" };
    return { view: this.#view, you, names, drawnBy: this.#drawnBy };
  }

  /** @returns {Scene} */
  scene() {
    const [view, you] = [this.#view, this.#side];
    const thinking = view.turn === other(you) && view.moves.at(-1)?.by === you;
    return {
      ...this.game,
      playable: view.turn === you,
      pending: this.#clicks.lines,
      headline: thinking ? "Master is thinking…" : undefined,
    };
  }

  /** Draws the panel. It tells of the latest line, and keeps the latest mistake in sight. */
  draw() {
    const verdicts = this.#judged.flatMap(({ replies }) => replies);
    const [latest, slip] = [verdicts.at(-1), verdicts.findLast((verdict) => verdict.mistake)];
    const intro = `You play ${colourNames[this.#side]} against Master. I will tell you how good each of your lines is.`;
    set(this.#startOver, { "aria-disabled": String(!this.canUndo()) });
    const problem = this.#judged.find((inquiry) => inquiry.problem)?.problem;
    show(
      this.#words,
      problem && failure(problem, () => this.#judgeAgain()),
      ...(latest ? verdictWords(latest, this.#view) : [h("p", {}, intro)]),
      ...(slip && slip !== latest ? verdictWords(slip, this.#view) : []),
    );
    return this.#element;
  }

  #judgeAgain() {
    for (const inquiry of this.#judged) inquiry.askAgain();
  }

  /** @param {string} line */
  onLine(line) {
    if (this.#view.turn === this.#side) this.#clicks.push(line);
  }

  canUndo() {
    return this.#view.moves.length > this.#start.moves.length;
  }

  undo() {
    const last = this.#view.moves.findLastIndex((move) => move.by === this.#side);
    this.#rewind(Math.max(turnStart(this.#view, last), this.#start.moves.length));
  }

  stop() {
    this.#work.abort();
    this.#clicks.clear();
    for (const inquiry of this.#judged) inquiry.cancel();
  }

  /** @param {number} moves */
  #rewind(moves) {
    this.stop();
    this.#work.restart();
    this.#view = viewAt(this.#view, moves);
    this.#judged = this.#judged.filter(({ replies }) => replies[0]?.number <= moves);
  }

  /**
   * @param {string} line
   * @param {AbortSignal} signal
   */
  async #play(line, signal) {
    if (isDrawn(this.#view, line)) return true;
    const game = withMoves(this.#view.game, line);
    this.#view = await this.#app.api.call("position", { game }, { signal, patient: true });
    const onReply = (/** @type {Verdict} */ verdict) => announce(verdictInBrief(verdict));
    this.#judged.push(new Inquiry(this.#app, "judge", game, { onReply }));
    this.#answer();
    return this.#view.turn === this.#side;
  }

  #answer() {
    const { signal } = this.#work;
    this.#playMaster(signal).catch((error) => offerRetry(error, () => this.#answer(), signal));
  }

  /** @param {AbortSignal} signal */
  async #playMaster(signal) {
    while (this.#view.turn === other(this.#side)) {
      const [reply] = await Promise.all([
        this.#app.api.call("move", { game: this.#view.game, level: "master" }, { signal, patient: true }),
        sleep(speeds[this.#app.options.speed], signal),
      ]);
      signal.throwIfAborted();
      this.#view = reply.view;
      this.#app.render();
    }
  }
}
