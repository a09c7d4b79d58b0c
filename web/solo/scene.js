/** @import { App } from "../core/app.js" */
/** @import { Action, Scene } from "../core/types.js" */
/** @import { Players } from "./state.js" */
import { other } from "../core/view.js";
import { recap } from "../core/words.js";
import { isPerson, levelNames, levels, strengthNames } from "./state.js";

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
  const { view, side } = solo.state;
  const next = view.winner === side && stepUp(solo.state);
  return [
    { label: "Rematch", primary: true, run: () => solo.start({ ...view.game, moves: [] }) },
    ...(next ? [{ label: `Next: ${next.name}`, run: () => solo.startAgain(next.players) }] : []),
    ...app.resultActions(solo.game),
  ];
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
    return { name: levelNames[level], players: { opponent: level, ...(level === "master" && { strength: 1 }) } };
  if (strength === strengthNames.length) return undefined;
  return { name: `Master ${strength + 1}`, players: { strength: strength + 1 } };
}

/**
 * @param {App} app
 * @returns {Action[]}
 */
function offerBack({ solo }) {
  const { displaced } = solo;
  if (!displaced || !solo.shelf.find(displaced)) return [];
  return [{ label: "Bring back the last game", run: () => solo.bringBack(displaced) }];
}
