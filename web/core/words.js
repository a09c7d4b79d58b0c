/** @import { Colour, Game, Move } from "./types.js" */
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
 * The letters in each player's boxes: their initials. Equal ones are paired with the first letter in which the names
 * differ, or else with a number.
 * @param {Record<Colour, string>} names
 * @returns {Record<Colour, string> & {paired: boolean}}
 */
export function initials(names) {
  const [blue, red] = [lettersOf(names.blue), lettersOf(names.red)];
  /** @param {string} [letter] */
  const upper = (letter) => letter?.toLocaleUpperCase() ?? "";
  const parting = (blue.length > red.length ? blue : red).findIndex((_, i) => upper(blue[i]) !== upper(red[i]));
  if (parting === 0) return { blue: upper(blue[0]), red: upper(red[0]), paired: false };
  const [first, second] = parting < 0 ? ["1", "2"] : [blue[parting] ?? "", red[parting] ?? ""];
  return { blue: upper(blue[0]) + first, red: upper(red[0]) + second, paired: true };
}

/** @param {string} name */
function lettersOf(name) {
  const letters = "Segmenter" in Intl ? Array.from(new Intl.Segmenter().segment(name), (s) => s.segment) : [...name];
  return letters.filter((letter) => letter.trim());
}

/**
 * A player in a sentence about them. One who is named "You" or "Me" would read as somebody else, so goes by colour.
 * @param {Pick<Game, "names">} game
 * @param {Colour} colour
 */
export function called({ names }, colour) {
  return /^(you|me|i)$/i.test(names[colour]) ? colourNames[colour] : names[colour];
}

/**
 * Whose turn it is, or the result.
 * @param {Game} game
 */
export function headline(game) {
  const { view, you } = game;
  if (view.turn === "over") return result(game);
  const again = view.moves.at(-1)?.by === view.turn;
  const mover = called(game, view.turn);
  if (view.turn === you) return again ? "Move again!" : "Your turn";
  if (again) return you ? `${mover} moves again` : `${mover}, move again!`;
  return `${mover}’s turn`;
}

/** @param {Game} game */
function result(game) {
  const { winner, score } = game.view;
  if (!winner || winner === "tie") return `It’s a tie, ${score.blue}–${score.red}`;
  const figures = `${score[winner]}–${score[other(winner)]}`;
  return winner === game.you ? `You win ${figures}!` : `${called(game, winner)} wins ${figures}`;
}

/**
 * The result of a game that ended before its last line, if it did.
 * @param {Omit<Game, "view">} game
 */
export function earlyResult(game) {
  const { awarded, reason, you } = game;
  if (!awarded) return undefined;
  if (awarded === "tie") return "Ended early in a tie";
  const wins = awarded === you ? "you win" : `${called(game, awarded)} wins`;
  return `Ended early: ${wins}${reason ? { time: " on time", resignation: " by resignation" }[reason] : ""}`;
}

/**
 * Who drew a line.
 * @param {Move} move
 * @param {Game} game
 */
export function authorOf({ line, by }, game) {
  return game.drawnBy?.[line] ?? (by === game.you ? "You" : called(game, by));
}

/**
 * Who drew each line so far, to keep when a side changes hands.
 * @param {Game} game
 * @returns {Record<string, string>}
 */
export function authors(game) {
  return Object.fromEntries(game.view.moves.map((move) => [move.line, authorOf(move, game)]));
}

/**
 * The players' names for a list or a record. A side that changed hands names all who played it.
 * @param {Game} game
 * @returns {Record<Colour, string>}
 */
export function credits(game) {
  /** @param {Colour} colour */
  const credit = (colour) => {
    const own = game.view.moves.filter((move) => move.by === colour && colour !== game.you);
    const all = own.map((move) => game.drawnBy?.[move.line] ?? game.names[colour]);
    const named = all.filter((name) => name === game.names[colour] || !["You", colourNames[colour]].includes(name));
    return [...new Set(named)].join(" / ") || game.names[colour];
  };
  return { blue: credit("blue"), red: credit("red") };
}

/**
 * Tells what one side did with some lines in a row.
 * @param {Move[]} moves
 * @param {Game} game
 * @returns {string}
 */
export function deeds(moves, game) {
  const who = authorOf(moves[0], game);
  const next = moves.findIndex((move) => authorOf(move, game) !== who);
  if (next > 0) return `${deeds(moves.slice(0, next), game)} ${deeds(moves.slice(next), game)}`;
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
