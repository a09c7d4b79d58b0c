// What the coach draws on the board.

/** @import { Analysis, Hint, Structure, Verdict } from "../lib/wire.js" */
/** @import { Marks } from "../ui/board/marks.js" */
import { t } from "../lib/messages.js";
import { structureMarks } from "../ui/board/components.js";
import { merge } from "../ui/board/marks.js";
import { analysisMarks } from "./analysis.js";

/**
 * @param {{hint?: Hint, structure?: Structure, analysis?: Analysis[]}} answers
 * @returns {Marks}
 */
export function coachMarks({ hint, structure, analysis = [] }) {
  const marks = merge([structure ? structureMarks(structure) : {}, analysisMarks(analysis)]);
  if (hint) {
    const label = marks.labels[hint.line] ?? { text: "★", spoken: t("hint.mark") };
    marks.labels[hint.line] = { ...label, tone: "hint" };
    marks.lines[hint.line] = "hint";
  }
  return marks;
}

/**
 * @param {string} played
 * @param {Verdict | undefined} verdict
 * @returns {Marks}
 */
export function verdictMarks(played, verdict) {
  const better = verdict?.mistake?.better;
  if (better) {
    return {
      lines: { [played]: "bad", [better]: "good" },
      labels: {
        [played]: { text: "✗", tone: "bad", spoken: t("verdict.mark.mistake") },
        [better]: { text: "★", tone: "good", spoken: t("verdict.mark.better") },
      },
    };
  }
  const rival = verdict?.guess && verdict.guess.best.chance > verdict.guess.played.chance && verdict.guess.line;
  return {
    lines: { [played]: "info" },
    labels: {
      [played]: { text: verdict?.exact ? "✓" : "●", tone: "info", spoken: t("verdict.mark.played") },
      ...(rival && { [rival]: { text: "★?", tone: "good", estimate: true, spoken: t("verdict.mark.likely") } }),
    },
  };
}
