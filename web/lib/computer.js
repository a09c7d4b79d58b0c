/** @import { Api } from "./api.js" */
/** @import { AnyColour, Opponent, View } from "./wire.js" */
import { sleep } from "./async.js";

/** Plays the computer's turns, a line at a time and slowly enough to follow. */
export class Computer {
  #api;
  #pace;

  /**
   * @param {Api} api
   * @param {() => number} pace The pause before a line, in milliseconds.
   */
  constructor(api, pace) {
    this.#api = api;
    this.#pace = pace;
  }

  /**
   * Plays for as long as it is a side's turn, which may be not at all.
   * @param {View} view
   * @param {{side: AnyColour, level: Opponent, strength?: number}} player
   * @param {(view: View) => void} onLine Never called once the signal has aborted.
   * @param {AbortSignal} signal
   */
  async playTurn(view, { side, ...player }, onLine, signal) {
    for (let lines = 0; view.turn === side; lines++) {
      // A long run of captures gathers speed: by then the eye has found it.
      const pause = this.#pace() * Math.max(0.4, 0.92 ** lines);
      const move = this.#api.call("move", { game: view.game, ...player }, { signal, patient: true });
      [{ view }] = await Promise.all([move, pause > 0 && sleep(pause, signal)]);
      signal.throwIfAborted();
      onLine(view);
    }
  }
}
