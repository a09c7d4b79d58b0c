// The final score after every free line, on the board and in words.

/** @import { Colour, Label, Marks, Tone, View } from "../core/types.js" */
/** @import { Inquiry } from "./inquiry.js" */
/** @import { AnalysisReply, Estimate } from "./types.js" */
import { h } from "../core/dom.js";
import { colourNames } from "../core/words.js";
import { percent, resultInWords, signed, sureness } from "./parts.js";

/**
 * What the replies so far add up to, the best lines first. A line is in one list only.
 * @param {AnalysisReply[]} replies
 */
function values(replies) {
  /** @type {Record<string, number>} */
  const exact = Object.assign({}, ...replies.map((reply) => reply.exact));
  /** @type {Record<string, Estimate>} */
  const estimates = Object.assign({}, ...replies.map((reply) => reply.estimates));
  return {
    proved: Object.entries(exact).sort(([a, x], [b, y]) => y - x || a.localeCompare(b, "en", { numeric: true })),
    guessed: Object.entries(estimates)
      .filter(([line]) => !(line in exact))
      .sort(([, x], [, y]) => y.chance - x.chance),
  };
}

/**
 * @param {number} margin
 * @returns {Tone}
 */
function toneOf(margin) {
  return margin > 0 ? "good" : margin < 0 ? "bad" : "plain";
}

/**
 * @param {AnalysisReply[]} replies
 * @returns {Marks}
 */
export function analysisMarks(replies) {
  const { proved, guessed } = values(replies);
  /** @type {Record<string, Label>} */
  const labels = {};
  for (const [line, score] of proved) {
    labels[line] = { text: signed(score), tone: toneOf(score), spoken: `proved ${signed(score)}` };
  }
  for (const [line, { score }] of guessed) {
    const text = signed(score, 1);
    labels[line] = { text, tone: toneOf(Math.round(score)), estimate: true, spoken: `about ${text}` };
  }
  const best = leaders(proved, guessed);
  // An estimate's label is wide enough to hide the halo.
  for (const line of best) if (labels[line].estimate) labels[line].tone = "hint";
  return { labels, lines: Object.fromEntries(best.map((line) => [line, "hint"])) };
}

/**
 * The lines to point out: the best of those proved, unless a line that is not proved may yet do better by winning.
 * @param {[string, number][]} proved
 * @param {[string, Estimate][]} guessed
 */
function leaders(proved, guessed) {
  if (guessed.length > 0 && !(proved[0]?.[1] > 0)) return [guessed[0][0]];
  const best = proved.filter(([, score]) => score === proved[0][1]).map(([line]) => line);
  return guessed.length === 0 && best.length === proved.length ? [] : best;
}

/**
 * @param {Inquiry<AnalysisReply>} inquiry
 * @param {View} view
 * @param {Colour} mover
 */
export function analysisWords({ replies, busy }, view, mover) {
  const { proved, guessed } = values(replies);
  const free = 2 * view.cols * view.rows + view.cols + view.rows - view.preset.length - view.moves.length;
  const meaning = `Each number is ${colourNames[mover]}’s lead at the end of the game.`;
  if (proved.length === free) {
    const best = proved.filter(([, score]) => score === proved[0][1]).map(([line]) => line);
    const lines = best.length === free && free > 1 ? "Every line is as good" : `Best: ${some(best)}`;
    return [
      h("p", {}, sureness(true), ` With best play ${resultInWords(view, mover, proved[0][1])}. ${lines}.`),
      h("p", { class: "hint" }, meaning),
    ];
  }
  const state = `${busy ? "Thinking…" : "That is as far as I can see."} ${proved.length} of ${free} lines proved.`;
  return [
    proved[0]?.[1] > 0
      ? h("p", {}, sureness(true), ` After ${proved[0][0]}, ${resultInWords(view, mover, proved[0][1])}.`)
      : guessed.length > 0 && h("p", {}, sureness(false), guessWords(guessed[0], mover)),
    h("p", { class: "hint" }, `${state} ${meaning}${guessed.length > 0 ? " The dashed ones are guesses." : ""}`),
  ];
}

/**
 * @param {[string, Estimate]} guess
 * @param {Colour} mover
 */
function guessWords([line, { chance }], mover) {
  return ` After ${line}, ${colourNames[mover]}’s chance is about ${percent(chance)}.`;
}

/** @param {string[]} lines */
function some(lines) {
  return lines.length > 6 ? `${lines.slice(0, 5).join(", ")} and ${lines.length - 5} more` : lines.join(", ");
}
