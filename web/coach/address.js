// The address of a review: "#review/", whose game it is, the move that is shown, and the fields of the game's link.

/** @import { Api } from "../lib/api.js" */
/** @import { Game } from "../lib/game.js" */
/** @import { Colour } from "../lib/wire.js" */
import { isColour } from "../lib/view.js";
import { recordOf, write } from "../shell/record.js";

/**
 * @typedef {object} Address
 * @property {string} fields
 * @property {Colour} [you]
 * @property {boolean} [all] Every move is listed, and not just your worst.
 * @property {number} [at] The index of the move that is shown.
 */

/** @param {Address} address */
export function routeOf({ fields, you, all, at }) {
  return ["review", you, all && "all", at !== undefined && String(at + 1), fields].filter(Boolean).join("/");
}

/**
 * @param {Api} api
 * @param {Game} game
 * @returns {Promise<Address>}
 */
export async function addressOf(api, game) {
  const record = recordOf(game);
  // Comments may run to pages, and a review does not show them.
  const link = await write(api, { ...record, details: { ...record.details, comments: undefined } }, "link");
  return { fields: link.slice("#record/".length), you: game.you };
}

/**
 * @param {string} rest What follows "#review/".
 * @returns {Address}
 */
export function parseAddress(rest) {
  const [, you, all, number, fields = ""] = /^(?:(blue|red)\/)?(all\/)?(?:([1-9]\d*)\/)?(.*)$/s.exec(rest) ?? [];
  return {
    fields,
    you: isColour(you) ? you : undefined,
    all: Boolean(all),
    at: number ? Number(number) - 1 : undefined,
  };
}
