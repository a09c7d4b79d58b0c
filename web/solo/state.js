// A solo game as data: what is stored, and what can be read from it.

/** @import { Colour, Game, Level, Spec, View } from "../core/types.js" */
import { oneOf } from "../core/storage.js";
import { blankView, continues, isColour, isNames, isSpec, isView, other, turnStart } from "../core/view.js";
import { colourNames } from "../core/words.js";

/** @type {Record<Level, string>} */
export const levelNames = { easy: "Easy", hard: "Hard", expert: "Expert", master: "Master" };
export const levels = /** @type {Level[]} */ (Object.keys(levelNames));
export const opponentChoices = { ...levelNames, person: "Two players on this device" };

/** Master's strengths, from 1 up. */
export const strengthNames = [
  "Just above Expert",
  "Sees further",
  "Sees far",
  "Full strength",
  "Full strength, long thought",
];
const strengths = strengthNames.map((_, i) => i + 1);

export const maxNameLength = 24;

/**
 * @typedef {object} Players
 * @property {Level | "person"} opponent "person" is two people on one device.
 * @property {number} strength Master's.
 * @property {Colour} side The person's side against the computer.
 * @property {Record<Colour, string>} people The names of two people. Either may be empty.
 */

/**
 * @typedef {object} Progress
 * @property {string} id
 * @property {View} view Its `game` is the record. The rest is a copy, to show before the engine has answered.
 * @property {View} [undone] The game as far as it had gone before undo.
 * @property {string[]} pending Lines that were clicked, and that the engine has yet to confirm.
 * @property {Record<string, string>} drawnBy Who drew the lines from before the players last changed.
 * @property {string[]} help What the person was helped by, such as "undo" or "hint".
 */

/** @typedef {Players & Progress} SoloState */

/**
 * @param {Players} players
 * @param {View} view
 * @returns {SoloState}
 */
export function freshState({ opponent, strength, side, people }, view) {
  const id = Date.now().toString(36) + Math.random().toString(36).slice(2, 8);
  return { id, opponent, strength, side, people, view, pending: [], drawnBy: {}, help: [] };
}

/**
 * Makes a sound state of whatever was stored.
 * @param {any} data
 * @returns {SoloState}
 */
export function cleanState(data) {
  /** @param {unknown} name */
  const cleanName = (name) => (typeof name === "string" ? name.slice(0, maxNameLength) : "");
  /** @type {Players} */
  const players = {
    opponent: oneOf(data?.opponent, [...levels, /** @type {const} */ ("person")], "easy"),
    strength: oneOf(data?.strength, strengths, 4),
    side: isColour(data?.side) ? data.side : "blue",
    people: { blue: cleanName(data?.people?.blue), red: cleanName(data?.people?.red) },
  };
  if (!isSpec(data?.view?.game)) return freshState(players, blankView({ size: "5x5", moves: [] }));
  const state = freshState(players, isView(data.view) ? data.view : blankView(data.view.game));
  return {
    ...state,
    id: typeof data.id === "string" ? data.id : state.id,
    undone: isView(data.undone) && continues(data.undone.game, state.view.game) ? data.undone : undefined,
    pending: isNames(data.pending) ? data.pending : [],
    drawnBy: data.drawnBy instanceof Object && isNames(Object.values(data.drawnBy)) ? data.drawnBy : {},
    help: isNames(data.help) ? data.help : [],
  };
}

/**
 * @param {SoloState} state
 * @returns {Game}
 */
export function gameOf({ view, drawnBy, opponent, side, people }) {
  if (opponent === "person") {
    return { view, drawnBy, names: { blue: people.blue || colourNames.blue, red: people.red || colourNames.red } };
  }
  return { view, drawnBy, you: side, names: { ...colourNames, [side]: "You", [other(side)]: levelNames[opponent] } };
}

/**
 * Whether a colour is played by somebody at this device.
 * @param {Players} players
 * @param {Colour | "over"} colour
 */
export function isPerson({ opponent, side }, colour) {
  return colour !== "over" && (opponent === "person" || colour === side);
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
 * How many moves undo leaves: all before a person's latest turn. Undefined if there is none.
 * @param {SoloState} state
 */
export function undoPoint(state) {
  const last = state.view.moves.findLastIndex((move) => isPerson(state, move.by));
  return last < 0 ? undefined : turnStart(state.view, last);
}

/**
 * How many moves redo brings the game to: all before a person's next turn.
 * @param {SoloState} state
 * @param {View} undone
 */
export function redoPoint(state, { moves }) {
  const now = state.view.moves.length;
  const next = moves.findIndex((move, i) => i > now && move.by !== moves[i - 1].by && isPerson(state, move.by));
  return next < 0 ? moves.length : next;
}
