/** @import { Players, Seat } from "./players.js" */
import { playerName } from "../lib/game.js";
import { t } from "../lib/messages.js";
import { allColours, byPlayer, coloursOf } from "../lib/view.js";
import { div, h, set, smallPrint } from "../ui/dom.js";
import { choicesOf, field, select } from "../ui/form.js";
import { levelsForSeveral, maxNameLength, seatName } from "./players.js";

/**
 * The controls that seat players at this device. Two are people, with names. Each of three or four may be a level.
 * @param {Players} players
 */
export function seatFields({ people, seats }) {
  /** @type {Seat[]} */
  const choices = ["person", ...levelsForSeveral];
  const labels = choicesOf(choices, (seat) => (seat === "person" ? t("setup.person") : seatName(seat)));
  const rows = allColours.map((colour, i) => {
    const seat = select(labels, seats && seats.length > 2 ? seats[i] : "person");
    const name = h("input", {
      value: people[colour] ?? "",
      placeholder: playerName(colour),
      maxlength: maxNameLength,
      autocomplete: "off",
    });
    const [seated, named] = [field(playerName(colour), seat), field(t(`setup.${colour}-name`), name)];
    return { seat, name, seated, named, row: div("row field", seated, named) };
  });
  const note = smallPrint(t("setup.for-two"));
  const element = div("", ...rows.map(({ row }) => row), note);
  let count = 2;
  const show = (players = count) => {
    count = players;
    set(element, { class: count === 2 ? "row" : "stack" });
    note.hidden = count === 2;
    for (const [i, { seat, seated, named, row }] of rows.entries()) {
      row.hidden = i >= count;
      seated.hidden = count === 2;
      named.hidden = count > 2 && seat.value !== "person";
    }
  };
  element.addEventListener("change", () => show());
  const value = () => ({
    seats: count > 2 ? rows.slice(0, count).map(({ seat }) => seat.value) : undefined,
    people: { ...people, ...byPlayer(coloursOf({ players: count }), (_, i) => rows[i].name.value.trim()) },
  });
  return { element, show, value };
}
