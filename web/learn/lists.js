// The dialogs from which a lesson or a puzzle is chosen.

/** @import { Lesson, PuzzleItem, Puzzles, Theme } from "../lib/wire.js" */
/** @import { School } from "./school.js" */
import { say, sentences, t } from "../lib/messages.js";
import { today } from "../lib/words.js";
import { openDialog } from "../ui/dialog.js";
import { button, div, h, smallPrint, table } from "../ui/dom.js";
import { leaving } from "./parts.js";
import { ratingOf } from "./progress/rating.js";
import { levelName, puzzleLevels } from "./puzzle.js";

/**
 * @param {School} school
 * @param {Lesson[]} lessons
 */
export function showLessons(school, lessons) {
  const left = lessons.map((lesson) => school.progress.stepsLeft(lesson).length);
  const next = lessons.find((_, i) => left[i] > 0);
  const begun = lessons.some(({ steps }, i) => left[i] < steps.length);
  const go = leaving(() => dialog);
  const rows = lessons.map(({ id, says, steps }, i) => {
    const done = steps.length - left[i];
    const state =
      left[i] === 0 ? t("lessons.finished") : done > 0 ? t("lessons.progress", { done, total: steps.length }) : "";
    const words = h(
      "span",
      {},
      h("b", {}, `${i + 1}. ${say(says.title)}`),
      left[i] === 0 && h("span", { class: "hint" }, say(says.rule)),
    );
    const current = id === next?.id && "step";
    const attributes = { type: "button", "aria-current": current, onclick: go(() => school.openLesson(id)) };
    const box = h("span", { class: "pip", "data-done": left[i] === 0 });
    return h("li", {}, h("button", attributes, box, words, h("span", { class: "state" }, state)));
  });
  const start = next && {
    label: t(begun ? "lessons.continue" : "button.start"),
    primary: true,
    run: () => school.openLesson(next.id),
  };
  const more = div(
    "buttons learn-more",
    button({ label: t("puzzles.title"), run: go(() => school.listPuzzles()) }),
    button({ label: t("progress.title"), run: go(() => school.showProgress()) }),
    button({ label: t("practice.title"), run: go(() => school.practise()) }),
  );
  const dialog = openDialog({
    title: t("lessons.title"),
    body: [t(next ? "lessons.intro" : "lessons.all-done"), h("ol", { class: "learn-lessons well" }, ...rows), more],
    buttons: start ? [start, { label: t("button.close") }] : undefined,
  });
  dialog.element.querySelector("[aria-current]")?.scrollIntoView({ block: "nearest" });
}

/**
 * @param {School} school
 * @param {Puzzles} all
 */
export function showPuzzles(school, { themes, puzzles }) {
  const { learning } = school.progress;
  const [solved, unaided] = [new Set(learning.solved), new Set(learning.unaided)];
  const go = leaving(() => dialog);
  /** @type {(list: PuzzleItem[], among: Set<string>) => number} */
  const count = (list, among) => list.filter(({ id }) => among.has(id)).length;
  /** @type {(theme: Theme, level: number) => HTMLElement} */
  const cell = (theme, level) => {
    const list = puzzles.filter((p) => p.theme === theme.id && p.level === level);
    // Once all are solved, those that needed help come round again.
    const { id } = list.find((p) => !solved.has(p.id)) ?? list.find((p) => !unaided.has(p.id)) ?? list[0];
    const open = go(() => school.openPuzzle(id, true));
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
  const tally = sentences(t("puzzles.tally", counts), learning.days.includes(today()) && t("puzzles.daily.solved"));
  const more = div(
    "buttons learn-more",
    h("b", {}, t("rating.status", { rating: ratingOf(learning.tries, puzzles) })),
    button({ label: t("puzzles.for-me"), run: go(() => school.choosePuzzle()) }),
  );
  const dialog = openDialog({
    title: t("puzzles.title"),
    body: [
      t("puzzles.intro"),
      more,
      table({ class: "learn-puzzles" }, [t("puzzles.theme"), ...puzzleLevels.map(levelName)], rows),
      div(
        "row learn-more",
        smallPrint(tally),
        button({ label: t("progress.title"), run: go(() => school.showProgress()) }),
      ),
    ],
    buttons: [
      { label: t("puzzles.daily"), primary: true, run: () => school.openPuzzle() },
      { label: t("button.close") },
    ],
  });
}
