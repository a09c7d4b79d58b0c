/** @import { App } from "../core/app.js" */
/** @import { Catalogue, Lesson, Puzzle } from "./types.js" */
import { Work } from "../core/async.js";
import { notify } from "../core/notices.js";
import { today } from "../core/words.js";
import { enterStep } from "./lesson.js";
import { showLessons, showPuzzles } from "./lists.js";
import { Progress } from "./progress.js";
import { enterPuzzle } from "./puzzle.js";

/** Fetches lessons and puzzles, and opens them. */
export class School {
  progress = new Progress();
  /** The last choice wins over whatever was still being opened. */
  #opening = new Work();

  /** @param {App} app */
  constructor(app) {
    this.app = app;
  }

  async listLessons() {
    showLessons(this, await this.#lessons(this.#opening.restart()));
  }

  /**
   * @param {string} id
   * @param {number} [step] Default: the first that is not done.
   */
  async openLesson(id, step) {
    const lessons = await this.#lessons(this.#opening.restart());
    const lesson = lessons.find((l) => l.id === id);
    if (lesson) {
      const number = step && lesson.steps[step - 1] ? step : (this.progress.stepsLeft(lesson)[0] ?? 1);
      return enterStep(this, lessons, lesson, number);
    }
    notify("That link names no lesson. Here are all of them.");
    showLessons(this, lessons);
  }

  async listPuzzles() {
    showPuzzles(this, await this.#catalogue(this.#opening.restart()));
  }

  /** @param {string} [wanted] An ID. Default: the puzzle of the day. */
  async openPuzzle(wanted) {
    const signal = this.#opening.restart();
    const catalogue = await this.#catalogue(signal);
    const id = wanted?.toLowerCase() ?? catalogue.daily;
    if (!catalogue.puzzles.some((p) => p.id === id)) {
      notify("That link names no puzzle. Here are all of them.");
      return showPuzzles(this, catalogue);
    }
    /** @type {Puzzle} */
    const puzzle = await this.app.api.call("puzzle", { id }, { signal });
    const { safe, wants, price } = await this.app.api.call("structure", { game: puzzle.view.game }, { signal });
    enterPuzzle(this, catalogue, puzzle, safe.length > 0 && price === 0 ? wants.blue : "");
  }

  /**
   * @param {AbortSignal} signal
   * @returns {Promise<Lesson[]>}
   */
  async #lessons(signal) {
    return (await this.app.api.call("lessons", {}, { signal })).lessons;
  }

  /**
   * @param {AbortSignal} signal
   * @returns {Promise<Catalogue>}
   */
  #catalogue(signal) {
    return this.app.api.call("puzzles", { date: today() }, { signal });
  }
}
