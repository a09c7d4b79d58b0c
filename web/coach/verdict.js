// The verdict on one move, in words and on the board.

/** @import { Mistake, Verdict, View } from "../lib/wire.js" */
/** @import { Child } from "../ui/dom.js" */
import { playerName } from "../lib/game.js";
import { say, sentences, t } from "../lib/messages.js";
import { h, smallPrint } from "../ui/dom.js";
import { bestPlay, forecast, outlook, percent, tagged } from "./parts.js";

/** @param {Mistake} mistake */
function titleOf({ kind }) {
  return t("sentence", { text: t(`mistake.${kind}`) });
}

/** @param {Verdict} verdict */
export function verdictInBrief({ exact, mistake }) {
  if (!mistake) return t(exact ? "verdict.best" : "verdict.unproved");
  return sentences(titleOf(mistake), say(mistake.says), t("verdict.better", { line: mistake.better }));
}

/**
 * @param {Verdict} verdict
 * @param {View} view
 * @param {boolean} [decisive]
 * @returns {Child[]}
 */
export function verdictWords({ line, by, before = 0, after, mistake, guess }, view, decisive) {
  const name = playerName(by);
  /** @param {Child[]} words */
  const finding = (...words) => h("p", {}, h("b", { class: by }, t("verdict.move", { name, line })), " ", ...words);
  if (mistake) {
    const [best, played] = [outlook(view, before), outlook(view, after ?? 0)];
    const args = { name, line, better: mistake.better, best: best.score, played: played.score };
    return [
      finding(h("b", {}, titleOf(mistake)), " ", say(mistake.says), decisive && h("b", {}, " ", t("verdict.decisive"))),
      smallPrint(tagged("proved", say({ kind: `verdict.cost.${best.result}-${played.result}`, args }))),
      bestPlay(mistake.play),
    ];
  }
  if (after !== undefined) return [finding(t("verdict.best")), smallPrint(tagged("proved", forecast(view, by, after)))];
  if (!guess) return [finding(t("verdict.unknown"))];
  const args = { name, chance: percent(guess.played.chance), best: percent(guess.best.chance), better: guess.line };
  const chance = t(guess.best.chance > guess.played.chance ? "verdict.chance.rival" : "verdict.chance", args);
  return [
    finding(t(decisive ? "verdict.decisive.likely" : "verdict.unproved")),
    smallPrint(tagged("estimate", chance)),
  ];
}
