// What lessons and puzzles draw on the board.

/** @import { Structure } from "../lib/wire.js" */
/** @import { Marks } from "../ui/board/marks.js" */
import { t } from "../lib/messages.js";
import { structureMarks } from "../ui/board/components.js";
import { merge } from "../ui/board/marks.js";

/**
 * @param {string} line
 * @returns {Marks}
 */
export function wrongMarks(line) {
  return { lines: { [line]: "bad" }, labels: { [line]: { text: "?", tone: "bad", spoken: t("exercise.mark.wrong") } } };
}

/**
 * @param {string[]} clued The right lines.
 * @param {Structure} [structure]
 * @returns {Marks}
 */
export function clueMarks(clued, structure) {
  // Among marked safe lines, colour alone must not be what tells the clue apart.
  const starred = structure?.safe.length ? clued : [];
  const stars = starred.map((line) => [line, { text: "★", tone: "hint", spoken: t("exercise.mark.clue") }]);
  return merge([
    structure ? structureMarks(structure) : {},
    { lines: pointAt(clued), labels: Object.fromEntries(stars) },
  ]);
}

/**
 * The lines that a question is about, and the chains once it has been answered.
 * @param {string[]} marked
 * @param {Structure} [structure]
 * @returns {Marks}
 */
export function questionMarks(marked, structure) {
  return { ...(structure && structureMarks(structure)), lines: pointAt(marked) };
}

/**
 * @param {string[]} lines
 * @returns {Marks["lines"]}
 */
function pointAt(lines) {
  return Object.fromEntries(lines.map((line) => [line, "hint"]));
}
