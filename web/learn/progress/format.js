// The progress file.

/** @import { Source } from "../../lib/results.js" */
/** @import { Lesson, PuzzleItem } from "../../lib/wire.js" */
/** @import { Learning } from "./learning.js" */
/** @import { Mistakes } from "./mistakes.js" */
import { t } from "../../lib/messages.js";
import { cleanSources } from "../../lib/results.js";
import { today } from "../../lib/words.js";
import { cleanLearning } from "./learning.js";
import { cleanMistakes } from "./mistakes.js";
import { addDays } from "./streak.js";

/** @typedef {{tally: Source[], learning: Learning, mistakes: Mistakes}} Saved */
/** @typedef {{lessons: Lesson[], puzzles: PuzzleItem[]}} Course */

const [format, version] = ["dotsboxes-progress", 1];

/** Room for the fullest progress, even as UTF-16. */
export const maxMegabytes = 2;

/** @param {Saved} saved */
export function writeProgress({ tally, learning, mistakes }) {
  return `${JSON.stringify({ format, version, tally, learning, mistakes })}\n`;
}

/**
 * Throws a sentence for the reader if the text is no progress of a version that is known. Values that make no sense are
 * left out, and then `whole` is false.
 * @param {string} text
 * @param {Course} course
 * @returns {Saved & {whole: boolean}}
 */
export function readProgress(text, { lessons, puzzles }) {
  const data = parse(text);
  if (data?.format !== format) throw new Error(t("progress.file.wrong"));
  if (Number.isInteger(data.version) && data.version > version) throw new Error(t("progress.file.newer"));
  const { tally, learning, mistakes } = data;
  const lists = [tally, learning?.steps, learning?.solved, mistakes?.games, mistakes?.waiting];
  if (data.version !== version || !lists.every(Array.isArray)) throw new Error(t("progress.file.damaged"));

  const steps = lessons.flatMap(({ id, steps }) => steps.map((_, i) => `${id}/${i + 1}`));
  const known = new Set([...steps, ...puzzles.map(({ id }) => id)]);
  const learnt = cleanLearning(learning, (name) => known.has(name));
  const tomorrow = addDays(today(), 1);
  const saved = {
    tally: cleanSources(tally),
    learning: { ...learnt, days: learnt.days.filter((day) => day <= tomorrow) },
    mistakes: cleanMistakes(mistakes),
  };
  return { ...saved, whole: holds(saved, { tally, learning, mistakes }) };
}

/** @param {string} text */
function parse(text) {
  try {
    return JSON.parse(text);
  } catch {
    throw new Error(t(text.includes(format) ? "progress.file.damaged" : "progress.file.wrong"));
  }
}

/**
 * Whether all that was given has been kept.
 * @param {any} kept
 * @param {any} given
 * @returns {boolean}
 */
function holds(kept, given) {
  if (!(given instanceof Object && kept instanceof Object)) return kept === given;
  return Object.entries(given).every(([key, value]) => Object.hasOwn(kept, key) && holds(kept[key], value));
}
