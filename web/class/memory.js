// What this browser remembers of classes: codes and secrets, and never a name.

import { t } from "../lib/messages.js";
import { itemsOf, Stored } from "../lib/storage.js";
import { isSecret } from "../online/secret.js";
import { notify } from "../ui/notices.js";

/**
 * @typedef {object} Place
 * @property {string} code
 * @property {"teacher" | "pupil"} role
 * @property {string} secret
 * @property {number} since
 * @property {number} expires When the class would be deleted, as last heard.
 */

/**
 * The class that a tab attends. Its own secret lets two pupils share a browser.
 * @typedef {object} Tab
 * @property {string} code
 * @property {string} secret
 * @property {boolean} [left]
 * @property {{table: number, version: number, line: string}} [move] A line that awaits the server's word.
 */

/** @param {any} data */
const isTicket = (data) => typeof data?.code === "string" && isSecret(data.secret);

/** @param {any} data */
const isPlace = (data) =>
  isTicket(data) && ["teacher", "pupil"].includes(data.role) && [data.since, data.expires].every(Number.isFinite);

/** The latest first. @type {Stored<Place[]>} */
export const classes = new Stored("classes", 1, (data) => itemsOf(data).filter(isPlace));

/** @type {Stored<Tab | undefined>} */
export const tab = new Stored("class", 1, (data) => (isTicket(data) ? data : undefined), { area: "sessionStorage" });

/**
 * @param {string} code
 * @param {Place["role"]} role
 */
export function placeIn(code, role) {
  return classes.read().find((place) => place.code === code && place.role === role);
}

/**
 * @param {Pick<Place, "code" | "role" | "secret">} place
 * @param {string} [expires]
 */
export function remember(place, expires) {
  const old = placeIn(place.code, place.role);
  const next = { ...place, since: old?.since ?? Date.now(), expires: expires ? Date.parse(expires) : 0 };
  if (old?.secret === next.secret && old.expires === next.expires) return;
  const lasts = classes.update((all) => [next, ...without(all, place)].sort((a, b) => b.since - a.since));
  if (!old && !lasts) notify(t(`class.no-storage.${place.role}`), { sticky: true });
}

/** @param {Pick<Place, "code" | "role">} place */
export function forget(place) {
  classes.update((all) => without(all, place));
}

/**
 * Forgets a class that the server does not have. Before its time, the server may only be using another data folder.
 * @param {Pick<Place, "code" | "role">} place
 * @param {boolean} seen Whether it was seen to be deleted.
 */
export function forgetMissing(place, seen) {
  if (seen || (placeIn(place.code, place.role)?.expires ?? Infinity) < Date.now()) forget(place);
}

/**
 * @param {Place[]} all
 * @param {Pick<Place, "code" | "role">} place
 */
function without(all, { code, role }) {
  return all.filter((place) => place.code !== code || place.role !== role);
}
