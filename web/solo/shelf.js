/** @import { SoloState } from "./state.js" */
import { Stored } from "../lib/storage.js";
import { cleanState, isUnfinished } from "./state.js";

const capacity = 10;

/** The unfinished games that newer ones have pushed off the board, the latest first. */
export class Shelf {
  #stored = new Stored("set-aside", 1, (data) =>
    Array.isArray(data) ? data.map(cleanState).filter(isUnfinished) : [],
  );

  list() {
    return this.#stored.read();
  }

  /** @param {string} id */
  find(id) {
    return this.list().find((state) => state.id === id);
  }

  /**
   * Puts the game that leaves the board on the shelf, if it is unfinished, and takes off the one that comes on.
   * @param {SoloState} leaving
   * @param {SoloState} coming
   */
  swap(leaving, coming) {
    const others = this.list().filter(({ id }) => id !== leaving.id && id !== coming.id);
    this.#stored.write([leaving, ...others].filter(isUnfinished).slice(0, capacity));
  }
}
