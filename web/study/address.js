// The addresses of the study board. Each ends in a source: the fields of a game's link, or "study/ID/MOVES" for a
// study kept in this browser, with the moves that lead to its cursor.

/** @import { Colour } from "../lib/wire.js" */
/** @import { ReviewPlace } from "../shell/types.js" */

/**
 * @param {string} id
 * @param {string[]} cursor
 */
export function studySource(id, cursor) {
  return `study/${id}/${cursor.join("")}`;
}

/** @param {string} source */
export function parseStudySource(source) {
  const [, id, moves] = /^study\/([^/]*)(?:\/(.*))?$/s.exec(source) ?? [];
  return id === undefined ? undefined : { id, cursor: moves?.split(/(?=[a-z])/) };
}

/**
 * @param {string} source
 * @param {ReviewPlace & {you?: Colour}} [review]
 */
export function routeOf(source, review) {
  if (!review) return parseStudySource(source) ? source : `record/${source}`;
  const { you, all, at } = review;
  return ["review", you, all && "all", at !== undefined && String(at + 1), source].filter(Boolean).join("/");
}
