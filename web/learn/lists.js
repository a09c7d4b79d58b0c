// The dialogs from which a lesson or a puzzle is chosen.

/** @import { Lesson, PuzzleItem, Puzzles, Theme } from "../lib/wire.js" */
/** @import { School } from "./school.js" */
import { say, sentences, t } from "../lib/messages.js";
import { openDialog } from "../ui/dialog.js";
import { h, smallPrint, table } from "../ui/dom.js";
import { attempt } from "../ui/trouble.js";
import { levelName, puzzleLevels } from "./puzzle.js";

/**
 * @param {School} school
 * @param {Lesson[]} lessons
 */
export function showLessons(school, lessons) {
  const left = lessons.map((lesson) => school.progress.stepsLeft(lesson).length);
  const next = lessons.find((_, i) => left[i] > 0);
  const begun = lessons.some(({ steps }, i) => left[i] < steps.length);
  const rows = lessons.map(({ id, says, steps }, i) => {
    const open = () => {
      dialog.close();
      attempt(() => school.openLesson(id));
    };
    const done = steps.length - left[i];
    const state =
      left[i] === 0 ? t("lessons.finished") : done > 0 ? t("lessons.progress", { done, total: steps.length }) : "";
    const words = h(
      "span",
      {},
      h("b", {}, `${i + 1}. ${say(says.title)}`),
      left[i] === 0 && h("span", { class: "hint" }, say(says.rule)),
    );
    return h("li", {}, h("button", { type: "button", onclick: open }, words, h("span", { class: "state" }, state)));
  });
  const start = next && {
    label: t(begun ? "lessons.continue" : "button.start"),
    primary: true,
    run: () => school.openLesson(next.id),
  };
  const dialog = openDialog({
    title: t("lessons.title"),
    body: [t(next ? "lessons.intro" : "lessons.all-done"), h("ol", { class: "learn-lessons well" }, ...rows)],
    buttons: start ? [start, { label: t("button.close") }] : undefined,
  });
}

/**
 * @param {School} school
 * @param {Puzzles} all
 */
export function showPuzzles(school, { themes, puzzles, daily = "" }) {
  const { solved, unaided } = school.progress.puzzles();
  /** @type {(list: PuzzleItem[], among: Set<string>) => number} */
  const count = (list, among) => list.filter(({ id }) => among.has(id)).length;
  /** @type {(theme: Theme, level: number) => HTMLElement} */
  const cell = (theme, level) => {
    const list = puzzles.filter((p) => p.theme === theme.id && p.level === level);
    // Once all are solved, those that needed help come round again.
    const { id } = list.find((p) => !solved.has(p.id)) ?? list.find((p) => !unaided.has(p.id)) ?? list[0];
    const open = () => {
      dialog.close();
      attempt(() => school.openPuzzle(id));
    };
    const done = count(list, solved);
    const name = t("puzzles.cell", { done, total: list.length, theme: theme.says.title, level: levelName(level) });
    const attributes = { type: "button", "aria-label": name, "data-complete": done === list.length, onclick: open };
    return h("td", {}, h("button", attributes, `${done}/${list.length}`));
  };
  const rows = themes.map((theme) => [
    h("th", { scope: "row" }, say(theme.says.title)),
    ...puzzleLevels.map((level) => cell(theme, level)),
  ]);
  const counts = { solved: count(puzzles, solved), total: puzzles.length, unaided: count(puzzles, unaided) };
  const tally = sentences(t("puzzles.tally", counts), solved.has(daily) && t("puzzles.daily.solved"));
  const dialog = openDialog({
    title: t("puzzles.title"),
    body: [
      t("puzzles.intro"),
      table({ class: "learn-puzzles" }, [t("puzzles.theme"), ...puzzleLevels.map(levelName)], rows),
      smallPrint(tally),
    ],
    buttons: [
      { label: t("puzzles.daily"), primary: true, run: () => school.openPuzzle(daily) },
      { label: t("button.close") },
    ],
  });
}
