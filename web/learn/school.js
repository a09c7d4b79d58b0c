/** @import { LearnNeeds } from "./index.js" */
import { Work } from "../lib/async.js";
import { t } from "../lib/messages.js";
import { today } from "../lib/words.js";
import { notify } from "../ui/notices.js";
import { enterStep } from "./lesson.js";
import { showLessons, showPuzzles } from "./lists.js";
import { Progress } from "./progress.js";
import { enterPuzzle } from "./puzzle.js";

/** Fetches lessons and puzzles, and opens them. */
export class School {
  progress = new Progress();
  /** The last choice wins over whatever was still being opened. */
  #opening = new Work();

  /** @param {LearnNeeds} needs */
  constructor(needs) {
    this.needs = needs;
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
    notify(t("lessons.unknown"));
    showLessons(this, lessons);
  }

  async listPuzzles() {
    showPuzzles(this, await this.#puzzles(this.#opening.restart()));
  }

  /** @param {string} [wanted] An ID. Default: the puzzle of the day. */
  async openPuzzle(wanted) {
    const signal = this.#opening.restart();
    const all = await this.#puzzles(signal);
    const id = wanted?.toLowerCase() ?? all.daily;
    if (!id || !all.puzzles.some((p) => p.id === id)) {
      notify(t("puzzles.unknown"));
      return showPuzzles(this, all);
    }
    const puzzle = await this.needs.api.call("puzzle", { id }, { signal });
    const { safe, wants, price } = await this.needs.api.call("structure", { game: puzzle.view.game }, { signal });
    enterPuzzle(this, all, puzzle, safe.length > 0 && price === 0 ? wants.blue : undefined);
  }

  /** @param {AbortSignal} signal */
  async #lessons(signal) {
    return (await this.needs.api.call("lessons", {}, { signal })).lessons;
  }

  /** @param {AbortSignal} signal */
  #puzzles(signal) {
    return this.needs.api.call("puzzles", { date: today() }, { signal });
  }
}
