/** @import { Lesson } from "../lib/wire.js" */
import { Stored } from "../lib/storage.js";
import { isNames } from "../lib/view.js";
import { today } from "../lib/words.js";

/** @param {any} data */
function clean(data) {
  /** @type {(list: unknown) => string[]} */
  const names = (list) => (isNames(list) ? list : []);
  /** By puzzle, the last day of a try with help. @type {Record<string, string>} */
  const helped = data?.helped instanceof Object && isNames(Object.values(data.helped)) ? data.helped : {};
  return { steps: names(data?.steps), solved: names(data?.solved), unaided: names(data?.unaided), helped };
}

/** The steps and puzzles that have been done in this browser. It only ever grows. */
export class Progress {
  #stored = new Stored("learn", 1, clean);

  /**
   * The numbers of a lesson's steps that are still to do.
   * @param {Lesson} lesson
   */
  stepsLeft({ id, steps }) {
    const done = this.#stored.read().steps;
    return steps.map((_, i) => i + 1).filter((number) => !done.includes(`${id}/${number}`));
  }

  /**
   * @param {Lesson} lesson
   * @param {number} number
   */
  finishStep({ id }, number) {
    this.#add("steps", `${id}/${number}`);
  }

  /** The IDs of the puzzles solved, and of those among them that needed no hint and no second try. */
  puzzles() {
    const { solved, unaided } = this.#stored.read();
    return { solved: new Set(solved), unaided: new Set(unaided) };
  }

  /**
   * Takes note of a hint or a wrong line.
   * @param {string} id
   */
  help(id) {
    this.#stored.update((data) => ({ ...data, helped: { ...data.helped, [id]: today() } }));
  }

  /**
   * Help counts until the puzzle is solved, and for the rest of that day.
   * @param {string} id
   */
  solve(id) {
    const { helped, solved } = this.#stored.read();
    if (!helped[id] || (solved.includes(id) && helped[id] !== today())) this.#add("unaided", id);
    else this.help(id);
    this.#add("solved", id);
  }

  /**
   * @param {"steps" | "solved" | "unaided"} list
   * @param {string} name
   */
  #add(list, name) {
    this.#stored.update((data) => ({ ...data, [list]: [...new Set([...data[list], name])] }));
  }
}
