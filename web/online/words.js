/** @import { Colour, Game } from "../core/types.js" */
/** @import { State, TimeControl } from "./types.js" */
import { other } from "../core/view.js";
import { called, colourNames, count, headline } from "../core/words.js";

/**
 * @param {State} state
 * @returns {Game}
 */
export function gameOf({ view, blue, red, you, result }) {
  const names = { blue: blue.name || colourNames.blue, red: red.name || colourNames.red };
  const early = result && result.reason !== "boxes" && { awarded: result.winner, reason: result.reason };
  return { view, names, you: you === "nobody" ? undefined : you, ...early };
}

/**
 * Whether an offer awaits its answer.
 * @param {State} state
 * @param {Colour | "nobody"} [by] Default: either player.
 */
export function isOffered({ offer }, by = offer?.by) {
  return offer !== undefined && !offer.declined && offer.by === by;
}

/** @param {State} state */
export function isYourTurn({ status, view, you }) {
  return status === "playing" && view.turn === you;
}

/** @param {State} state */
export function opponentOf(state) {
  const game = gameOf(state);
  return called(game, other(game.you ?? "blue"));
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
    const host = hostOf(state);
    const inviter = called(game, host) === state[host].name ? state[host].name : "A friend";
    return game.you ? "Waiting for your friend" : `${inviter} invites you to play`;
  }
  if (game.you && isOffered(state, other(game.you))) return offerInWords(state);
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
  const won = winner === game.you ? "You win!" : `${called(game, winner)} wins`;
  const who = loser === game.you ? "You" : called(game, loser);
  return `${who} ${result.reason === "time" ? "ran out of time" : "resigned"}. ${won}`;
}

/**
 * What has been asked for, or nothing.
 * @param {State} state
 */
export function offerInWords(state) {
  const { offer } = state;
  if (!offer) return "";
  const game = gameOf(state);
  const what = offer.kind === "rematch" ? "for a rematch" : "to take back a turn";
  const asked = other(offer.by);
  if (offer.declined) return `${asked === game.you ? "You" : called(game, asked)} said no.`;
  return offer.by === game.you ? `You have asked ${what}…` : `${called(game, offer.by)} asks ${what}`;
}

/**
 * The games won so far, in the order of the cards, and who else is looking.
 * @param {State} state
 */
export function matchInWords(state) {
  const { blue, red, ties } = state;
  const { names } = gameOf(state);
  const score = `Match: ${names.blue} ${blue.wins}, ${names.red} ${red.wins}${ties ? `, ${ties} tied` : ""}`;
  const watching = state.status !== "waiting" && state.spectators > 0;
  return [blue.wins + red.wins + ties > 0 && score, watching && `${state.spectators} watching`]
    .filter(Boolean)
    .join(" · ");
}
