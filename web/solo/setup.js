/** @import { Api } from "../lib/api.js" */
/** @import { Game } from "../lib/game.js" */
/** @import { Spec } from "../lib/wire.js" */
/** @import { Players, Seat } from "./players.js" */
/** @import { Solo } from "./solo.js" */
import { levels } from "../lib/constants.js";
import { playerName } from "../lib/game.js";
import { t } from "../lib/messages.js";
import { byColour, byPlayer, colours, coloursOf, isForTwo } from "../lib/view.js";
import { openDialog } from "../ui/dialog.js";
import { div, smallPrint } from "../ui/dom.js";
import { boardFields, choicesOf, field, group, select, sideChoices } from "../ui/form.js";
import { levelsForSeveral, maxNameLength, seatName } from "./players.js";
import { seatFields } from "./seats.js";
import { isUnfinished } from "./state.js";

/**
 * @param {Solo} solo
 * @returns {Record<Seat, string>}
 */
function opponentChoices(solo) {
  return choicesOf([...levels, ...solo.bots, "person"], seatName);
}

/**
 * Starts a game on an empty board, unless its start leaves nothing to play.
 * @param {Api} api
 * @param {Solo} solo
 * @param {Omit<Spec, "moves">} board
 * @param {Partial<Players>} players
 */
async function startOn(api, solo, board, players) {
  const game = { ...board, moves: [] };
  if (game.start && (await api.call("position", { game })).turn === "over") throw new Error(t("setup.too-small"));
  return solo.start(game, players);
}

/**
 * Asks for the board and the players of a new game.
 * @param {Api} api
 * @param {Solo} solo
 * @param {Seat | number} [proposed] An opponent, or three or four players.
 * @param {string} [note] Stands above the choices.
 */
export function openSetup(api, solo, proposed = solo.state.view.game.players ?? solo.state.opponent, note = undefined) {
  const { state } = solo;
  const board = boardFields(state.view.game);
  const choices = { ...opponentChoices(solo), three: t("setup.three"), four: t("setup.four") };
  const chosen = proposed === 3 ? "three" : proposed === 4 ? "four" : `${proposed}`;
  const opponent = select(choices, chosen in choices ? chosen : "easy"); // the server may have lost a bot
  const order = select(sideChoices(), state.side);
  const alone = field(t("form.you-move"), order);
  const seats = seatFields(state);
  const count = () => (opponent.value === "four" ? 4 : opponent.value === "three" ? 3 : 2);
  const adapt = () => {
    alone.hidden = opponent.value === "person" || count() > 2;
    seats.element.hidden = !alone.hidden;
    seats.show(count());
  };
  const start = () => {
    const { value } = opponent;
    if (value === "three" || value === "four")
      return startOn(api, solo, { ...board.value(), players: count() }, seats.value());
    return startOn(api, solo, board.value(), { ...seats.value(), opponent: value, side: order.value });
  };
  opponent.addEventListener("change", adapt);
  adapt();
  const players = group(t("form.players"), field(t("solo.opponent"), opponent), alone, seats.element);
  openDialog({
    title: t("setup.title"),
    // Those who have asked for three or four seats find them without scrolling.
    body: [...(note ? [note] : []), ...(count() > 2 ? [players, board.element] : [board.element, players])],
    buttons: [{ label: t("button.start"), primary: true, run: start }, { label: t("button.cancel") }],
  });
}

/**
 * Asks for a game between two of the bots and levels.
 * @param {Api} api
 * @param {Solo} solo
 */
export function askToWatch(api, solo) {
  const { view, seats, opponent } = solo.state;
  const board = boardFields(view.game);
  const bot = solo.bots.find((bot) => bot === opponent) ?? solo.bots[0];
  const proposed = seats?.length === 2 ? seats : [bot, "hard"];
  const sides = proposed.map((seat) => select(choicesOf([...solo.bots, ...levels], seatName), seat));
  const run = () => startOn(api, solo, board.value(), { seats: sides.map(({ value }) => value) });
  openDialog({
    title: t("setup.watch"),
    body: [
      group(t("form.players"), div("row", ...colours.map((colour, i) => field(playerName(colour), sides[i])))),
      board.element,
    ],
    buttons: [{ label: t("button.start"), primary: true, run }, { label: t("button.cancel") }],
  });
}

/**
 * Asks who is to play on from a position, and starts that game.
 * @param {Solo} solo
 * @param {Game} from Not over.
 */
export function askToPlay(solo, from) {
  const { body, value } = (isForTwo(from.view.game) ? chooseSide : chooseSeats)(solo, from);
  const run = () => solo.start(from.view.game, value(), from);
  openDialog({
    title: t("play-on.title"),
    body: [...body, ...(isUnfinished(solo.state) ? [smallPrint(t("play-on.kept"))] : [])],
    buttons: [{ label: t("play-on.play"), primary: true, run }, { label: t("button.cancel") }],
  });
}

/** @typedef {(solo: Solo, from: Game) => {body: HTMLElement[], value: () => Partial<Players>}} Choose */

/** @type {Choose} */
function chooseSide(solo, { view: { turn } }) {
  const opponent = select(opponentChoices(solo), solo.state.opponent);
  const sides = byColour((colour) =>
    colour === turn ? t("play-on.to-move", { name: playerName(colour) }) : playerName(colour),
  );
  const side = select(sides, turn);
  const sideField = field(t("play-on.side"), side);
  const adapt = () => {
    sideField.hidden = opponent.value === "person";
  };
  opponent.addEventListener("change", adapt);
  adapt();
  return {
    body: [field(t("solo.opponent"), opponent), sideField],
    value: () => ({ opponent: opponent.value, side: side.value }),
  };
}

/**
 * Proposes the players of the record, where a name may be a level's.
 * @type {Choose}
 */
function chooseSeats(solo, { view, players }) {
  const playing = coloursOf(view.game);
  const names = playing.map((colour) => players?.[colour]?.name ?? "");
  const seats = playing.map(
    (colour, i) =>
      players?.[colour]?.level ??
      levelsForSeveral.find((level) => seatName(level) === names[i].replace(/ \d$/, "")) ??
      "person",
  );
  const people = byPlayer(playing, (_, i) => (seats[i] === "person" ? names[i].slice(0, maxNameLength) : ""));
  const fields = seatFields({ ...solo.state, seats, people });
  fields.show(playing.length);
  return { body: [fields.element], value: fields.value };
}
