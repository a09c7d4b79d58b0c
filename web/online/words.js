/** @import { Colour, Game } from "../core/types.js" */
/** @import { State, TimeControl } from "./types.js" */
import { other } from "../core/view.js";
import { colourNames, count, headline } from "../core/words.js";

/**
 * @param {State} state
 * @returns {Game}
 */
export function gameOf({ view, blue, red, you, result }) {
  const names = { blue: blue.name || colourNames.blue, red: red.name || colourNames.red };
  const awarded = view.turn === "over" ? undefined : result?.winner;
  return { view, names, you: you === "nobody" ? undefined : you, awarded };
}

/** @param {State} state */
export function isWatching({ you, status }) {
  return you === "nobody" && status !== "waiting";
}

/**
 * The side of whoever sent an invitation that is still open.
 * @param {State} state
 * @returns {Colour}
 */
export function hostOf(state) {
  return state.blue.seated ? "blue" : "red";
}

/** @param {TimeControl | undefined} clock */
export function clockInWords(clock) {
  if (!clock) return "no clock";
  return `${count(clock.minutes, "minute")} each${clock.increment ? `, plus ${clock.increment} s a turn` : ""}`;
}

/**
 * Where the match stands, in one line.
 * @param {State} state
 */
export function situation(state) {
  const game = gameOf(state);
  if (state.status === "waiting") {
    return game.you ? "Waiting for your friend" : `${state[hostOf(state)].name || "A friend"} invites you to play`;
  }
  const { offer } = state;
  if (offer && !offer.declined && game.you === other(offer.by)) return offerInWords(state);
  return resultInWords(state) || headline(game);
}

/**
 * How the game ended, or nothing.
 * @param {State} state
 */
export function resultInWords(state) {
  const { result } = state;
  const game = gameOf(state);
  if (!result) return "";
  if (result.winner === "tie" || result.reason === "boxes") return headline(game);
  const [winner, loser] = [result.winner, other(result.winner)];
  const won = winner === game.you ? "You win!" : `${game.names[winner]} wins`;
  const who = loser === game.you ? "You" : game.names[loser];
  return `${who} ${result.reason === "time" ? "ran out of time" : "resigned"}. ${won}`;
}

/**
 * What has been asked for, or nothing.
 * @param {State} state
 */
export function offerInWords(state) {
  const { offer } = state;
  if (!offer) return "";
  const { names, you } = gameOf(state);
  const what = offer.kind === "rematch" ? "for a rematch" : "to take back a turn";
  const asked = other(offer.by);
  if (offer.declined) return `${asked === you ? "You" : names[asked]} said no.`;
  return offer.by === you ? `You have asked ${what}…` : `${names[offer.by]} asks ${what}`;
}

/**
 * The games won so far, the viewer's first, and who else is looking.
 * @param {State} state
 */
export function matchInWords(state) {
  const first = state.you === "red" ? "red" : "blue";
  const [wins, losses] = [state[first].wins, state[other(first)].wins];
  const score = `Match ${wins}–${losses}${state.ties ? `, ${state.ties} tied` : ""}`;
  const watching = state.status !== "waiting" && state.spectators > 0;
  return [wins + losses + state.ties > 0 && score, watching && `${state.spectators} watching`]
    .filter(Boolean)
    .join(" · ");
}
