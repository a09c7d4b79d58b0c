/** @import { Api } from "../lib/api.js" */
/** @import { Game } from "../lib/game.js" */
/** @import { Solo } from "./solo.js" */
/** @import { Players } from "./state.js" */
import { playerName } from "../lib/game.js";
import { t } from "../lib/messages.js";
import { byColour, colours } from "../lib/view.js";
import { openDialog } from "../ui/dialog.js";
import { div, h, smallPrint } from "../ui/dom.js";
import { boardFields, choicesOf, field, group, select, sideChoices } from "../ui/form.js";
import { isUnfinished, maxNameLength, opponents } from "./state.js";

/** @param {Players["opponent"]} chosen */
function selectOpponent(chosen) {
  return select(
    choicesOf(opponents, (opponent) => t(`level.${opponent}`)),
    chosen,
  );
}

/**
 * Asks for the board and the players of a new game.
 * @param {Api} api
 * @param {Solo} solo
 * @param {Players["opponent"]} [proposed]
 * @param {string} [note] Stands above the choices.
 */
export function openSetup(api, solo, proposed = solo.state.opponent, note = undefined) {
  const { view, side, people } = solo.state;
  const board = boardFields(view.game);
  const opponent = selectOpponent(proposed);
  const order = select(sideChoices(), side);
  const [blue, red] = colours.map((colour) =>
    h("input", {
      value: people[colour],
      placeholder: playerName(colour),
      maxlength: maxNameLength,
      autocomplete: "off",
    }),
  );
  const alone = field(t("form.you-move"), order);
  const together = div("row", field(t("setup.blue-name"), blue), field(t("setup.red-name"), red));
  const adapt = () => {
    alone.hidden = opponent.value === "person";
    together.hidden = !alone.hidden;
  };
  const start = async () => {
    const names = { blue: blue.value.trim(), red: red.value.trim() };
    const players = { opponent: opponent.value, side: order.value, people: names };
    const game = { ...board.value(), moves: [] };
    if (game.start && (await api.call("position", { game })).turn === "over") throw new Error(t("setup.too-small"));
    return solo.start(game, players);
  };
  opponent.addEventListener("change", adapt);
  adapt();
  openDialog({
    title: t("setup.title"),
    body: [
      ...(note ? [note] : []),
      board.element,
      group(t("form.players"), field(t("solo.opponent"), opponent), alone, together),
    ],
    buttons: [{ label: t("button.start"), primary: true, run: start }, { label: t("button.cancel") }],
  });
}

/**
 * Asks who is to play on from a position, and starts that game.
 * @param {Solo} solo
 * @param {Game} from Not over.
 */
export function askToPlay(solo, from) {
  const { game, turn } = from.view;
  const opponent = selectOpponent(solo.state.opponent);
  const sides = byColour((colour) =>
    colour === turn ? t("play-on.to-move", { name: playerName(colour) }) : playerName(colour),
  );
  const side = select(sides, turn);
  const sideField = field(t("play-on.side"), side);
  const adapt = () => {
    sideField.hidden = opponent.value === "person";
  };
  const run = () => solo.start(game, { opponent: opponent.value, side: side.value }, from);
  const kept = smallPrint(t("play-on.kept"));
  opponent.addEventListener("change", adapt);
  adapt();
  openDialog({
    title: t("play-on.title"),
    body: [field(t("solo.opponent"), opponent), sideField, ...(isUnfinished(solo.state) ? [kept] : [])],
    buttons: [{ label: t("play-on.play"), primary: true, run }, { label: t("button.cancel") }],
  });
}
