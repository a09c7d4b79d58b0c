/** @import { Mode, Scene } from "./types.js" */
import { Stored } from "../lib/storage.js";

/** @param {string} name */
const isStored = (name) => new Stored(name, Infinity, (data) => data !== undefined).read();

/** Knows whether anyone has yet drawn a line in this browser, and so whether to show how. */
export class FirstVisit {
  #drawn = new Stored("drawn", 1, (data) => data === true);
  #isNew = !this.#drawn.read() && !isStored("game") && !isStored("tally");

  /** @param {() => void} changed */
  constructor(changed) {
    this.#drawn.changedElsewhere.listen(() => {
      this.#isNew = false;
      changed();
    });
  }

  /**
   * @param {Mode} mode
   * @param {Scene} scene
   */
  showsHow(mode, { view, playable, pending = [] }) {
    const empty = view.preset.length + view.moves.length + pending.length === 0;
    return this.#isNew && mode.name === "solo" && empty && Boolean(playable);
  }

  lineDrawn() {
    if (this.#isNew) this.#drawn.write(true);
    this.#isNew = false;
  }
}
