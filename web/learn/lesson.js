/** @import { Lesson, Step } from "../lib/wire.js" */
/** @import { Scene } from "../shell/types.js" */
/** @import { Marks } from "../ui/board/marks.js" */
/** @import { Action } from "../ui/dom.js" */
/** @import { LearnNeeds } from "./index.js" */
/** @import { Notes } from "./notes.js" */
/** @import { School } from "./school.js" */
import { say, sentences, t } from "../lib/messages.js";
import { offerLink } from "../shell/links.js";
import { button, div } from "../ui/dom.js";
import { announce } from "../ui/notices.js";
import { attempt } from "../ui/trouble.js";
import { Exercise, learnerScene } from "./exercise.js";
import { fetchOverlay, questionMarks } from "./marks.js";
import { openNotes } from "./notes.js";
import { suggestHomeScreen } from "./progress/keeping.js";

/**
 * What a step does with the board, whether it is played or asked.
 * @typedef {object} Activity
 * @property {(until: AbortSignal) => void} start
 * @property {() => Scene} scene
 * @property {() => Notes} notes
 * @property {(line: string) => void} [onLine]
 */

/**
 * Gives the board to a step of a lesson.
 * @param {School} school
 * @param {Lesson[]} lessons
 * @param {Lesson} lesson
 * @param {number} number From 1.
 */
export function enterStep(school, lessons, lesson, number) {
  const { needs, progress } = school;
  const step = lesson.steps[number - 1];
  const last = number === lesson.steps.length;
  const rule = last ? t("lessons.remember", lesson.says) : "";
  const title = say(lesson.says.title);
  let done = false;
  const onDone = () => {
    done = true;
    progress.finishStep(lesson, number);
    if (last) school.finished.tell(`lesson/${lesson.id}`);
    announce(sentences(say(step.says.praise), rule));
    // With mistakes to practise, there is a better thing to do next.
    if (last && progress.mistakes.waiting.length === 0) suggestHomeScreen(school, until);
    needs.modes.render();
  };
  /** @type {Activity} */
  const activity = step.choices ? question(needs, step, onDone) : exercise(needs, step, lesson.id, number, onDone);
  /** @type {() => Partial<Scene>} */
  const ending = () => ({
    headline: t(last ? "lessons.done" : "lessons.step.done"),
    actions: onward(school, lessons, lesson, number),
  });
  const stepOf = t("lessons.step", { number, total: lesson.steps.length });
  const series = seriesOf(lessons, lesson);
  const place = { number: series.indexOf(lesson) + 1, total: series.length };
  const route = `lesson/${lesson.id}/${number}`;
  /** @type {AbortSignal} */
  const until = needs.modes.enter({
    name: "lesson",
    title: t(lesson.advanced ? "lessons.advanced.number" : "lessons.number", place),
    route,
    share: () => offerLink(needs.findAddress, route, t("link.lesson")),
    unaided: () => true,
    scene: () => ({ ...activity.scene(), detail: stepOf, ...(done && ending()) }),
    onLine: activity.onLine,
  });
  /** @type {Notes} */
  const praise = [
    ["right", say(step.says.praise)],
    ["rule", rule],
  ];
  const footer = div(
    "buttons",
    button({ label: t("button.start-over"), run: () => enterStep(school, lessons, lesson, number) }),
    button({ label: t("lessons.all"), run: () => attempt(() => school.listLessons()) }),
  );
  const notes = () => (done ? praise : activity.notes());
  openNotes(needs.modes, { title, notes, footer: needs.alone ? undefined : footer, until });
  announce(sentences(t("sentence", { text: title }), t("sentence", { text: stepOf }), say(step.says.task)));
  activity.start(until);
}

/**
 * The course, or the advanced lessons. Neither leads on to the other.
 * @param {Lesson[]} lessons
 * @param {Lesson} lesson
 */
function seriesOf(lessons, { advanced }) {
  return lessons.filter((other) => other.advanced === advanced);
}

/**
 * The buttons after a step.
 * @param {School} school
 * @param {Lesson[]} lessons
 * @param {Lesson} lesson
 * @param {number} number
 * @returns {Action[]}
 */
function onward(school, lessons, lesson, number) {
  const series = seriesOf(lessons, lesson);
  const following = series[series.indexOf(lesson) + 1];
  if (number < lesson.steps.length) {
    return [{ label: t("button.next"), primary: true, run: () => enterStep(school, lessons, lesson, number + 1) }];
  }
  if (school.needs.alone) return [{ label: t("button.start-over"), run: () => enterStep(school, lessons, lesson, 1) }];
  const afterAll = lesson.advanced
    ? { label: t("lessons.nimstring-puzzle"), run: () => school.choosePuzzle({ theme: "nimstring", advanced: true }) }
    : { label: t("lessons.play-hard"), run: () => school.needs.playLevel("hard") };
  const next = following ? { label: t("lessons.next"), run: () => enterStep(school, lessons, following, 1) } : afterAll;
  const practise = { label: t("practice.title"), run: () => school.practise({ lesson: lesson.id, seen: [] }) };
  const waiting = school.progress.mistakes.waiting;
  if (waiting.some((mistake) => mistake.lesson === lesson.id)) return [{ ...practise, primary: true }, next];
  if (waiting.length > 0) return [{ ...next, primary: true }, practise];
  const other = following
    ? { label: t("practice.play"), run: school.needs.playAgain }
    : { label: t("puzzles.title"), run: () => school.listPuzzles() };
  return [{ ...next, primary: true }, other];
}

/**
 * @param {LearnNeeds} needs
 * @param {Step} step
 * @param {string} lesson
 * @param {number} number
 * @param {() => void} onDone
 * @returns {Activity}
 */
function exercise(needs, { view, says, guided, structure, nimstring }, lesson, number, onDone) {
  const play = new Exercise(needs, { subject: { lesson, step: number }, view, guided, structure, nimstring, onDone });
  /** @returns {Notes} */
  const notes = () => {
    if (play.phase === "wrong") return [["wrong", play.news]];
    return [
      ["news", play.news],
      // A guided task explains its own first line.
      ["clue", guided && play.untouched ? "" : play.clue && say(play.clue.says)],
      [play.untouched ? "task" : "earlier", say(says.task)],
    ];
  };
  const hint = () => ({ label: t("button.hint"), disabled: play.phase !== "asking", run: () => play.hint() });
  return {
    start: (until) => play.start(until),
    scene: () => play.scene(guided ? [] : [hint()]),
    notes,
    onLine: (line) => play.play(line),
  };
}

/**
 * Any answer brings up the chains or the values, to check it against.
 * @param {LearnNeeds} needs
 * @param {Step} step
 * @param {() => void} onDone
 * @returns {Activity}
 */
function question(needs, { view, says, marked, choices = [], answer, structure, nimstring }, onDone) {
  /** @type {string[]} */
  const tried = [];
  /** @type {Marks | undefined} */
  let overlay;
  const correction = () => sentences(t("lessons.not", { choice: tried[tried.length - 1] }), say(says.help ?? []));
  /** @param {string} choice */
  const choose = (choice) => {
    tried.push(choice);
    if (choice === answer) return onDone();
    announce(correction());
    needs.modes.render();
  };
  return {
    async start(signal) {
      overlay = await fetchOverlay(needs.api, view.game, nimstring, signal);
      needs.modes.render();
    },
    scene: () => ({
      ...learnerScene(view),
      headline: t(choices.some((choice) => choice.startsWith("*")) ? "lessons.which-value" : "lessons.how-many"),
      marks: questionMarks(marked, structure || tried.length > 0 ? overlay : undefined),
      actions: choices.map((label) => ({ label, disabled: tried.includes(label), run: () => choose(label) })),
    }),
    notes: () => [
      ["wrong", tried.length > 0 ? correction() : ""],
      ["task", say(says.task)],
    ],
  };
}
