// The coach speaks of Blue and Red. The reader knows them as "you" and by name.

/** @import { Game } from "../lib/game.js" */
/** @import { Colour, Message } from "../lib/wire.js" */
import { called } from "../lib/game.js";
import { hasMessage, say } from "../lib/messages.js";
import { colours } from "../lib/view.js";

/**
 * A side, as an argument for `sayIn`.
 * @param {Colour} colour
 * @returns {Message}
 */
export function side(colour) {
  return { kind: `colour.${colour}` };
}

/**
 * What the coach says, with each side called by its name. A sentence about the reader has its own entry, `you.ID`.
 * @param {Pick<Game, "players" | "you">} game
 * @param {Message | Message[]} said
 */
export function sayIn(game, said) {
  return say([said].flat().map((message) => personal(game, message)));
}

/**
 * @param {Pick<Game, "players" | "you">} game
 * @param {Message} message
 * @returns {Message}
 */
function personal(game, { kind, args = {} }) {
  const named = { ...args };
  for (const [name, value] of Object.entries(args)) {
    const colour = colours.find((c) => side(c).kind === /** @type {Message} */ (value).kind);
    if (colour && colour !== game.you) named[name] = called(game, colour);
    else if (colour && hasMessage(`you.${kind}`)) kind = `you.${kind}`;
  }
  return { kind, args: named };
}
