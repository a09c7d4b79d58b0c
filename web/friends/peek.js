/** @import { Api } from "../lib/api.js" */
/** @import { State } from "../lib/wire.js" */
/** @import { Keep } from "./index.js" */
/** @import { Seat } from "./seats.js" */
import { maxPeeks } from "../lib/constants.js";
import { forgetSeat, noteState, seatIn } from "./seats.js";
import { isOffered } from "./words.js";

/** A finished match stays of interest this long, for the sake of a rematch. */
const afterglowMs = 24 * 60 * 60 * 1000;

/**
 * Fetches how matches stand, and brings their seats up to date. Those that are gone are left out.
 * @param {{api: Api, keep: Keep}} needs
 * @param {Seat[]} seats
 * @returns {Promise<{id: string, state: State, ended: boolean}[]>} `ended` is true the first time a result is seen.
 */
export async function peek({ api, keep }, seats) {
  /** @type {(State | null)[]} */
  const states = [];
  for (let i = 0; i < seats.length; i += maxPeeks) {
    const matches = seats.slice(i, i + maxPeeks).map(({ id, secret }) => ({ id, secret }));
    states.push(...(await api.call("friends/peek", { matches })).states);
  }
  return seats.flatMap(({ id, secret, status, at }, i) => {
    const state = states[i];
    // If a socket or another tab has changed the seat meanwhile, it knows better.
    const current = seatIn(id)?.at === at;
    // A game that had begun is never forgotten: the server may only be using another data folder today.
    if (current && !state && status === "waiting") forgetSeat(id);
    const ended = current && state !== null && noteState(keep, { id, secret }, state);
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
