/** @import { App } from "../core/app.js" */
/** @import { Colour, Game } from "../core/types.js" */
/** @import { Players } from "../solo/state.js" */
import { openDialog } from "../core/dialog.js";
import { h } from "../core/dom.js";
import { field, select } from "../core/form.js";
import { colourNames } from "../core/words.js";
import { isUnfinished, opponentChoices } from "../solo/state.js";

/**
 * Asks who is to play on from a position, and starts that game.
 * @param {App} app
 * @param {Game} from Not over.
 */
export function askToPlay({ solo }, from) {
  const { game, turn } = from.view;
  /** @param {Colour} colour */
  const describe = (colour) => colourNames[colour] + (colour === turn ? ", to move" : "");
  const opponent = select(opponentChoices, solo.state.opponent);
  const side = select({ blue: describe("blue"), red: describe("red") }, turn);
  const sideField = field("You play", side);
  const adapt = () => {
    sideField.hidden = opponent.value === "person";
  };
  const run = () =>
    solo.start(game, /** @type {Partial<Players>} */ ({ opponent: opponent.value, side: side.value }), from);
  const kept = h("p", { class: "hint" }, "Your game in progress will be under Game > Games set aside.");
  opponent.addEventListener("change", adapt);
  adapt();
  openDialog({
    title: "Play from here",
    body: [field("Opponent", opponent), sideField, ...(isUnfinished(solo.state) ? [kept] : [])],
    buttons: [{ label: "Play", primary: true, run }, { label: "Cancel" }],
  });
}
