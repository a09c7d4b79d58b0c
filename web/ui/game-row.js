// A game in a list: its picture, its players and score, and a line of facts.

/** @import { AnyColour, Score, View } from "../lib/wire.js" */
import { ranking } from "../lib/view.js";
import { diagram } from "./board/board.js";
import { fill, h } from "./dom.js";

/**
 * @param {object} game
 * @param {string} [game.title] Stands in place of the names and the score.
 * @param {Record<AnyColour, string>} game.names
 * @param {Score} game.score
 * @param {(string | undefined)[]} game.facts
 * @param {() => View | Promise<View>} game.view Asked for once the row is in sight, so that a long list opens at once.
 * @param {() => void} open
 */
export function gameRow({ title, names, score, facts, view }, open) {
  const thumbnail = h("span", { class: "thumbnail", "aria-hidden": "true" });
  const watcher = new IntersectionObserver(async (sightings) => {
    if (!sightings.some(({ isIntersecting }) => isIntersecting)) return;
    try {
      const picture = diagram({ view: await view(), names }, "");
      for (const text of picture.querySelectorAll("text")) text.remove(); // too small to read
      fill(thumbnail, picture);
      watcher.disconnect();
    } catch {
      // The row does without its picture until it next comes into sight. Opening the game says what is wrong.
    }
  });
  watcher.observe(thumbnail);
  const ranks = ranking(score);
  const result =
    ranks.length === 2
      ? [h("bdi", {}, names.blue), ` ${score.blue}–${score.red} `, h("bdi", {}, names.red)]
      : ranks.flatMap(({ colour, boxes }, i) => [i > 0 && " · ", h("bdi", {}, names[colour]), `\u00a0${boxes}`]);
  const words = h(
    "span",
    { class: "words" },
    h("b", {}, ...(title ? [h("bdi", {}, title)] : result)),
    h("span", { class: "hint" }, ` ${facts.filter(Boolean).join(" · ")}`),
  );
  return h("button", { type: "button", class: "game", onclick: open }, thumbnail, words);
}
