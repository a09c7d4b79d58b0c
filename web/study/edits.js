// The editor's changes. Each makes a set-up from a view, and the `position` call says what follows from it.

/** @import { AnyColour, Colour, Spec, View } from "../lib/wire.js" */
import { around, cellOf, cellsOf, nameOf } from "../lib/lattice.js";
import { byColour, byPlayer, coloursOf } from "../lib/view.js";

/** @typedef {Spec & {drawn: string[]} & Record<AnyColour, string[]>} Setup */

/**
 * A view's last position, as a set-up with no moves.
 * @param {View} view
 * @returns {Setup}
 */
export function setupOf({ game, preset, moves, turn }) {
  /** @param {AnyColour} colour */
  const owned = (colour) => [
    ...(game[colour] ?? []),
    ...moves.flatMap(({ by, boxes }) => (by === colour ? boxes : [])),
  ];
  return {
    size: game.size,
    players: game.players,
    drawn: [...preset, ...game.moves],
    ...byPlayer(coloursOf(game), owned),
    turn: turn === "over" ? (game.turn ?? "blue") : turn,
    moves: [],
  };
}

/**
 * @param {Setup} setup
 * @param {(name: string) => boolean} keeps
 * @returns {Setup}
 */
function keeping(setup, keeps) {
  const owned = byPlayer(coloursOf(setup), (colour) => setup[colour].filter(keeps));
  return { ...setup, drawn: setup.drawn.filter(keeps), ...owned };
}

/**
 * Draws a line, or rubs it out along with the owners of the boxes beside it.
 * @param {View} view
 * @param {string} line
 */
export function toggleLine(view, line) {
  const setup = setupOf(view);
  if (!setup.drawn.includes(line)) return { ...setup, drawn: [...setup.drawn, line] };
  const gone = [line, ...around(cellOf(line)).map(nameOf)];
  return keeping(setup, (name) => !gone.includes(name));
}

/**
 * Hands a finished box on: from nobody to each player in turn, and to nobody again.
 * @param {View} view
 * @param {string} box
 */
export function nextOwner(view, box) {
  const setup = keeping(setupOf(view), (name) => name !== box);
  const playing = coloursOf(setup);
  const next = playing.at(["nobody", ...playing].indexOf(view.presetBoxes[box]));
  return next ? { ...setup, [next]: [...setup[next], box] } : setup;
}

/**
 * Gives some finished boxes to a player, whoever had them.
 * @param {Spec} game
 * @param {string[]} boxes
 * @param {Colour} owner
 * @returns {Spec}
 */
export function giveBoxes(game, boxes, owner) {
  const kept = byColour((colour) => (game[colour] ?? []).filter((box) => !boxes.includes(box)));
  return { ...game, ...kept, [owner]: [...kept[owner], ...boxes] };
}

/**
 * Changes the board, and keeps what fits of its bottom left corner.
 * @param {View} view
 * @param {{cols?: number, rows?: number}} size
 */
export function resize(view, { cols = view.cols, rows = view.rows }) {
  const names = new Set(cellsOf({ cols, rows }).map(nameOf));
  return { ...keeping(setupOf(view), (name) => names.has(name)), size: `${cols}x${rows}` };
}

/** @param {View} view */
export function clear(view) {
  return keeping(setupOf(view), () => false);
}
