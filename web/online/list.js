// This browser's matches, so that a slow game can be found again.

/** @import { App } from "../core/app.js" */
/** @import { State } from "./types.js" */
import { openDialog } from "../core/dialog.js";
import { h } from "../core/dom.js";
import { notify } from "../core/notices.js";
import { other } from "../core/view.js";
import { forgetSeat, noteState, seats } from "./seats.js";
import { gameOf, situation } from "./words.js";

const mostPerCall = 50;
/** A finished match stays in the list this long, for the sake of a rematch. */
const afterglowMs = 24 * 60 * 60 * 1000;

export function listedSeats() {
  return seats.read().filter((seat) => seat.status !== "over" || Date.now() - seat.at < afterglowMs);
}

/**
 * The listed matches as they stand now: first those where it is this browser's turn, and last the finished.
 * @param {App} app
 */
async function fetchMatches(app) {
  const listed = listedSeats();
  /** @type {(State | null)[]} */
  const states = [];
  while (states.length < listed.length) {
    const matches = listed.slice(states.length, states.length + mostPerCall).map(({ id, secret }) => ({ id, secret }));
    states.push(...(await app.api.call("friends/peek", { matches })).states);
  }
  const found = listed.flatMap(({ id, secret, status }, i) => {
    const state = states[i];
    // A game that had begun is never forgotten: the server may only be using another data folder today.
    if (!state && status === "waiting") forgetSeat(id);
    if (state) noteState(app, { id, secret }, state);
    return state && state.you !== "nobody" ? [{ id, state }] : [];
  });
  /** @param {{state: State}} match */
  const rank = ({ state }) => (isYourTurn(state) ? 0 : state.result ? 2 : 1);
  return found.sort((a, b) => rank(a) - rank(b));
}

/** @param {State} state */
function isYourTurn({ status, view, you }) {
  return status === "playing" && view.turn === you;
}

/** @param {State} state */
function opponentOf(state) {
  const { names, you = "blue" } = gameOf(state);
  return names[other(you)];
}

/** @param {App} app */
export async function openList(app) {
  const rows = (await fetchMatches(app)).map(({ id, state }) => {
    // The start of its link's code tells one invitation from another.
    const who = state.status === "waiting" ? `Invitation ${id.slice(0, 4)}` : opponentOf(state);
    return h(
      "tr",
      {},
      h("td", {}, h("a", { href: `#game/${id}`, onclick: () => dialog.close() }, who)),
      h("td", {}, `${state.view.cols}×${state.view.rows}`),
      h("td", {}, isYourTurn(state) ? h("b", {}, situation(state)) : situation(state)),
    );
  });
  const head = h("tr", {}, ...["With", "Board", "Now"].map((title) => h("th", { scope: "col" }, title)));
  const table = h("table", { class: "matches" }, h("thead", {}, head), h("tbody", {}, ...rows));
  const dialog = openDialog({ title: "Games with friends", body: rows.length ? table : "You have no game under way." });
}

/**
 * Mentions a game that is waiting for this browser's move.
 * @param {App} app
 */
export async function remind(app) {
  const matches = await fetchMatches(app).catch(() => []); // nobody asked, so nobody is told of a failure
  const due = matches.find(({ state }) => isYourTurn(state));
  if (!due || app.mode !== app.solo) return;
  const action = { label: "Go to that game", run: () => location.assign(`#game/${due.id}`) };
  notify(`It is your turn against ${opponentOf(due.state)}.`, { action });
}
