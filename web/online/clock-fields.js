/** @import { TimeControl } from "../lib/wire.js" */
import { t } from "../lib/messages.js";
import { div, set } from "../ui/dom.js";
import { choicesOf, field, select } from "../ui/form.js";

/**
 * The controls that choose a clock. No minutes means none.
 * @param {TimeControl} clock
 */
export function clockFields(clock) {
  const minutes = amounts("minutes", [0, 1, 2, 3, 5, 10, 15, 20, 30, 60], clock.minutes);
  const increment = amounts("seconds", [0, 1, 2, 3, 5, 10, 15, 30, 60], clock.increment);
  const adapt = () => set(increment, { disabled: minutes.value === "0" });
  minutes.addEventListener("change", adapt);
  adapt();
  return {
    element: div("row", field(t("friends.clock"), minutes), field(t("friends.increment"), increment)),
    value: () => ({ minutes: Number(minutes.value), increment: Number(increment.value) }),
  };
}

/**
 * @param {"minutes" | "seconds"} unit
 * @param {number[]} counts
 * @param {number} chosen
 */
function amounts(unit, counts, chosen) {
  const labels = choicesOf(counts, (count) => t(count ? `friends.${unit}` : `friends.${unit}.none`, { count }));
  return select(labels, String(chosen));
}
