// The dialogs from which a lesson or a puzzle is chosen.

/** @import { School } from "./school.js" */
/** @import { Catalogue, Lesson, PuzzleItem } from "./types.js" */
import { openDialog } from "../core/dialog.js";
import { h } from "../core/dom.js";
import { attempt } from "../core/trouble.js";
import { puzzleLevels } from "./puzzle.js";

/**
 * @param {School} school
 * @param {Lesson[]} lessons
 */
export function showLessons(school, lessons) {
  const left = lessons.map((lesson) => school.progress.stepsLeft(lesson).length);
  const next = lessons.find((_, i) => left[i] > 0);
  const begun = lessons.some(({ steps }, i) => left[i] < steps.length);
  const rows = lessons.map(({ id, title, rule, steps }, i) => {
    const open = () => {
      dialog.close();
      attempt(() => school.openLesson(id));
    };
    const done = steps.length - left[i];
    const state = left[i] === 0 ? "✓ Done" : done > 0 ? `${done} of ${steps.length}` : "";
    const words = h("span", {}, h("b", {}, `${i + 1}. ${title}`), left[i] === 0 && h("span", { class: "hint" }, rule));
    return h("li", {}, h("button", { type: "button", onclick: open }, words, h("span", { class: "state" }, state)));
  });
  const start = next && { label: begun ? "Continue" : "Start", primary: true, run: () => school.openLesson(next.id) };
  const dialog = openDialog({
    title: "Lessons",
    body: [
      next ? "Learn the trick that wins the game, on the board, one idea at a time." : "You have done every lesson!",
      h("ol", { class: "learn-lessons" }, ...rows),
    ],
    buttons: start ? [start, { label: "Close" }] : undefined,
  });
}

/**
 * @param {School} school
 * @param {Catalogue} catalogue
 */
export function showPuzzles(school, { themes, puzzles, daily }) {
  const { solved, unaided } = school.progress.puzzles();
  /** @type {(list: PuzzleItem[], among: Set<string>) => number} */
  const count = (list, among) => list.filter(({ id }) => among.has(id)).length;
  /** @type {(title: string, list: PuzzleItem[]) => HTMLElement} */
  const cell = (title, list) => {
    // Once all are solved, those that needed help come round again.
    const { id } = list.find((p) => !solved.has(p.id)) ?? list.find((p) => !unaided.has(p.id)) ?? list[0];
    const open = () => {
      dialog.close();
      attempt(() => school.openPuzzle(id));
    };
    const done = count(list, solved);
    const name = `${done}/${list.length} solved: ${title}`;
    const attributes = { type: "button", "aria-label": name, "data-complete": done === list.length, onclick: open };
    return h("td", {}, h("button", attributes, `${done}/${list.length}`));
  };
  const rows = themes.map(({ id, title }) => {
    const cells = puzzleLevels.map((name, i) =>
      cell(
        `${title}, ${name}`,
        puzzles.filter(({ theme, level }) => theme === id && level === i + 1),
      ),
    );
    return h("tr", {}, h("th", { scope: "row" }, title), ...cells);
  });
  const head = h("tr", {}, ...["Theme", ...puzzleLevels].map((name) => h("th", { scope: "col" }, name)));
  const tally = `${count(puzzles, solved)} of ${puzzles.length} solved, ${count(puzzles, unaided)} with no help.`;
  const dialog = openDialog({
    title: "Puzzles",
    body: [
      "In each puzzle a tempting line fails, and you must find one that wins. Choose a theme and a level.",
      h("table", { class: "learn-puzzles" }, h("thead", {}, head), h("tbody", {}, ...rows)),
      h("p", { class: "hint" }, solved.has(daily) ? `${tally} Today’s puzzle is solved.` : tally),
    ],
    buttons: [{ label: "Puzzle of the day", primary: true, run: () => school.openPuzzle(daily) }, { label: "Close" }],
  });
}
