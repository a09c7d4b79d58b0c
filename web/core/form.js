// Controls for dialogs and panels.

import { h, setText } from "./dom.js";
import { maxSide } from "./view.js";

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
 * @param {import("./dom.js").Child[]} children
 */
export function group(legend, ...children) {
  return h("fieldset", {}, h("legend", {}, legend), ...children);
}

/**
 * A drop-down list.
 * @param {Record<string, string>} choices Labels by value.
 * @param {string} value
 */
export function select(choices, value) {
  const options = Object.entries(choices).map(([v, label]) => h("option", { value: v, selected: v === value }, label));
  return h("select", {}, ...options);
}

/**
 * The list that chooses how many boxes a board has across, or down.
 * @param {string} value
 */
export function selectLength(value) {
  return select(Object.fromEntries(Array.from({ length: maxSide }, (_, i) => [i + 1, `${i + 1}`])), value);
}

export const sideChoices = { blue: "First, as blue", red: "Second, as red" };

const starts = {
  american: "American: an empty board",
  icelandic: "Icelandic: two borders drawn",
  swedish: "Swedish: all borders drawn",
};

/**
 * The controls that choose a board's size and start.
 * @param {{size: string, start?: string}} board
 */
export function boardFields({ size, start = "american" }) {
  const [across, down] = size.split("x").map(selectLength);
  const opening = select(starts, start);
  const measure = h("output", { class: "hint" });
  const describe = () => setText(measure, sizeInWords(Number(across.value), Number(down.value)));
  const element = group(
    "Board",
    h("div", { class: "row" }, field("Boxes across", across), field("Boxes down", down)),
    measure,
    field("Start", opening),
  );
  element.addEventListener("change", describe);
  describe();
  /** @returns {{size: string, start?: string}} */
  const value = () => ({
    size: `${across.value}x${down.value}`,
    ...(opening.value !== "american" && { start: opening.value }),
  });
  return { element, value };
}

/**
 * @param {number} cols
 * @param {number} rows
 */
export function sizeInWords(cols, rows) {
  return `${cols}×${rows} boxes (${cols + 1}×${rows + 1} dots)`;
}
