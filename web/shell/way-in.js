// The bar under the solo game that leads to the rest: lessons, puzzles, friends and the coach.

/** @import { Modes } from "./modes.js" */
import { t } from "../lib/messages.js";
import { fill, focusBoard, h, icon, keepingFocus, part, set } from "../ui/dom.js";
import { attempt } from "../ui/trouble.js";

const icons = {
  learn: "M8 4Q5 2 1 3v10q4-1 7 1q3-2 7-1V3q-4-1-7 1v10",
  puzzle: "M2 5h3.3a2.1 2.1 0 1 1 2.4 0H11v3.3a2.1 2.1 0 1 1 0 2.4V14H2z",
  friend:
    "M5 2.5a2.2 2.2 0 1 0 .01 0M11.5 2.5a2.2 2.2 0 1 0 .01 0M1 14v-2a3.5 3.2 0 0 1 7 0v2zM8 14v-2a3.5 3.2 0 0 1 7 0v2z",
  hint: "M6 12V10a4.8 4.8 0 1 1 4 0v2zM6 14.5h4",
};

/**
 * @param {Modes} modes
 * @param {Record<"learn" | "puzzle" | "friend", () => unknown> & {hint: {can: () => boolean, run: () => void}}} ways
 */
export function installWayIn(modes, { learn, puzzle, friend, hint }) {
  /** @type {(name: keyof typeof icons, run: () => unknown) => HTMLElement} */
  const way = (name, run) =>
    h(
      "button",
      { type: "button", "data-way": name, onclick: () => attempt(run) },
      icon(16, icons[name]),
      h("span", {}, t(`way.${name}`)),
    );
  const hintButton = way("hint", () => {
    if (!hint.can()) return;
    hint.run();
    focusBoard(); // this button gives way to the one in the coach's panel
  });
  const bar = set(part("way-in"), { "aria-label": t("way.title") });
  fill(bar, way("learn", learn), way("puzzle", puzzle), way("friend", friend), hintButton);
  modes.rendered.listen(() => {
    set(hintButton, { "aria-disabled": `${!hint.can()}` });
    keepingFocus(() => set(bar, { hidden: !modes.atHome }));
  });
}
