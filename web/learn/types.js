// The replies of the calls that lessons and puzzles make.

/** @import { View } from "../core/types.js" */

/**
 * One board of a lesson. It is a question if it has choices.
 * @typedef {object} Step
 * @property {View} view
 * @property {string} task
 * @property {string} praise
 * @property {string[]} marked The lines that the task points at.
 * @property {boolean} guided Show the clue at every move.
 * @property {boolean} structure Show the chains and loops.
 * @property {string[]} [choices]
 * @property {string} [answer]
 * @property {string} [help] For after a wrong choice.
 */

/** @typedef {{id: string, title: string, rule: string, steps: Step[]}} Lesson */

/** @typedef {{id: string, title: string, lesson: string}} Theme */
/** @typedef {{id: string, theme: string, level: number}} PuzzleItem */
/** @typedef {PuzzleItem & {view: View}} Puzzle */
/** @typedef {{themes: Theme[], puzzles: PuzzleItem[], daily: string}} Catalogue */

/**
 * Names an exercise to the `attempt` and `clue` calls.
 * @typedef {{lesson: string, step: number} | {puzzle: string}} Subject
 */

/**
 * The answer to a line. The view goes on to Red's reply, or to what a wrong line costs.
 * @typedef {{right: boolean, done: boolean, text: string, view: View}} Verdict
 */

/** @typedef {{lines: string[], text: string}} Clue */

export {};
