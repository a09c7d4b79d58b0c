// What lessons and puzzles draw on the board.

/** @import { Structure } from "../lib/wire.js" */
/** @import { Marks, Tone } from "../ui/board/marks.js" */
import { t } from "../lib/messages.js";
import { structureMarks } from "../ui/board/components.js";
import { merge } from "../ui/board/marks.js";

/**
 * @param {string} line
 * @returns {Marks}
 */
export function wrongMarks(line) {
  return { lines: { [line]: "mistake" }, labels: { [line]: { spoken: t("exercise.mark.wrong") } } };
}

/**
 * @param {string} line
 * @returns {Marks}
 */
export function rightMarks(line) {
  return { lines: { [line]: "right" }, labels: { [line]: { spoken: t("verdict.mark.played") } } };
}

/**
 * @param {string[]} clued The right lines.
 * @param {Structure} [structure]
 * @returns {Marks}
 */
export function clueMarks(clued, structure) {
  return merge([structure ? structureMarks(structure) : {}, { lines: toned(clued, "best") }]);
}

/**
 * The lines that a question is about, and the chains once it has been answered.
 * @param {string[]} marked
 * @param {Structure} [structure]
 * @returns {Marks}
 */
export function questionMarks(marked, structure) {
  return { ...(structure && structureMarks(structure)), lines: toned(marked, "marked") };
}

/**
 * @param {string[]} lines
 * @param {Tone} tone
 */
export function toned(lines, tone) {
  return Object.fromEntries(lines.map((line) => [line, tone]));
}
