// The coach speaks of Blue and Red. The reader knows them as "you" and by name.

/** @import { Messages } from "../lib/catalogue.js" */
/** @import { Game } from "../lib/game.js" */
/** @import { Colour, Message } from "../lib/wire.js" */
import { called } from "../lib/game.js";
import { hasMessage, say } from "../lib/messages.js";
import { colours } from "../lib/view.js";

/**
 * What the coach says, with each side called by its name. A sentence about the reader has its own entry, `you.ID`.
 * @param {Pick<Game, "players" | "you">} game
 * @param {Message | Message[]} said
 */
export function sayIn(game, said) {
  return say([said].flat().map((message) => personal(game, message)));
}

/**
 * A sentence about one side, which stands in its argument `name`.
 * @param {Pick<Game, "players" | "you">} game
 * @param {Colour} colour
 * @param {keyof Messages | `verdict.cost.${string}`} kind
 * @param {Message["args"]} [args]
 */
export function sayOf(game, colour, kind, args) {
  return sayIn(game, { kind, args: { name: { kind: `colour.${colour}` }, ...args } });
}

/**
 * @param {Pick<Game, "players" | "you">} game
 * @param {Message} message
 * @returns {Message}
 */
function personal(game, { kind, args = {} }) {
  const named = { ...args };
  for (const [name, value] of Object.entries(args)) {
    if (typeof value !== "object") continue;
    const colour = colours.find((c) => !Array.isArray(value) && value.kind === `colour.${c}`);
    if (!colour) named[name] = sayIn(game, value);
    else if (colour !== game.you) named[name] = called(game, colour);
    else if (hasMessage(`you.${kind}`)) kind = `you.${kind}`;
  }
  return { kind, args: named };
}
