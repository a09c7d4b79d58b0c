/** @import { Api } from "../lib/api.js" */
/** @import { Game } from "../lib/game.js" */
/** @import { Assumed, Calls, Details, VariationView } from "../lib/wire.js" */
/** @import { Modes } from "./modes.js" */
import { isAbort, messageOf } from "../lib/async.js";
import { maxRecordBytes } from "../lib/constants.js";
import { credits, isNamed, playerName } from "../lib/game.js";
import { saySentence, sentences, t } from "../lib/messages.js";
import { oneOf } from "../lib/storage.js";
import { allColours, byPlayer, coloursOf, isColour } from "../lib/view.js";
import { nextAction, notify } from "../ui/notices.js";

/**
 * A game and what is known about it. Notes tell what was assumed in reading it.
 * @typedef {Game & {details: Details, variations?: VariationView[], notes?: string[], assumed?: Assumed}} GameRecord
 */

/** The header that says why a game ended early. */
const termination = "Termination";

/** @param {unknown} value */
function cleanReason(value) {
  return oneOf(value, /** @type {const} */ (["time", "resignation", "teacher"]), undefined);
}

/**
 * The reader's side and any early result, made sound from whatever a stored game holds.
 * @param {any} data
 * @returns {Pick<Game, "you" | "awarded" | "reason">}
 */
export function cleanSideAndResult({ you, awarded, reason }) {
  return {
    you: isColour(you) ? you : undefined,
    awarded: oneOf(awarded, [...allColours, /** @type {const} */ ("tie")], undefined),
    reason: cleanReason(reason),
  };
}

/**
 * @param {Game} game
 * @returns {GameRecord}
 */
export function recordOf({ view, players, you, drawnBy, awarded, reason, details }) {
  const game = { view, players, you, drawnBy, awarded, reason };
  const credited = credits(game);
  // To whoever is sent the game, the person at this device is not "You".
  const names = byPlayer(coloursOf(view.game), (colour) =>
    isNamed(colour, credited[colour]) ? playerName(colour, credited[colour]) : undefined,
  );
  const other = reason && [{ name: termination, value: reason }];
  return { ...game, details: details ?? { ...names, awarded, other } };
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
 * @param {Api} api
 * @param {Blob} source A game in any known format.
 * @param {{size?: string, signal?: AbortSignal, patient?: boolean}} options
 * @returns {Promise<GameRecord>}
 */
export async function read(api, source, { size, ...options }) {
  const reply = await api.call("read", { data: await base64(source), size }, options);
  const { view, details, variations, assumed, says } = reply;
  const reason = cleanReason(details.other?.find(({ name }) => name === termination)?.value);
  const players = byPlayer(coloursOf(view.game), (colour) => ({ name: details[colour]?.trim() }));
  const notes = says.map(saySentence);
  // An empty date keeps Save from giving it today's.
  return {
    view,
    players,
    awarded: details.awarded,
    reason,
    details: { date: "", ...details },
    variations,
    notes,
    assumed,
  };
}

/**
 * The games of a file that may hold several.
 * @param {Api} api
 * @param {Blob} source
 * @param {{size?: string, signal?: AbortSignal}} options
 */
export async function list(api, source, { size, signal }) {
  return (await api.call("list", { data: await base64(source), size }, { signal })).games;
}

/** @param {Blob} source */
async function base64(source) {
  const tooLarge = { kind: "record.too-large", args: { size: maxRecordBytes >> 20 } };
  if (source.size > maxRecordBytes) throw new Error(saySentence(tooLarge));
  const bytes = new Uint8Array(await source.arrayBuffer());
  return btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
}

/**
 * @param {Api} api
 * @param {GameRecord} record
 * @param {Calls["write"]["request"]["format"]} format
 * @param {AbortSignal} [signal]
 */
export async function write(api, { view, details }, format, signal) {
  return (await api.call("write", { game: view.game, details, format }, { signal })).text;
}

// A longer link, which takes pages of comments, is not put in the address bar.
const longestRoute = 8000;

/**
 * The fields of a game's link, if they are short enough for the address bar.
 * @param {Api} api
 * @param {GameRecord} record
 * @param {AbortSignal} [signal]
 */
export async function linkFields(api, record, signal) {
  if (JSON.stringify(record.details.comments ?? "").length > longestRoute) return undefined;
  const link = await write(api, record, "link", signal);
  return link.length > longestRoute ? undefined : link.slice("#record/".length);
}

/**
 * Reads the game in the address bar and has it shown, or says why it cannot be.
 * @param {{api: Api, modes: Modes}} needs
 * @param {string} fields Those of a game's link.
 * @param {(record: GameRecord) => unknown} show Not called if the address has changed meanwhile.
 * @param {AbortSignal} [signal]
 */
export async function openLink({ api, modes }, fields, show, signal) {
  const { hash } = location;
  try {
    const record = await read(api, new Blob([`#record/${fields}`]), { signal, patient: true });
    if (location.hash === hash) await show(record);
  } catch (error) {
    if (isAbort(error) || location.hash !== hash) return;
    modes.leave();
    notify(sentences(t("open.bad-link"), messageOf(error)), { sticky: true, until: nextAction() });
  }
}

/** @param {string} rest What follows "#review/". */
export function parseReview(rest) {
  const [, you, all, number, source = ""] = /^(?:(blue|red)\/)?(all\/)?(?:([1-9]\d*)\/)?(.*)$/s.exec(rest) ?? [];
  const place = { all: Boolean(all), at: number ? Number(number) - 1 : undefined };
  return { source, you: isColour(you) ? you : undefined, place };
}
