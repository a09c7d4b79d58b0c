// Controls for dialogs and panels.

/** @import { Spec } from "../lib/wire.js" */
/** @import { Child } from "./dom.js" */
import { maxSide, starts } from "../lib/constants.js";
import { t } from "../lib/messages.js";
import { byColour } from "../lib/view.js";
import { sizeInWords } from "../lib/words.js";
import { div, h, setText } from "./dom.js";

/**
 * A control with its label.
 * @param {string} label
 * @param {HTMLElement} control
 */
export function field(label, control) {
  return h("label", { class: "field" }, h("span", {}, label), control);
}

/**
 * An etched frame with a title.
 * @param {string} legend
 * @param {Child[]} children
 */
export function group(legend, ...children) {
  return h("fieldset", {}, h("legend", {}, legend), ...children);
}

/**
 * A drop-down list.
 * @template {string} Value
 * @param {Record<Value, string>} choices Labels by value.
 * @param {string} value
 */
export function select(choices, value) {
  const options = Object.entries(choices).map(([v, label]) => h("option", { value: v, selected: v === value }, label));
  return /** @type {HTMLSelectElement & {value: Value}} */ (h("select", {}, ...options));
}

/**
 * @template {string | number} Value
 * @param {readonly Value[]} values
 * @param {(value: Value) => string} label
 */
export function choicesOf(values, label) {
  return /** @type {Record<`${Value}`, string>} */ (Object.fromEntries(values.map((value) => [value, label(value)])));
}

/**
 * The list that chooses how many boxes a board has across, or down.
 * @param {string} value
 */
export function selectLength(value) {
  return select(Object.fromEntries(Array.from({ length: maxSide }, (_, i) => [i + 1, `${i + 1}`])), value);
}

export function sideChoices() {
  return byColour((colour) => t(`form.side.${colour}`));
}

/**
 * The controls that choose a board's size and start.
 * @param {Pick<Spec, "size" | "start">} board
 */
export function boardFields({ size, start = "american" }) {
  const [across, down] = size.split("x").map(selectLength);
  const opening = select(
    choicesOf(starts, (name) => t(`form.start.${name}`)),
    start,
  );
  const measure = h("output", { class: "hint" });
  const describe = () => setText(measure, sizeInWords({ cols: Number(across.value), rows: Number(down.value) }));
  const element = group(
    t("form.board"),
    div("row", field(t("form.across"), across), field(t("form.down"), down)),
    measure,
    field(t("form.start"), opening),
  );
  element.addEventListener("change", describe);
  describe();
  /** @returns {Pick<Spec, "size" | "start">} */
  const value = () => ({
    size: `${across.value}x${down.value}`,
    ...(opening.value !== "american" && { start: opening.value }),
  });
  return { element, value };
}
