/** @import { Api } from "../../lib/api.js" */
/** @import { Clue, Puzzle } from "../../lib/wire.js" */
import { ApiError } from "../../lib/api.js";
import { saySentence } from "../../lib/messages.js";

/** @typedef {{right: string[], clue: Clue}} Answer Every line that wins, and the reason for one of them. */
/** @typedef {Puzzle & {answer?: Answer}} Problem */

/** Fetches puzzles and their answers, each only once. */
export class Answers {
  /** @type {Map<string, Problem>} */
  #known = new Map();
  #api;

  /** @param {Api} api */
  constructor(api) {
    this.#api = api;
  }

  /**
   * @param {string} id
   * @param {boolean} answered Whether the answer is needed too.
   * @param {AbortSignal} signal
   */
  async problem(id, answered, signal) {
    /** @type {Problem} */
    const problem = this.#known.get(id) ?? (await this.#api.call("puzzle", { id }, { signal }));
    this.#known.set(id, problem);
    if (answered) problem.answer ??= await this.#solve(problem, signal);
    return problem;
  }

  /**
   * A clue names one right line. The others come from the analysis, which proves a score for every line.
   * @param {Puzzle} puzzle
   * @param {AbortSignal} signal
   */
  async #solve({ id, view }, signal) {
    const clue = await this.#api.call("clue", { puzzle: id }, { signal });
    /** @type {Record<string, number>} */
    const scores = {};
    await this.#api.stream("analysis", { game: view.game }, ({ exact }) => Object.assign(scores, exact), { signal });
    const lines = Object.keys(scores);
    const free = 2 * view.cols * view.rows + view.cols + view.rows - view.preset.length - view.moves.length;
    // A busy server may stop short, and a key that lacks a right line would fail a pupil who found it.
    if (lines.length < free) throw new ApiError("busy", saySentence({ kind: "learn.error.no-time" }));
    return { right: lines.filter((line) => scores[line] > 0), clue };
  }
}
