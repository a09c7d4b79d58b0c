// Words and small pieces that the coach's panels share.

/** @import { Colour, View } from "../lib/wire.js" */
/** @import { Attributes, Child } from "../ui/dom.js" */
import { playerName } from "../lib/game.js";
import { t } from "../lib/messages.js";
import { other } from "../lib/view.js";
import { button, fill, h, keepingFocus } from "../ui/dom.js";

/**
 * A margin with its sign.
 * @param {number} n
 */
export function signed(n, decimals = 0) {
  return (n > 0 ? "+" : n < 0 ? "−" : "") + Math.abs(n).toFixed(decimals);
}

/** @param {number} chance From 0 to 1. An estimate never claims to be certain. */
export function percent(chance) {
  return t("analysis.percent", { number: Math.min(99, Math.max(1, Math.round(100 * chance))) });
}

/**
 * What a player's final margin comes to: their result, and the boxes of each side, theirs first.
 * @param {View} view
 * @param {number} margin
 */
export function outlook(view, margin) {
  const total = view.cols * view.rows - Object.values(view.presetBoxes).filter((owner) => owner === "nobody").length;
  const result = /** @type {const} */ (["lose", "tie", "win"])[Math.sign(margin) + 1];
  return { result, score: `${(total + margin) / 2}–${(total - margin) / 2}` };
}

/**
 * Who wins with best play, from the position or after a line in it.
 * @param {View} view
 * @param {Colour} colour
 * @param {number} margin That colour's.
 */
export function forecast(view, colour, margin, line = "") {
  const args = {
    name: playerName(margin > 0 ? colour : other(colour)),
    score: outlook(view, Math.abs(margin)).score,
    line,
  };
  if (line) return t("analysis.win.after", args);
  return t(margin === 0 ? "analysis.tie" : "analysis.win", args);
}

/**
 * A paragraph after a tag that says how sure it is. The tag looks like the values on the board.
 * @param {"proved" | "estimate" | "likely"} sureness
 * @param {string} text
 * @param {Attributes} [attributes]
 */
export function tagged(sureness, text, attributes) {
  const tag = h("span", { class: "sureness", "data-estimate": sureness !== "proved" }, t(`sureness.${sureness}`));
  return h("p", attributes, tag, " ", text);
}

/**
 * Why a question failed, with the button that asks it again.
 * @param {string} problem
 * @param {() => void} run
 */
export function failure(problem, run, label = t("button.try-again")) {
  return h("div", { class: "failure" }, h("p", { class: "problem" }, problem), button({ label, run }));
}

/** @param {string[]} play */
export function bestPlay(play) {
  return play.length > 1 && h("p", { class: "hint" }, t("analysis.best-play", { lines: play.join(" ") }));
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
