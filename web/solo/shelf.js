/** @import { SoloState } from "./state.js" */
import { itemsOf, Stored } from "../lib/storage.js";
import { cleanState, isUnfinished, versionFor } from "./state.js";

export const capacity = 10;

/** @typedef {SoloState & {at?: number}} Shelved `at` is when it was set aside, in milliseconds since 1970. */

/** The unfinished games that newer ones have pushed off the board, the latest first. */
export class Shelf {
  #stored = new Stored("set-aside", 2, (data) => itemsOf(data).map(clean).filter(isUnfinished), {
    versionOf: (states) => versionFor(...states),
  });

  list() {
    return this.#stored.read();
  }

  /** @param {string} id */
  find(id) {
    const found = this.list().find((state) => state.id === id);
    return found && cleanState(found);
  }

  /**
   * Puts the game that leaves the board on the shelf, if it is unfinished, and takes off the one that comes on.
   * @param {SoloState} leaving
   * @param {SoloState} coming
   */
  swap(leaving, coming) {
    const others = this.list().filter(({ id }) => id !== leaving.id && id !== coming.id);
    this.#stored.write([{ ...leaving, at: Date.now() }, ...others].filter(isUnfinished).slice(0, capacity));
  }
}

/**
 * The first release kept no date, so its games go by their start: an id begins with that time, in base 36.
 * @param {any} data
 * @returns {Shelved}
 */
function clean(data) {
  const started = Number.parseInt(/^[a-z\d]{8}/.exec(data?.id ?? "")?.[0] ?? "", 36);
  const at = [data?.at, started].find((time) => Number.isInteger(time) && new Date(time).getTime() > 0);
  return { ...cleanState(data), at };
}
