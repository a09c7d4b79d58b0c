// The replies of the coach's calls, as docs/coach.md describes them.

/** @import { Colour } from "../core/types.js" */

/**
 * @typedef {object} Structure
 * @property {{kind: "short" | "long" | "loop" | "ring" | "open", boxes: string[], lines: string[]}[]} links
 * @property {string[]} safe
 * @property {{fewest?: number, most: number}} safeMoves
 * @property {number} longChains
 * @property {number} merges
 * @property {number} loops
 * @property {Record<Colour, "even" | "odd">} wants
 * @property {number} price
 * @property {Record<string, number>} gives
 */

/** @typedef {{line: string, reason: string, exact: boolean, outlook?: string, play: string[]}} Hint */
/** @typedef {{chance: number, score: number}} Estimate */
/** @typedef {{exact?: Record<string, number>, estimates?: Record<string, Estimate>}} AnalysisReply */

/**
 * @typedef {object} Mistake
 * @property {string} kind
 * @property {string} title
 * @property {string} text
 * @property {number} cost
 * @property {string} better
 * @property {string[]} play
 * @property {string} outlookBefore
 * @property {string} outlookAfter
 */

/**
 * @typedef {object} Verdict
 * @property {number} number
 * @property {string} line
 * @property {Colour} by
 * @property {boolean} exact
 * @property {number} [before]
 * @property {number} [after]
 * @property {Mistake} [mistake]
 * @property {{line: string, best: Estimate, played: Estimate}} [guess]
 */

/** @typedef {{number?: number, exact: boolean, text: string}} Decider */
/** @typedef {{move?: Verdict, decider?: Decider}} ReviewReply */

export {};
