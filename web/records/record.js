/** @import { App } from "../core/app.js" */
/** @import { Colour, Details, Game } from "../core/types.js" */
import { oneOf } from "../core/storage.js";
import { colourNames, credits } from "../core/words.js";

/**
 * A game and what is known about it. Notes tell what was assumed in reading it.
 * @typedef {Game & {details: Details, notes?: string[]}} GameRecord
 */

/** The header that says why a game ended early. */
const termination = "Termination";

/** @param {unknown} value */
export function cleanReason(value) {
  return oneOf(value, /** @type {const} */ (["time", "resignation"]), undefined);
}

/**
 * @param {Game} game
 * @returns {GameRecord}
 */
export function recordOf({ view, names, you, drawnBy, awarded, reason, details }) {
  const game = { view, names, you, drawnBy, awarded, reason };
  const credited = credits(game);
  /** @param {Colour} colour */
  const name = (colour) => {
    // To whoever is sent the game, the person at this device is not "You".
    const unnamed = names[colour] === "You" ? colour === you : credited[colour] === colourNames[colour];
    return unnamed ? undefined : credited[colour];
  };
  const other = reason && [{ name: termination, value: reason }];
  return { ...game, details: details ?? { blue: name("blue"), red: name("red"), awarded, other } };
}

/**
 * The details for a position other than the one in which the game ended.
 * @param {Details} details
 * @returns {Details}
 */
export function withoutResult(details) {
  return { ...details, awarded: undefined, other: details.other?.filter(({ name }) => name !== termination) };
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
  /** @type {Pick<GameRecord, "view" | "details" | "notes">} */
  const { view, details, notes } = await app.api.call("read", { data, size }, options);
  const reason = cleanReason(details.other?.find(({ name }) => name === termination)?.value);
  const names = { blue: details.blue?.trim() || colourNames.blue, red: details.red?.trim() || colourNames.red };
  // An empty date keeps Save from giving it today's.
  return { view, names, awarded: details.awarded, reason, details: { date: "", ...details }, notes };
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
