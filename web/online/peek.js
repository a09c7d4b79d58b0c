/** @import { App } from "../core/app.js" */
/** @import { Seat } from "./seats.js" */
/** @import { State } from "./types.js" */
import { forgetSeat, noteState, seatIn } from "./seats.js";
import { isOffered } from "./words.js";

const mostPerCall = 50;
/** A finished match stays of interest this long, for the sake of a rematch. */
const afterglowMs = 24 * 60 * 60 * 1000;

/**
 * Fetches how matches stand, and brings their seats up to date. Those that are gone are left out.
 * @param {App} app
 * @param {Seat[]} seats
 * @returns {Promise<{id: string, state: State, ended: boolean}[]>} `ended` is true the first time a result is seen.
 */
export async function peek(app, seats) {
  /** @type {(State | null)[]} */
  const states = [];
  for (let i = 0; i < seats.length; i += mostPerCall) {
    const matches = seats.slice(i, i + mostPerCall).map(({ id, secret }) => ({ id, secret }));
    states.push(...(await app.api.call("friends/peek", { matches })).states);
  }
  return seats.flatMap(({ id, secret, status, at }, i) => {
    const state = states[i];
    // If a socket or another tab has changed the seat meanwhile, it knows better.
    const current = seatIn(id)?.at === at;
    // A game that had begun is never forgotten: the server may only be using another data folder today.
    if (current && !state && status === "waiting") forgetSeat(id);
    const ended = current && state !== null && noteState(app, { id, secret }, state);
    return state && state.you !== "nobody" ? [{ id, state, ended }] : [];
  });
}

/**
 * Whether more is to be expected of a match.
 * @param {string} id
 * @param {State} state
 */
export function isLive(id, state) {
  return !state.result || isOffered(state) || Date.now() - (seatIn(id)?.at ?? 0) < afterglowMs;
}
