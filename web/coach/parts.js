// Words and small pieces that the coach's panels share.

/** @import { Child } from "../core/dom.js" */
/** @import { Colour, View } from "../core/types.js" */
import { button, fill, h, keepingFocus } from "../core/dom.js";
import { other } from "../core/view.js";
import { colourNames } from "../core/words.js";

/**
 * A margin with its sign.
 * @param {number} n
 */
export function signed(n, decimals = 0) {
  return (n > 0 ? "+" : n < 0 ? "−" : "") + Math.abs(n).toFixed(decimals);
}

/** @param {number} chance From 0 to 1. An estimate never claims to be certain. */
export function percent(chance) {
  return `${Math.min(99, Math.max(1, Math.round(100 * chance)))}%`;
}

/**
 * A player's final margin as the result, such as "Red wins 14–11".
 * @param {View} view
 * @param {Colour} colour
 * @param {number} margin
 */
export function resultInWords(view, colour, margin) {
  const total = view.cols * view.rows - Object.values(view.presetBoxes).filter((owner) => owner === "nobody").length;
  const figures = `${(total + Math.abs(margin)) / 2}–${(total - Math.abs(margin)) / 2}`;
  return margin === 0
    ? `it is a tie, ${figures}`
    : `${colourNames[margin > 0 ? colour : other(colour)]} wins ${figures}`;
}

/**
 * The tag that says how sure something is. It looks like the values on the board.
 * @param {boolean} exact
 * @param {string} [unsure]
 */
export function sureness(exact, unsure = "Estimate") {
  return h("span", { class: "sureness", "data-estimate": !exact }, exact ? "Proved" : unsure);
}

/**
 * Why a question failed, with the button that asks it again.
 * @param {string} problem
 * @param {() => void} run
 */
export function failure(problem, run, label = "Try again") {
  return h("div", { class: "failure" }, h("p", { class: "problem" }, problem), button({ label, run }));
}

/** @param {string[]} play */
export function bestPlay(play) {
  return play.length > 1 && h("p", { class: "hint" }, `Best play: ${play.join(" ")}`);
}

/**
 * Fills an element, unless that would change nothing: focus, selection and a press under way are then kept.
 * Any listener among the children must therefore depend on nothing but what they show.
 * @param {HTMLElement} element
 * @param {Child[]} children
 */
export function show(element, ...children) {
  const next = fill(/** @type {HTMLElement} */ (element.cloneNode()), ...children);
  if (!next.isEqualNode(element)) keepingFocus(() => fill(element, ...next.childNodes));
}
