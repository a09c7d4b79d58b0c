// What there is to say of a game that the server referees.

/** @import { Game } from "../lib/game.js" */
/** @import { Level, Owner, Result, View } from "../lib/wire.js" */
import { called } from "../lib/game.js";
import { sentences, t } from "../lib/messages.js";
import { other } from "../lib/view.js";
import { headline } from "../lib/words.js";

/**
 * The part of a State that any such game has.
 * @typedef {object} Refereed
 * @property {View} view
 * @property {{name: string}} blue
 * @property {{name: string}} red
 * @property {Level} [level] The computer's, if it plays red.
 * @property {Owner} [you]
 * @property {Result} [result]
 */

/**
 * @param {Refereed} state
 * @returns {Game}
 */
export function gameOf({ view, blue, red, level, you, result }) {
  const players = { blue: { name: blue.name }, red: level ? { level } : { name: red.name } };
  const early = result && result.reason !== "boxes" && { awarded: result.winner, reason: result.reason };
  return { view, players, you: you === "nobody" ? undefined : you, ...early };
}

/**
 * The view to show. A game that has ended early still has free lines.
 * @param {Pick<Refereed, "view" | "result">} state
 * @returns {View}
 */
export function shownView({ view, result }) {
  return result ? { ...view, turn: "over", winner: result.winner } : view;
}

/**
 * How the game ended, or nothing.
 * @param {Refereed} state
 */
export function resultInWords(state) {
  const { result } = state;
  const game = gameOf(state);
  if (!result) return "";
  if (result.reason === "boxes") return headline(game);
  if (result.winner === "tie") return t("result.early.tie");
  const [winner, loser] = [result.winner, other(result.winner)];
  return sentences(
    result.reason === "teacher"
      ? t("class.decided")
      : t(`friends.${result.reason}.${loser === game.you ? "you" : "other"}`, { name: called(game, loser) }),
    t(winner === game.you ? "friends.win.you" : "friends.win.other", { name: called(game, winner) }),
  );
}

/**
 * The small text under a player's name.
 * @param {{clock: string, own: boolean, present: boolean, connected: boolean}} seat
 */
export function seatInWords({ clock, own, present, connected }) {
  const who = own
    ? t(connected ? "friends.seat.you" : "friends.seat.offline")
    : connected && t(present ? "friends.seat.here" : "friends.seat.away");
  return [clock, who].filter(Boolean).join(" · ");
}

/**
 * Why the server is out of reach. A countdown goes on meanwhile: only the server's own downtime is free, and from
 * here that looks like any other loss.
 * @param {Error} cause
 * @param {boolean} timed
 */
export function lossInWords(cause, timed) {
  return sentences(cause.message, timed && t("friends.lost.clock"), t("trouble.retrying"));
}
