/** @import { Lesson } from "./types.js" */
import { Stored } from "../core/storage.js";
import { isNames } from "../core/view.js";

/** @param {any} data */
function clean(data) {
  /** @type {(list: unknown) => string[]} */
  const names = (list) => (isNames(list) ? list : []);
  return { steps: names(data?.steps), solved: names(data?.solved), unaided: names(data?.unaided) };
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
   * @param {string} id
   * @param {boolean} unaided
   */
  solve(id, unaided) {
    this.#add("solved", id);
    if (unaided) this.#add("unaided", id);
  }

  /**
   * @param {keyof ReturnType<typeof clean>} list
   * @param {string} name
   */
  #add(list, name) {
    this.#stored.update((data) => ({ ...data, [list]: [...new Set([...data[list], name])] }));
  }
}
