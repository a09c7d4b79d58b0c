/** @import { State } from "../lib/wire.js" */
import { ClickQueue } from "../lib/clicks.js";
import { t } from "../lib/messages.js";
import { ask } from "../ui/dialog.js";

/**
 * @typedef {object} Courier
 * @property {(line: string, on: State) => void} send
 * @property {(move?: {version: number, line: string}) => void} remember Keeps a move through a reload, or forgets it.
 * @property {(on: State) => {version: number, line: string} | undefined} recall
 */

/** A player's lines on their way to the server. Each gets there once, whatever becomes of the socket or the page. */
export class Moves {
  /** @type {State | undefined} */
  #state;
  /** The move that awaits the server's word. @type {{line: string, on: State, settle: (again: boolean) => void} | undefined} */
  #move;
  #courier;

  /**
   * @param {Courier} courier
   * @param {() => void} changed
   */
  constructor(courier, changed) {
    this.#courier = courier;
    this.clicks = new ClickQueue((line) => this.#play(line), changed);
  }

  /**
   * @param {State} state
   * @param {boolean} first Whether it is a new socket's first.
   */
  onState(state, first) {
    const [before, move] = [this.#state, this.#move];
    this.#state = state;
    if (move && boardOf(state) !== boardOf(move.on)) {
      const made = boardOf(state) === `${boardOf(move.on)} ${move.line}`;
      this.#settle(made && state.view.turn === state.you);
    } else if (move && first) {
      this.#courier.send(move.line, state); // the last socket may have lost it
    }
    const unsent = before ? undefined : this.#courier.recall(state);
    if (unsent?.version === state.version) this.clicks.push(unsent.line);
  }

  /** Drops the move that the server has refused, and those behind it. */
  refused() {
    this.#settle(false);
  }

  /**
   * @param {string} line
   * @returns {Promise<boolean>}
   */
  #play(line) {
    return new Promise((settle) => {
      const on = this.#state;
      if (!on) return settle(false);
      this.#move = { line, on, settle };
      this.#courier.remember({ version: on.version, line });
      this.#courier.send(line, on);
    });
  }

  /** @param {boolean} again */
  #settle(again) {
    if (this.#move) this.#courier.remember();
    this.#move?.settle(again);
    this.#move = undefined;
  }
}

/**
 * Equal for two states exactly when the same move would mean the same in both.
 * @param {State} state
 */
function boardOf({ round, status, view }) {
  return [round, status, ...view.game.moves].join(" ");
}

export function askToResign() {
  const title = t("friends.resign");
  return ask({ title, text: t("friends.resign.ask"), yes: title, no: t("friends.resign.no") });
}
