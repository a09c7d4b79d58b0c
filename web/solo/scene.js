/** @import { AnyColour } from "../lib/wire.js" */
/** @import { Scene } from "../shell/types.js" */
/** @import { Action } from "../ui/dom.js" */
/** @import { Solo } from "./solo.js" */
/** @import { Players } from "./players.js" */
import { levels, maxStrength } from "../lib/constants.js";
import { t } from "../lib/messages.js";
import { byPlayer, coloursOf, other } from "../lib/view.js";
import { recap } from "../lib/words.js";
import { isBot, isPerson, isWatched, rivalOf, seatOf } from "./players.js";

/**
 * @param {Solo} solo
 * @param {string[]} pending
 * @param {boolean} coordinates
 * @returns {Scene}
 */
export function soloScene(solo, pending, coordinates) {
  const { state, game, tally } = solo;
  const { view } = state;
  const [playable, rival, over] = [isPerson(state, view.turn), rivalOf(state), view.turn === "over"];
  return {
    ...game,
    playable,
    pending,
    thinking: !playable && !over && !solo.halted,
    captions: byPlayer(coloursOf(view.game), (colour) => caption(state, colour)),
    status: recap(game, coordinates) || t("solo.how"),
    detail: rival && tally.summary(rival),
    actions: over ? afterTheGame(solo) : [...whileWatching(solo), ...offerBack(solo)],
  };
}

/**
 * @param {Players} players
 * @param {AnyColour} colour
 */
function caption(players, colour) {
  const seat = seatOf(players, colour);
  if (seat === "person") return "";
  if (seat === "master") return t("solo.strength", { strength: players.strength });
  return t(isBot(seat) ? "solo.bot" : "solo.computer");
}

/**
 * @param {Solo} solo
 * @returns {Action[]}
 */
function whileWatching(solo) {
  if (solo.halted) return [{ label: t("solo.go-on"), primary: true, run: () => solo.resume() }];
  return isWatched(solo.state) ? [{ label: t("solo.pause"), run: () => solo.hold() }] : [];
}

/**
 * @param {Solo} solo
 * @returns {Action[]}
 */
function afterTheGame(solo) {
  const { view, side, seats } = solo.state;
  const next = view.winner === side && stepUp(solo.state);
  const swap = { label: t("solo.swap"), run: () => solo.startAgain({ seats: seats?.toReversed() }) };
  return [
    { label: t("button.rematch"), primary: true, run: () => solo.start({ ...view.game, moves: [] }) },
    ...(next ? [{ label: t("solo.next", { name: next.name }), run: () => solo.startAgain(next.players) }] : []),
    ...(seats?.length === 2 ? [swap] : []),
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
  const [{ view, side }, opponent] = [solo.state, rivalOf(solo.state)];
  const { score, cols, rows } = view;
  if (!opponent || view.winner !== other(side) || 2 * score[side] > score[other(side)]) return [];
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
function stepUp(players) {
  const [opponent, { strength }] = [rivalOf(players), players];
  if (!opponent) return undefined;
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
