/** @import { App } from "../core/app.js" */
/** @import { Players } from "./state.js" */
import { openDialog } from "../core/dialog.js";
import { h } from "../core/dom.js";
import { boardFields, field, group, select, sideChoices } from "../core/form.js";
import { colourNames } from "../core/words.js";
import { maxNameLength, opponentChoices } from "./state.js";

/**
 * Asks for the board and the players of a new game.
 * @param {App} app
 * @param {Players["opponent"]} [proposed]
 */
export function openSetup({ solo, api }, proposed = solo.state.opponent) {
  const { view, side, people } = solo.state;
  const board = boardFields(view.game);
  const opponent = select(opponentChoices, proposed);
  const order = select(sideChoices, side);
  const [blue, red] = /** @type {const} */ (["blue", "red"]).map((colour) =>
    h("input", {
      value: people[colour],
      placeholder: colourNames[colour],
      maxlength: maxNameLength,
      autocomplete: "off",
    }),
  );
  const alone = field("You move", order);
  const together = h("div", { class: "row" }, field("Blue’s name", blue), field("Red’s name", red));
  const adapt = () => {
    alone.hidden = opponent.value === "person";
    together.hidden = !alone.hidden;
  };
  const start = async () => {
    const names = { blue: blue.value.trim(), red: red.value.trim() };
    const players = /** @type {Players} */ ({ opponent: opponent.value, side: order.value, people: names });
    const game = { ...board.value(), moves: [] };
    if (game.start && (await api.call("position", { game })).turn === "over")
      throw new Error("that start leaves no line to draw on so small a board");
    return solo.start(game, players);
  };
  opponent.addEventListener("change", adapt);
  adapt();
  openDialog({
    title: "Board and players",
    body: [board.element, group("Players", field("Opponent", opponent), alone, together)],
    buttons: [{ label: "Start", primary: true, run: start }, { label: "Cancel" }],
  });
}
