// A solo game as data: what is stored, and what can be read from it.

/** @import { Game, Player } from "../lib/game.js" */
/** @import { Spec, View } from "../lib/wire.js" */
/** @import { Players } from "./players.js" */
import { cleanPlayer } from "../lib/game.js";
import { MoveTree } from "../lib/tree.js";
import { blankView, continues, isNames, isSpec, isView } from "../lib/view.js";
import { cleanPlayers, isBot, isPerson, lineUp, seatsFor } from "./players.js";

/**
 * @typedef {object} Progress
 * @property {string} id
 * @property {View} view Its `game` is the record. The rest is a copy, to show before the engine has answered.
 * @property {View} [undone] The game as far as it had gone before undo.
 * @property {string[]} pending Lines that were clicked, and that the engine has yet to confirm.
 * @property {Record<string, Player>} drawnBy Who drew the lines from before the players last changed.
 * @property {string[]} help What the person was helped by, such as "undo" or "hint".
 */

/** @typedef {Players & Progress} SoloState */

/**
 * @param {Players} players
 * @param {View} view
 * @returns {SoloState}
 */
export function freshState({ opponent, strength, side, people, seats }, view) {
  const id = Date.now().toString(36) + Math.random().toString(36).slice(2, 8);
  return {
    id,
    opponent,
    strength,
    side,
    people,
    seats: seatsFor(seats, view.game),
    view,
    pending: [],
    drawnBy: {},
    help: [],
  };
}

/**
 * Makes a sound state of whatever was stored.
 * @param {any} data
 * @returns {SoloState}
 */
export function cleanState(data) {
  const players = cleanPlayers(data);
  if (!isSpec(data?.view?.game)) return freshState(players, blankView());
  const state = freshState(players, isView(data.view) ? data.view : blankView(data.view.game));
  return {
    ...state,
    id: typeof data.id === "string" ? data.id : state.id,
    undone: isView(data.undone) && continues(data.undone.game, state.view.game) ? data.undone : undefined,
    pending: isNames(data.pending) ? data.pending : [],
    drawnBy: Object.fromEntries(Object.entries(data.drawnBy ?? {}).map(([line, by]) => [line, cleanPlayer(by)])),
    help: isNames(data.help) ? data.help : [],
  };
}

/**
 * @param {SoloState} state
 * @returns {Game}
 */
export function gameOf(state) {
  return { view: state.view, drawnBy: state.drawnBy, ...lineUp(state) };
}

/**
 * The version in which to store games. The second adds seats and bots, which a tab that knows only the first would drop.
 * @param {SoloState[]} states
 */
export function versionFor(...states) {
  return states.some(({ seats, opponent }) => seats || isBot(opponent)) ? 2 : 1;
}

/**
 * Whether the game starts from a position that somebody set up.
 * @param {Spec} game
 */
export function isSetUp(game) {
  return Boolean(game.drawn?.length);
}

/**
 * Whether starting anew would lose something.
 * @param {SoloState} state
 */
export function isUnfinished(state) {
  const { view, undone } = state;
  const begun = isSetUp(view.game) || (undone ?? view).moves.some((move) => isPerson(state, move.by));
  return begun && view.turn !== "over";
}

/**
 * The game with what has been undone of it ahead of the cursor.
 * @param {SoloState} state
 */
export function treeOf({ view, undone }) {
  return new MoveTree(undone ?? view, view.game.moves.length);
}

/**
 * A state once its tree has been changed. Only the cursor's path is stored.
 * @param {SoloState} state
 * @param {(tree: MoveTree) => void} change
 * @returns {SoloState}
 */
export function withTree(state, change) {
  const tree = treeOf(state);
  change(tree);
  return { ...state, view: tree.view, undone: tree.at < tree.end.moves.length ? tree.end : undefined };
}

/**
 * @param {SoloState} state
 * @param {string} by
 */
export function helped(state, by) {
  return { ...state, help: [...new Set([...state.help, by])] };
}
