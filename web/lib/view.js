// Ways to read a View. None of them knows a rule: who drew a line and what it won is in the View.

/** @import { Colour, Move, Spec, View } from "./wire.js" */
import { maxSide } from "./constants.js";

export const colours = /** @type {const} */ (["blue", "red"]);

/** @type {<T>(make: (colour: Colour) => T) => Record<Colour, T>} */
export const byColour = (make) => ({ blue: make("blue"), red: make("red") });

/**
 * @param {Colour} colour
 * @returns {Colour}
 */
export function other(colour) {
  return colour === "blue" ? "red" : "blue";
}

/**
 * The same game after only its first n moves.
 * @param {View} view
 * @param {number} n
 * @returns {View}
 */
export function viewAt(view, n) {
  if (n >= view.moves.length) return view;
  const score = { ...view.score };
  for (const move of view.moves.slice(n)) score[move.by] -= move.boxes.length;
  const game = { ...view.game, moves: view.game.moves.slice(0, n) };
  return { ...view, game, moves: view.moves.slice(0, n), turn: view.moves[n].by, score, winner: undefined };
}

/**
 * An empty board to show until the real view of a game arrives.
 * @param {Spec} game Default: the classic.
 * @returns {View}
 */
export function blankView(game = { size: "5x5", moves: [] }) {
  const [cols, rows] = game.size.split("x").map(Number);
  const score = { blue: 0, red: 0 };
  return { game, cols, rows, preset: [], presetBoxes: {}, moves: [], turn: game.turn ?? "blue", score };
}

/**
 * @param {Spec} game
 * @param {string} line
 * @returns {Spec}
 */
export function withMove(game, line) {
  return { ...game, moves: [...game.moves, line] };
}

/**
 * @param {View} view
 * @param {string} line
 */
export function isDrawn(view, line) {
  return view.preset.includes(line) || view.moves.some((move) => move.line === line);
}

/**
 * The index of the first move of the turn that move n belongs to.
 * @param {View} view
 * @param {number} n
 */
export function turnStart({ moves }, n) {
  return moves.findLastIndex((move, i) => i < n && move.by !== moves[n].by) + 1;
}

/**
 * The moves of the opponent's latest turn: the opponent of `you`, or else of the player to move.
 * @param {View} view
 * @param {Colour} [you]
 * @returns {Move[]}
 */
export function lastTurn(view, you) {
  const last = view.moves.findLastIndex((move) => move.by !== (you ?? view.turn));
  return last < 0 ? [] : view.moves.slice(turnStart(view, last), last + 1);
}

/**
 * Whether one game is the other with no or more moves added.
 * @param {Spec} later
 * @param {Spec} earlier
 */
export function continues(later, earlier) {
  /** @param {Spec} g */
  const setup = (g) => [g.size, g.start, g.drawn, g.blue, g.red, g.turn].join("/");
  return setup(later) === setup(earlier) && earlier.moves.every((line, i) => later.moves[i] === line);
}

/**
 * Whether stored data has the shape of a Spec. Only the `position` call can say if it is a legal game.
 * @param {any} game
 * @returns {game is Spec}
 */
export function isSpec(game) {
  const sides = typeof game?.size === "string" && /^(\d+)x(\d+)$/.exec(game.size)?.slice(1).map(Number);
  return (
    Array.isArray(sides) &&
    sides.every((n) => n >= 1 && n <= maxSide) &&
    [game.moves, game.drawn ?? [], game.blue ?? [], game.red ?? []].every(isNames) &&
    typeof (game.start ?? "") === "string" &&
    isColour(game.turn ?? "blue")
  );
}

/**
 * Whether stored data has the shape of a View.
 * @param {any} view
 * @returns {view is View}
 */
export function isView(view) {
  /** @type {(move: any, i: number) => boolean} */
  const isMove = (move, i) => move?.line === view.game.moves[i] && isColour(move?.by) && isNames(move.boxes);
  return (
    isSpec(view?.game) &&
    view.game.size === `${view.cols}x${view.rows}` &&
    [view.cols, view.rows, view.score?.blue, view.score?.red].every(Number.isInteger) &&
    isNames(view.preset) &&
    view.presetBoxes instanceof Object &&
    Array.isArray(view.moves) &&
    view.moves.length === view.game.moves.length &&
    view.moves.every(isMove) &&
    (isColour(view.turn) || (view.turn === "over" && (isColour(view.winner) || view.winner === "tie")))
  );
}

/**
 * @param {unknown} value
 * @returns {value is Colour}
 */
export function isColour(value) {
  return value === "blue" || value === "red";
}

/**
 * @param {unknown} list
 * @returns {list is string[]}
 */
export function isNames(list) {
  return Array.isArray(list) && list.every((name) => typeof name === "string");
}
