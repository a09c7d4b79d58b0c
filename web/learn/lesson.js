/** @import { App } from "../core/app.js" */
/** @import { Action, Marks, Scene } from "../core/types.js" */
/** @import { Notes } from "./notes.js" */
/** @import { School } from "./school.js" */
/** @import { Lesson, Step } from "./types.js" */
import { structureMarks } from "../coach/structure.js";
import { button, h } from "../core/dom.js";
import { offerLink } from "../core/link.js";
import { announce } from "../core/notices.js";
import { attempt } from "../core/trouble.js";
import { Exercise, learnerScene, pointAt } from "./exercise.js";
import { openNotes } from "./notes.js";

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
  const { app, progress } = school;
  const step = lesson.steps[number - 1];
  const last = number === lesson.steps.length;
  const rule = last ? `Remember: ${lesson.rule}` : "";
  let done = false;
  const onDone = () => {
    done = true;
    progress.finishStep(lesson, number);
    announce(`${step.praise} ${rule}`);
    app.render();
  };
  const activity = step.choices ? question(app, step, onDone) : exercise(app, step, lesson.id, number, onDone);
  /** @type {() => Partial<Scene>} */
  const ending = () => ({
    headline: last ? "Lesson done!" : "Well done!",
    actions: onward(school, lessons, lesson, number),
  });
  const stepOf = `Step ${number} of ${lesson.steps.length}`;
  const route = `lesson/${lesson.id}/${number}`;
  const until = app.enter({
    name: "lesson",
    title: `Lesson ${lessons.indexOf(lesson) + 1} of ${lessons.length}`,
    route,
    share: () => offerLink(app, route, "It opens this step of the lesson."),
    unaided: () => true,
    scene: () => ({ ...activity.scene(), detail: stepOf, ...(done && ending()) }),
    onLine: activity.onLine,
  });
  /** @type {Notes} */
  const praise = [
    ["right", step.praise],
    ["rule", rule],
  ];
  const footer = h(
    "div",
    { class: "buttons" },
    button({ label: "Start over", run: () => enterStep(school, lessons, lesson, number) }),
    button({ label: "All lessons", run: () => attempt(() => school.listLessons()) }),
  );
  openNotes(app, { title: lesson.title, notes: () => (done ? praise : activity.notes()), footer, until });
  announce(`${lesson.title}. ${stepOf}. ${step.task}`);
  activity.start(until);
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
  const following = lessons[lessons.indexOf(lesson) + 1];
  if (number < lesson.steps.length) {
    return [{ label: "Next", primary: true, run: () => enterStep(school, lessons, lesson, number + 1) }];
  }
  if (following) return [{ label: "Next lesson", primary: true, run: () => enterStep(school, lessons, following, 1) }];
  const playHard = () => school.app.solo.start({ size: "5x5", moves: [] }, { opponent: "hard", side: "blue" });
  return [
    { label: "Play Hard", primary: true, run: playHard },
    { label: "Puzzles", run: () => school.listPuzzles() },
  ];
}

/**
 * @param {App} app
 * @param {Step} step
 * @param {string} lesson
 * @param {number} number
 * @param {() => void} onDone
 * @returns {Activity}
 */
function exercise(app, { view, task, guided, structure }, lesson, number, onDone) {
  const play = new Exercise(app, { subject: { lesson, step: number }, view, guided, structure, onDone });
  /** @returns {Notes} */
  const notes = () => {
    if (play.phase === "wrong") return [["wrong", play.news]];
    return [
      ["news", play.news],
      // A guided task explains its own first line.
      ["clue", guided && play.untouched ? "" : play.clue?.text],
      [play.untouched ? "task" : "earlier", task],
    ];
  };
  const hint = () => ({ label: "Hint", disabled: play.phase !== "asking", run: () => play.hint() });
  return {
    start: (until) => play.start(until),
    scene: () => play.scene(guided ? [] : [hint()]),
    notes,
    onLine: (line) => play.play(line),
  };
}

/**
 * Any answer brings up the chains, to check it against.
 * @param {App} app
 * @param {Step} step
 * @param {() => void} onDone
 * @returns {Activity}
 */
function question(app, { view, task, marked, choices = [], answer, help }, onDone) {
  /** @type {string[]} */
  const tried = [];
  /** @type {Marks} */
  let structure = {};
  const correction = () => `Not ${tried.at(-1)}. ${help}`;
  /** @param {string} choice */
  const choose = (choice) => {
    tried.push(choice);
    if (choice === answer) return onDone();
    announce(correction());
    app.render();
  };
  return {
    async start(signal) {
      const reply = await app.api.call("structure", { game: view.game }, { signal, patient: true });
      structure = structureMarks(reply);
      app.render();
    },
    scene: () => ({
      ...learnerScene(view),
      headline: "How many?",
      marks: { ...(tried.length > 0 && structure), lines: pointAt(marked) },
      actions: choices.map((label) => ({ label, disabled: tried.includes(label), run: () => choose(label) })),
    }),
    notes: () => [
      ["wrong", tried.length > 0 ? correction() : ""],
      ["task", task],
    ],
  };
}
