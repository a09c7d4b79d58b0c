// Ways to read a View. None of them knows a rule: who drew a line and what it won is in the View.

/** @import { AnyColour, Colour, Move, Score, Spec, View } from "./wire.js" */
import { maxSide } from "./constants.js";

export const colours = /** @type {const} */ (["blue", "red"]);

/** In the order of their turns. */
export const allColours = /** @type {const} */ ([...colours, "green", "orange"]);

/** @type {<T>(make: (colour: Colour) => T) => Record<Colour, T>} */
export const byColour = (make) => ({ blue: make("blue"), red: make("red") });

/**
 * The colours that play a game.
 * @param {Pick<Spec, "players">} game
 */
export function coloursOf({ players = 2 }) {
  return allColours.slice(0, players);
}

/**
 * The same, told from a score.
 * @param {Score} score
 */
export function coloursIn(score) {
  return allColours.filter((colour) => colour in score);
}

/**
 * A value for each colour that plays. The others have none, and the game never names them.
 * @template T
 * @param {readonly AnyColour[]} playing
 * @param {(colour: AnyColour, i: number) => T} make
 */
export function byPlayer(playing, make) {
  return /** @type {Record<AnyColour, T>} */ (Object.fromEntries(playing.map((c, i) => [c, make(c, i)])));
}

/** @param {Pick<Spec, "players">} game */
export function isForTwo(game) {
  return coloursOf(game).length === 2;
}

/**
 * The players by their boxes, most first. Those with as many share a place, and the next is skipped.
 * @param {Score} score
 */
export function ranking(score) {
  const all = coloursIn(score).map((colour) => ({ colour, boxes: score[colour] ?? 0 }));
  return all
    .map(({ colour, boxes }) => ({
      colour,
      boxes,
      place: 1 + all.filter((player) => player.boxes > boxes).length,
      shared: all.filter((player) => player.boxes === boxes).length > 1,
    }))
    .sort((a, b) => a.place - b.place);
}

/**
 * The opponent in a game for two.
 * @param {AnyColour} colour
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
  for (const move of view.moves.slice(n)) score[move.by] = (score[move.by] ?? 0) - move.boxes.length;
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
  const score = byPlayer(coloursOf(game), () => 0);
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
 * The moves of the others' latest turns: those of everybody but `you`, or else but the player to move.
 * @param {View} view
 * @param {Colour} [you]
 * @returns {Move[]}
 */
export function lastTurn(view, you) {
  const own = you ?? view.turn;
  const last = view.moves.findLastIndex((move) => move.by !== own);
  if (last < 0) return [];
  const ownBefore = view.moves.findLastIndex((move, i) => i < last && move.by === own);
  return view.moves.slice(own === "over" ? turnStart(view, last) : ownBefore + 1, last + 1);
}

/**
 * Whether one game is the other with no or more moves added.
 * @param {Spec} later
 * @param {Spec} earlier
 */
export function continues(later, earlier) {
  /** @param {Spec} g */
  const setup = (g) => [g.size, g.start, g.players, g.drawn, ...allColours.map((c) => g[c]), g.turn].join("/");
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
    [undefined, 2, 3, 4].includes(game.players) &&
    [game.moves, game.drawn ?? [], ...allColours.map((colour) => game[colour] ?? [])].every(isNames) &&
    typeof (game.start ?? "") === "string" &&
    coloursOf(game).includes(game.turn ?? "blue")
  );
}

/**
 * Whether stored data has the shape of a View.
 * @param {any} view
 * @returns {view is View}
 */
export function isView(view) {
  if (!isSpec(view?.game)) return false;
  const playing = coloursOf(view.game);
  /** @type {(move: any, i: number) => boolean} */
  const isMove = (move, i) => move?.line === view.game.moves[i] && playing.includes(move?.by) && isNames(move.boxes);
  return (
    view.game.size === `${view.cols}x${view.rows}` &&
    [view.cols, view.rows, ...playing.map((colour) => view.score?.[colour])].every(Number.isInteger) &&
    isNames(view.preset) &&
    view.presetBoxes instanceof Object &&
    Array.isArray(view.moves) &&
    view.moves.length === view.game.moves.length &&
    view.moves.every(isMove) &&
    (playing.includes(view.turn) || (view.turn === "over" && [...playing, "tie"].includes(view.winner)))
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
