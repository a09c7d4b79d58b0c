/** @import { App } from "../core/app.js" */
/** @import { State } from "./types.js" */
import { ApiError } from "../core/api.js";
import { notify } from "../core/notices.js";
import { other } from "../core/view.js";
import { Match } from "./match.js";
import { isLive, peek } from "./peek.js";
import { seats } from "./seats.js";
import { gameOf, isOffered, isYourTurn, offerInWords, opponentOf, resultInWords } from "./words.js";

/** How often a match is looked at while a clock may start or run in it, and otherwise. */
const everyMs = { urgent: 2000, slow: 20_000 };

/**
 * @typedef {object} Seen
 * @property {State} [state]
 * @property {number} due When to look again.
 * @property {{close: () => void}} [notice]
 */

/** Follows this browser's matches while they are not on the board, and tells of what needs the player. */
export class Reminders {
  /** @type {Map<string, Seen>} */
  #seen = new Map();
  /** The match on the board. @type {Match | undefined} */
  #match;
  #looking = false;
  #app;

  /** @param {App} app */
  constructor(app) {
    this.#app = app;
    app.rendered.listen(() => this.#follow());
    setInterval(() => this.#look(), everyMs.urgent / 2);
    document.addEventListener("visibilitychange", () => this.#look());
    setTimeout(() => this.#look()); // once the address has been opened
  }

  #follow() {
    const { mode } = this.#app;
    const left = this.#match;
    if (mode === left) return;
    this.#match = mode instanceof Match ? mode : undefined;
    if (this.#match) this.#seen.get(this.#match.id)?.notice?.close();
    const state = left?.state;
    if (!state || state.you === "nobody" || left.id === this.#match?.id) return;
    const kept = `That game is kept under Game > Games with friends.${state.clock ? " Its clock does not stop." : ""}`;
    const notice = state.result ? undefined : this.#notify(left.id, kept);
    this.#seen.set(left.id, { state, due: 0, notice });
  }

  async #look() {
    if (this.#looking || document.hidden) return;
    const due = seats.read().filter(({ id }) => id !== this.#match?.id && (this.#seen.get(id)?.due ?? 0) <= Date.now());
    if (due.length === 0) return;
    this.#looking = true;
    try {
      const found = await peek(this.#app, due);
      for (const { id } of due.filter(({ id }) => !found.some((match) => match.id === id))) {
        this.#seen.get(id)?.notice?.close();
        this.#seen.set(id, { due: Infinity });
      }
      for (const { id, state, ended } of found) if (id !== this.#match?.id) this.#hear(id, state, ended);
    } catch (error) {
      // Nobody asked, so nobody is told of a failure.
      if (!(error instanceof ApiError)) throw error;
    } finally {
      this.#looking = false;
    }
  }

  /**
   * @param {string} id
   * @param {State} state
   * @param {boolean} ended
   */
  #hear(id, state, ended) {
    const { state: before, notice } = this.#seen.get(id) ?? {};
    const reviewed = this.#app.mode.route === `game/${id}`;
    const urgent = reviewed || (state.clock && (!state.result || isOffered(state, state.you)));
    const seen = {
      state,
      notice,
      due: Date.now() + (urgent ? everyMs.urgent : isLive(id, state) ? everyMs.slow : Infinity),
    };
    this.#seen.set(id, seen);
    if (before?.version === state.version) return;
    const begun = before !== undefined && state.status === "playing" && before.status !== "playing";
    // Whoever reviews a game while waiting for its rematch is waiting to play.
    if (begun && reviewed) return void new Match(this.#app, id);
    const text = reminder(state, ended, begun);
    notice?.close();
    seen.notice = text ? this.#notify(id, text, state.clock?.running === state.you) : undefined;
  }

  /**
   * @param {string} id
   * @param {string} text
   */
  #notify(id, text, sticky = false) {
    return notify(text, { action: { label: "Go there", run: () => new Match(this.#app, id) }, sticky });
  }
}

/**
 * @param {State} state
 * @param {boolean} ended
 * @param {boolean} begun
 */
function reminder(state, ended, begun) {
  const { you = "blue" } = gameOf(state);
  const against = `against ${opponentOf(state)}`;
  if (ended) return `Your game ${against} is over. ${resultInWords(state)}`;
  if (isOffered(state, other(you))) return `${offerInWords(state)}.`;
  if (isYourTurn(state))
    return `It is your turn ${against}${state.clock?.running === you ? ", and your clock is running" : ""}.`;
  return begun ? `Your game ${against} has begun.` : "";
}
