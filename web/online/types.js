// What the server says of a match. docs/http-api.md describes each field.

/** @import { Colour, View } from "../core/types.js" */

/** @typedef {{name: string, seated: boolean, present: boolean, wins: number}} Player */
/** @typedef {{minutes: number, increment: number}} TimeControl */
/** @typedef {TimeControl & Record<Colour, number> & {running: Colour | "nobody"}} Clock */

/**
 * @typedef {object} State
 * @property {number} version
 * @property {"waiting" | "playing" | "over" | "expired"} status
 * @property {Colour | "nobody"} you
 * @property {Player} blue
 * @property {Player} red
 * @property {number} spectators
 * @property {number} round
 * @property {number} ties
 * @property {Clock} [clock]
 * @property {{kind: "takeback" | "rematch", by: Colour, declined?: boolean}} [offer]
 * @property {{winner: Colour | "tie", reason: "boxes" | "resignation" | "time"}} [result]
 * @property {View} view
 */

/** @typedef {Record<Colour, boolean> & {spectators: number}} Presence */
/** @typedef {{private: boolean, canOpen: boolean, url?: string}} Reach */

export {};
