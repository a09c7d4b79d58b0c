/** @import { Players, Seat } from "./players.js" */
import { playerName } from "../lib/game.js";
import { t } from "../lib/messages.js";
import { allColours, byPlayer, coloursOf } from "../lib/view.js";
import { div, h, set, smallPrint } from "../ui/dom.js";
import { choicesOf, field, select } from "../ui/form.js";
import { levelsForSeveral, maxNameLength, seatName } from "./players.js";

/**
 * The box for a person's name.
 * @param {Players} players
 * @param {(typeof allColours)[number]} colour
 */
export function nameBox({ people }, colour) {
  const value = people[colour] ?? "";
  return h("input", { value, placeholder: playerName(colour), maxlength: maxNameLength, autocomplete: "off" });
}

/**
 * The controls that seat three or four: for each colour a level, or a person and their name.
 * @param {Players} players
 */
export function seatFields(players) {
  /** @type {Seat[]} */
  const choices = ["person", ...levelsForSeveral];
  const labels = choicesOf(choices, (seat) => (seat === "person" ? t("setup.person") : seatName(seat)));
  const rows = allColours.map((colour, i) => {
    const [seat, name] = [select(labels, players.seats?.[i] ?? "person"), nameBox(players, colour)];
    const named = field(t(`setup.${colour}-name`), name);
    const adapt = () => set(named, { hidden: seat.value !== "person" });
    seat.addEventListener("change", adapt);
    adapt();
    return { seat, name, element: div(`row seat ${colour}`, field(playerName(colour), seat), named) };
  });
  return {
    element: div("stack", ...rows.map(({ element }) => element), smallPrint(t("setup.for-two"))),
    /** @param {number} count */
    show(count) {
      for (const [i, { element }] of rows.entries()) element.hidden = i >= count;
    },
    /** @param {number} count */
    value: (count) => ({
      seats: rows.slice(0, count).map(({ seat }) => seat.value),
      people: { ...players.people, ...byPlayer(coloursOf({ players: count }), (_, i) => rows[i].name.value.trim()) },
    }),
  };
}
