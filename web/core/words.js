/** @import { Colour, Game } from "./types.js" */
import { lastTurn, other } from "./view.js";

/** @type {Record<Colour, string>} */
export const colourNames = { blue: "Blue", red: "Red" };

/**
 * "1 box", "2 boxes".
 * @param {number} n
 * @param {string} one
 */
export function count(n, one, many = one + (one.endsWith("x") ? "es" : "s")) {
  return `${n} ${n === 1 ? one : many}`;
}

/**
 * An error's message as a sentence.
 * @param {unknown} error
 */
export function sentence(error) {
  const text = error instanceof Error ? error.message : String(error);
  return text.charAt(0).toUpperCase() + text.slice(1) + (/[.!?…]$/.test(text) ? "" : ".");
}

/**
 * The letters in each player's boxes: their initials, or B and R where those would be the same.
 * @param {Record<Colour, string>} names
 * @returns {Record<Colour, string>}
 */
export function initials(names) {
  const [blue, red] = [initial(names.blue), initial(names.red)];
  return blue && red && blue !== red ? { blue, red } : { blue: "B", red: "R" };
}

/** @param {string} name */
function initial(name) {
  const [first] = "Segmenter" in Intl ? Array.from(new Intl.Segmenter().segment(name), (s) => s.segment) : name;
  return first?.toLocaleUpperCase();
}

/**
 * Whose turn it is, or the result.
 * @param {Game} game
 */
export function headline({ view, names, you }) {
  if (view.turn === "over") return result({ view, names, you });
  const again = view.moves.at(-1)?.by === view.turn;
  if (view.turn === you) return again ? "Move again!" : "Your turn";
  if (again) return you ? `${names[view.turn]} moves again` : `${names[view.turn]}, move again!`;
  return `${names[view.turn]}’s turn`;
}

/** @param {Game} game */
function result({ view: { winner, score }, names, you }) {
  if (!winner || winner === "tie") return `It’s a tie, ${score.blue}–${score.red}`;
  const figures = `${score[winner]}–${score[other(winner)]}`;
  return winner === you ? `You win ${figures}!` : `${names[winner]} wins ${figures}`;
}

/**
 * Tells what one player did with some lines in a row.
 * @param {import("./types.js").Move[]} moves
 * @param {Game} game
 */
export function deeds(moves, { names, you }) {
  const who = moves[0].by === you ? "You" : names[moves[0].by];
  const boxes = moves.reduce((sum, move) => sum + move.boxes.length, 0);
  const lines = moves.length > 4 ? count(moves.length, "line") : moves.map((move) => move.line).join(", ");
  return `${who} drew ${lines}${boxes ? ` and took ${count(boxes, "box")}` : ""}.`;
}

/**
 * The opponent's last turn, or nothing.
 * @param {Game} game
 */
export function recap(game) {
  const moves = lastTurn(game.view, game.you);
  return moves.length > 0 ? deeds(moves, game) : "";
}

/** The date here, as in "2026-03-14". */
export function today() {
  const now = new Date();
  return new Date(now.getTime() - 60_000 * now.getTimezoneOffset()).toISOString().slice(0, 10);
}
