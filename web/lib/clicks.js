import { Work } from "./async.js";

/**
 * Lines that were clicked faster than they can be confirmed. They are sent one by one, and those that are
 * left when the turn ends are dropped. A mode puts `lines` in its scene as `pending`.
 */
export class ClickQueue {
  /** @type {string[]} */
  lines = [];
  #work = new Work();
  #send;
  #changed;

  /**
   * @param {(line: string, signal: AbortSignal) => Promise<boolean>} send Plays a line, and says whether the
   *   same player moves again. It must change nothing once the signal has aborted.
   * @param {() => void} changed
   */
  constructor(send, changed) {
    this.#send = send;
    this.#changed = changed;
  }

  /** @param {string} line */
  push(line) {
    if (this.lines.includes(line)) return;
    this.lines = [...this.lines, line];
    this.#changed();
    if (this.lines.length === 1) this.#drain(this.#work.signal);
  }

  /** Forgets every click, and cancels the one that is on its way. */
  clear() {
    this.#work.restart();
    this.lines = [];
    this.#changed();
  }

  /** @param {AbortSignal} signal */
  async #drain(signal) {
    while (this.lines.length > 0 && !signal.aborted) {
      let again = false;
      try {
        again = await this.#send(this.lines[0], signal);
      } finally {
        if (!signal.aborted) this.lines = again ? this.lines.slice(1) : [];
        this.#changed();
      }
    }
  }
}
