// The final score after every free line, on the board and in words.

/** @import { Analysis, Colour, Estimate, View } from "../lib/wire.js" */
/** @import { Label, Marks, Tone } from "../ui/board/marks.js" */
/** @import { Inquiry } from "./inquiry.js" */
import { playerName } from "../lib/game.js";
import { listOf, sentences, t } from "../lib/messages.js";
import { h, smallPrint } from "../ui/dom.js";
import { forecast, percent, signed, tagged } from "./parts.js";

/**
 * What the replies so far add up to, the best lines first. A line is in one list only.
 * @param {Analysis[]} replies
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
 * @param {Analysis[]} replies
 * @returns {Marks}
 */
export function analysisMarks(replies) {
  const { proved, guessed } = values(replies);
  /** @type {Record<string, Label>} */
  const labels = {};
  for (const [line, score] of proved) {
    const text = signed(score);
    labels[line] = { text, tone: toneOf(score), spoken: t("analysis.mark.proved", { score: text }) };
  }
  for (const [line, { score }] of guessed) {
    const text = signed(score, 1);
    const spoken = t("analysis.mark.estimate", { score: text });
    labels[line] = { text, tone: toneOf(Math.round(score)), estimate: true, spoken };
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
 * @param {Inquiry<"analysis">} inquiry
 * @param {View} view
 * @param {Colour} mover
 */
export function analysisWords({ replies, busy }, view, mover) {
  const { proved, guessed } = values(replies);
  const free = 2 * view.cols * view.rows + view.cols + view.rows - view.preset.length - view.moves.length;
  const name = playerName(mover);
  const meaning = t("analysis.meaning", { name });
  if (proved.length === free) {
    const best = proved.filter(([, score]) => score === proved[0][1]).map(([line]) => line);
    return [
      h("p", {}, tagged("proved", sentences(forecast(view, mover, proved[0][1]), bestInWords(best, free)))),
      smallPrint(meaning),
    ];
  }
  const progress = sentences(
    t(busy ? "analysis.busy" : "analysis.stopped"),
    t("analysis.progress", { proved: proved.length, count: free }),
    meaning,
    guessed.length > 0 && t("analysis.dashed"),
  );
  const [[line, margin] = ["", 0], [guess, estimate] = []] = [proved[0], guessed[0]];
  const chance = guess && estimate && t("analysis.chance", { line: guess, name, chance: percent(estimate.chance) });
  const lead =
    margin > 0 ? tagged("proved", forecast(view, mover, margin, line)) : chance && tagged("estimate", chance);
  return [lead && h("p", {}, lead), smallPrint(progress)];
}

/**
 * @param {string[]} best
 * @param {number} free
 */
function bestInWords(best, free) {
  if (best.length === free && free > 1) return t("analysis.best.all");
  if (best.length <= 6) return t("analysis.best", { lines: listOf(best) });
  return t("analysis.best.more", { lines: listOf(best.slice(0, 5)), count: best.length - 5 });
}
