/** @import { View } from "../lib/wire.js" */

/**
 * Puts back the moves that a class's news leaves out of a game.
 * @template {{view: View, known?: number}} Game
 * @param {Game} game
 * @param {{view: View}} [before] The last news of the same game.
 * @returns {Game}
 */
export function withKnownMoves(game, before) {
  const { view, known = 0 } = game;
  const moves = [...(before?.view.moves.slice(0, known) ?? []), ...view.moves];
  return { ...game, view: { ...view, moves, game: { ...view.game, moves: moves.map(({ line }) => line) } } };
}
