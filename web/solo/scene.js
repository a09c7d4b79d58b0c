/** @import { App } from "../core/app.js" */
/** @import { Action, Scene } from "../core/types.js" */
import { other } from "../core/view.js";
import { recap } from "../core/words.js";
import { isPerson, levelNames, levels } from "./state.js";

/**
 * @param {App} app
 * @param {string[]} pending
 * @returns {Scene}
 */
export function soloScene(app, pending) {
  const { state, game, tally } = app.solo;
  const { view, opponent, side, strength } = state;
  const playable = isPerson(state, view.turn);
  const scene = {
    ...game,
    playable,
    pending,
    status: recap(game) || "Join two dots. Close a box to win it.",
    actions: view.turn === "over" ? afterTheGame(app) : offerBack(app),
  };
  if (opponent === "person") return scene;
  const thinking = view.turn === other(side) && view.moves.at(-1)?.by !== view.turn;
  return {
    ...scene,
    headline: thinking ? `${levelNames[opponent]} is thinking…` : undefined,
    notes: { [other(side)]: opponent === "master" ? `strength ${strength}` : "computer" },
    detail: tally.summary(opponent),
  };
}

/**
 * @param {App} app
 * @returns {Action[]}
 */
function afterTheGame(app) {
  const { solo } = app;
  const { view, opponent, side } = solo.state;
  const next = opponent !== "person" && view.winner === side && levels[levels.indexOf(opponent) + 1];
  return [
    { label: "Rematch", primary: true, run: () => solo.start({ ...view.game, moves: [] }) },
    ...(next ? [{ label: `Next: ${levelNames[next]}`, run: () => solo.startAgain({ opponent: next }) }] : []),
    ...app.resultActions(solo.game),
  ];
}

/**
 * @param {App} app
 * @returns {Action[]}
 */
function offerBack({ solo }) {
  const { displaced } = solo;
  if (!displaced || displaced.id === solo.state.id) return [];
  return [{ label: "Bring back the last game", run: () => solo.take(displaced) }];
}
