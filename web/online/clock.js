/** @import { Clock, Colour } from "../lib/wire.js" */

/** Counts down from what the server last said. It is only a display: the server calls time. */
export class Countdown {
  /** @type {Clock | undefined} */
  #clock;
  #at = 0;
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  #timer;
  #changed;

  /** @param {() => void} changed Called each time another second shows. */
  constructor(changed) {
    this.#changed = changed;
  }

  /**
   * @param {Clock | undefined} clock
   * @param {number} at When the server said so.
   */
  set(clock, at = performance.now()) {
    this.#clock = clock;
    this.#at = at;
    this.#tick();
  }

  stop() {
    clearTimeout(this.#timer);
  }

  /**
   * Such as "4:07", or "" in a game without a clock.
   * @param {Colour} colour
   */
  text(colour) {
    if (!this.#clock) return "";
    const seconds = Math.ceil(this.#left(colour) / 1000);
    return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
  }

  /** @param {Colour} colour */
  #left(colour) {
    const passed = this.#clock?.running === colour ? performance.now() - this.#at : 0;
    return Math.max(0, (this.#clock?.[colour] ?? 0) - passed);
  }

  #tick() {
    clearTimeout(this.#timer);
    this.#changed();
    const running = this.#clock?.running ?? "nobody";
    const left = running === "nobody" ? 0 : this.#left(running);
    if (left > 0) this.#timer = setTimeout(() => this.#tick(), (left % 1000) + 1);
  }
}
