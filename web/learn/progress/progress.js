/** @import { Game } from "../../lib/game.js" */
/** @import { Debrief, Lesson } from "../../lib/wire.js" */
/** @import { Learning } from "./learning.js" */
/** @import { Change, Mistakes } from "./mistakes.js" */
import { Stored } from "../../lib/storage.js";
import { today } from "../../lib/words.js";
import { cleanLearning, mergeLearning, union, withHelp, withSolution } from "./learning.js";
import { cleanMistakes, mergeMistakes, withGame } from "./mistakes.js";
import { addDays, streaks } from "./streak.js";

/** What this browser keeps of lessons, puzzles and mistakes. */
export class Progress {
  // Version 1 has no tries and no days, and a tab that knows no other would drop them.
  #learning = new Stored("learn", 2, (data) => cleanLearning(data));
  #mistakes = new Stored("mistakes", 1, cleanMistakes);

  get learning() {
    return this.#learning.read();
  }

  get mistakes() {
    return this.#mistakes.read();
  }

  /**
   * The numbers of a lesson's steps that are still to do.
   * @param {Lesson} lesson
   */
  stepsLeft({ id, steps }) {
    const done = this.learning.steps;
    return steps.map((_, i) => i + 1).filter((number) => !done.includes(`${id}/${number}`));
  }

  /**
   * @param {Lesson} lesson
   * @param {number} number
   */
  finishStep({ id }, number) {
    this.#learning.update((data) => ({ ...data, steps: union(data.steps, [`${id}/${number}`]) }));
  }

  /** @param {string} id A puzzle at which a hint was asked for, or a wrong line tried. */
  help(id) {
    this.#learning.update((data) => withHelp(data, id, today()));
  }

  /** @param {string} id */
  solve(id) {
    this.#learning.update((data) => withSolution(data, id, today()));
  }

  /**
   * Counts the puzzle of a day, even if midnight came while it was on the board.
   * @param {string} date The day on which it was opened.
   * @returns {number} The streak, or 0 if the puzzle was left too long to count.
   */
  solveDaily(date) {
    if (addDays(date, 1) < today()) return 0;
    this.#learning.update((data) => ({ ...data, days: union(data.days, [date]) }));
    return streaks(this.learning.days, today()).current;
  }

  /**
   * @param {Game} game
   * @param {Debrief} debrief
   */
  noteGame({ view, you }, debrief) {
    this.#mistakes.update((data) => withGame(data, { game: view.game, side: you, at: Date.now() }, debrief));
  }

  /**
   * @param {Change} change
   * @param {string} id
   */
  changeMistakes(change, id) {
    this.#mistakes.update((data) => change(data, id));
  }

  /**
   * @param {{learning: Learning, mistakes: Mistakes}} more
   * @returns {boolean} Whether it will outlast the tab.
   */
  merge({ learning, mistakes }) {
    return [
      this.#learning.update((own) => mergeLearning(own, learning)),
      this.#mistakes.update((own) => mergeMistakes(own, mistakes)),
    ].every(Boolean);
  }
}
