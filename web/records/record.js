/** @import { App } from "../core/app.js" */
/** @import { Colour, Game } from "../core/types.js" */
import { colourNames } from "../core/words.js";

/**
 * What a record holds beside the game, as the `read` and `write` calls carry it.
 * @typedef {object} Details
 * @property {string} [blue]
 * @property {string} [red]
 * @property {string} [event]
 * @property {string} [date]
 * @property {Colour | "tie"} [awarded] The result of a game that ended before its last line.
 * @property {{name: string, value: string}[]} [other]
 * @property {Record<number, string>} [comments] By how many moves stand before them.
 */

/**
 * A game and what is known about it. Notes tell what was assumed in reading it.
 * @typedef {Game & {details: Details, notes?: string[]}} GameRecord
 */

/**
 * @param {Game} game
 * @returns {GameRecord}
 */
export function recordOf({ view, names, you, awarded }) {
  // "You" would be wrong for whoever is sent the game.
  /** @param {Colour} colour */
  const name = (colour) => (["You", colourNames[colour]].includes(names[colour]) ? undefined : names[colour]);
  return { view, names, you, details: { blue: name("blue"), red: name("red"), awarded } };
}

/**
 * @param {App} app
 * @param {Blob} source A game in any known format.
 * @param {{size?: string, signal: AbortSignal, patient?: boolean}} options
 * @returns {Promise<GameRecord>}
 */
export async function read(app, source, { size, ...options }) {
  const limit = 1 << 20;
  if (source.size > limit) throw new Error("too large: the limit for a game is 1 MB");
  const bytes = new Uint8Array(await source.arrayBuffer());
  const data = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
  const { view, details, notes } = await app.api.call("read", { data, size }, options);
  const names = { blue: details.blue?.trim() || colourNames.blue, red: details.red?.trim() || colourNames.red };
  return { view, names, details, notes };
}

/**
 * @param {App} app
 * @param {GameRecord} record
 * @param {"record" | "moves" | "svg" | "link"} format
 * @param {AbortSignal} [signal]
 * @returns {Promise<string>}
 */
export async function write(app, { view, details }, format, signal) {
  return (await app.api.call("write", { game: view.game, details, format }, { signal })).text;
}

/**
 * The result of a game that ended before its last line.
 * @param {Pick<Game, "names" | "you">} game
 * @param {Colour | "tie"} awarded
 */
export function earlyResult({ names, you }, awarded) {
  if (awarded === "tie") return "Ended early in a tie";
  return `Ended early: ${awarded === you ? "you win" : `${names[awarded]} wins`}`;
}

// A longer link, which takes pages of comments, is not put in the address bar.
const longestRoute = 8000;

/**
 * Keeps a game in the address bar, as "#NAME/" and the fields of its link, so that a reload finds it again.
 * That is only a convenience, so nothing is said if it fails.
 * @param {App} app
 * @param {string} name
 * @param {GameRecord} record
 * @param {AbortSignal} signal Must abort when the present mode ends.
 */
export async function keepInAddress(app, name, record, signal) {
  const { mode } = app;
  try {
    const link = await write(app, record, "link", signal);
    if (link.length > longestRoute) return;
    mode.route = link.replace("#record", name);
    app.routes.show(mode.route);
  } catch {
    // The game is still on the board.
  }
}
