/** @import { Scene } from "../shell/types.js" */
/** @import { Action } from "../ui/dom.js" */
/** @import { Solo } from "./solo.js" */
/** @import { Players } from "./state.js" */
import { levels, maxStrength } from "../lib/constants.js";
import { t } from "../lib/messages.js";
import { other } from "../lib/view.js";
import { recap } from "../lib/words.js";
import { isPerson } from "./state.js";

/**
 * @param {Solo} solo
 * @param {string[]} pending
 * @param {boolean} coordinates
 * @returns {Scene}
 */
export function soloScene(solo, pending, coordinates) {
  const { state, game, tally } = solo;
  const { view, opponent, side, strength } = state;
  const playable = isPerson(state, view.turn);
  const scene = {
    ...game,
    playable,
    pending,
    status: recap(game, coordinates) || t("solo.how"),
    actions: view.turn === "over" ? afterTheGame(solo) : offerBack(solo),
  };
  if (opponent === "person") return scene;
  return {
    ...scene,
    thinking: view.turn === other(side),
    captions: { [other(side)]: opponent === "master" ? t("solo.strength", { strength }) : t("solo.computer") },
    detail: tally.summary(opponent),
  };
}

/**
 * @param {Solo} solo
 * @returns {Action[]}
 */
function afterTheGame(solo) {
  const { view, side } = solo.state;
  const next = view.winner === side && stepUp(solo.state);
  return [
    { label: t("button.rematch"), primary: true, run: () => solo.start({ ...view.game, moves: [] }) },
    ...(next ? [{ label: t("solo.next", { name: next.name }), run: () => solo.startAgain(next.players) }] : []),
    ...stepsDown(solo),
    ...solo.resultActions(solo.game),
  ];
}

/**
 * After a heavy loss to the computer, with a third of the boxes or fewer: the level below, and a small board.
 * @param {Solo} solo
 * @returns {Action[]}
 */
function stepsDown(solo) {
  const { view, side, opponent } = solo.state;
  const { score, cols, rows } = view;
  if (opponent === "person" || view.winner !== other(side) || 2 * score[side] > score[other(side)]) return [];
  const below = levels[levels.indexOf(opponent) - 1];
  const steps = [];
  if (below)
    steps.push({
      label: t("solo.try-level", { name: t(`level.${below}`) }),
      run: () => solo.startAgain({ opponent: below }),
    });
  if (cols * rows > 9)
    steps.push({
      label: t("solo.try-small"),
      run: () => solo.start({ size: "3x3", start: view.game.start, moves: [] }),
    });
  return steps;
}

/**
 * The next opponent up: through the levels, and then through Master's strengths.
 * @param {Players} players
 * @returns {{name: string, players: Partial<Players>} | undefined}
 */
function stepUp({ opponent, strength }) {
  if (opponent === "person") return undefined;
  const level = levels.at(levels.indexOf(opponent) + 1);
  if (level)
    return { name: t(`level.${level}`), players: { opponent: level, ...(level === "master" && { strength: 1 }) } };
  if (strength === maxStrength) return undefined;
  return { name: t("solo.master", { strength: strength + 1 }), players: { strength: strength + 1 } };
}

/**
 * @param {Solo} solo
 * @returns {Action[]}
 */
function offerBack(solo) {
  const { displaced } = solo;
  if (!displaced || !solo.shelf.find(displaced)) return [];
  return [{ label: t("solo.bring-back"), run: () => solo.bringBack(displaced) }];
}
