/** @import { Game } from "../lib/game.js" */
/** @import { Level, Spec, View } from "../lib/wire.js" */
/** @import { Home } from "../shell/types.js" */

/**
 * What this feature needs of the solo game.
 * @typedef {object} SoloGame
 * @property {{id: string, view: View, opponent: string, seats?: unknown}} state
 * @property {Game} game
 * @property {(game: Spec, players?: {opponent: Level | "person", side: "blue"}) => Promise<void>} start
 * @property {() => unknown} startAgain
 * @property {Home["scene"]} scene
 * @property {(line: string) => void} onLine
 * @property {() => void} pause
 * @property {() => void} resume
 */

export {};
