// What a frame tells its parent. docs/embedding.md describes each message, and sites rely on them.

/** @import { Listeners } from "../lib/async.js" */
/** @import { View } from "../lib/wire.js" */
/** @import { Modes } from "../shell/modes.js" */
/** @import { SoloGame } from "./types.js" */
import { coloursOf, continues, viewAt } from "../lib/view.js";
import { levelOf } from "./presets.js";

/**
 * A message holds no name and no secret, so it goes to whichever site has framed the page.
 * @param {string} type
 * @param {object} fields
 */
function post(type, fields) {
  parent.postMessage(JSON.parse(JSON.stringify({ source: "dotsboxes", version: 1, type, ...fields })), "*");
}

/**
 * @param {Modes} modes
 * @param {SoloGame} solo
 * @param {Listeners<string>} finished Tells of "lesson/ID" and "puzzle/ID".
 */
export function tellParent(modes, solo, finished) {
  /** @type {(type: string, view: View, more?: object) => void} */
  const tell = (type, { game, score, turn }, more) => {
    const { size, start = "american", drawn, moves } = game;
    const level = levelOf(solo.state);
    const players = coloursOf(game).length;
    post(type, { game: { size, start, players, drawn, moves }, level, you: solo.game.you, score, turn, ...more });
  };
  let seen = solo.state;
  tell("ready", seen.view);
  modes.rendered.listen(() => {
    const [before, { id, view }] = [seen, solo.state];
    seen = solo.state;
    const same = id === before.id;
    const onward = same && continues(view.game, before.view.game);
    if (!onward) tell(same ? "undo" : "new-game", view);
    for (let n = before.view.game.moves.length; onward && n < view.moves.length; n++) {
      const { line, by, boxes } = view.moves[n];
      tell("move", viewAt(view, n + 1), { line, by, boxes });
    }
    if (view.turn === "over" && !(onward && before.view.turn === "over")) tell("result", view, { winner: view.winner });
  });
  finished.listen((task) => {
    const [kind, id] = task.split("/");
    post("solved", { [kind]: id });
  });
}
