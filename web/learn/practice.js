/** @import { View } from "../lib/wire.js" */
/** @import { Action } from "../ui/dom.js" */
/** @import { Notes } from "./notes.js" */
/** @import { Waiting } from "./progress/mistakes.js" */
/** @import { School } from "./school.js" */
import { ApiError } from "../lib/api.js";
import { say, sentences, t } from "../lib/messages.js";
import { viewAt } from "../lib/view.js";
import { openDialog } from "../ui/dialog.js";
import { button, div } from "../ui/dom.js";
import { announce, notify } from "../ui/notices.js";
import { attempt } from "../ui/trouble.js";
import { Exercise } from "./exercise.js";
import { openNotes } from "./notes.js";
import { mistakeName } from "./parts.js";
import { nextMistake, toBack, toFront, without, withSolved } from "./progress/mistakes.js";

/**
 * One sitting, in which each mistake comes once.
 * @typedef {object} Round
 * @property {string} [lesson] Its mistakes come first.
 * @property {string[]} seen
 */

/** After so many, the main button leads back to a game. */
const roundLength = 3;

/**
 * Gives the board to the next mistake that waits, or says that none does.
 * @param {School} school
 * @param {Round} round
 * @param {AbortSignal} signal
 * @returns {Promise<void>}
 */
export async function openPractice(school, round, signal) {
  const { needs, progress } = school;
  const mistake = nextMistake(progress.mistakes, round);
  if (!mistake) return showNone(school);
  try {
    // A file may have brought any game. If there is a clue, lines can be judged.
    await needs.api.call("clue", { practice: mistake.game }, { signal });
  } catch (error) {
    if (!(error instanceof ApiError && error.code === "bad_request")) throw error;
    progress.changeMistakes(without, mistake.id);
    notify(t("practice.damaged"));
    return openPractice(school, round, signal);
  }
  const view = await needs.api.call("position", { game: mistake.game }, { signal });
  progress.changeMistakes(toFront, mistake.id); // where a reload finds it
  enterPractice(school, { ...round, seen: [...round.seen, mistake.id] }, mistake, view);
}

/** @param {School} school */
function showNone({ needs, progress }) {
  openDialog({
    title: t("practice.title"),
    body: [t(progress.mistakes.solved.length > 0 ? "practice.all-solved" : "practice.none"), t("practice.about")],
    buttons: [{ label: t("practice.play"), primary: true, run: needs.playAgain }, { label: t("button.close") }],
  });
}

/**
 * @param {School} school
 * @param {Round} round
 * @param {Waiting} mistake
 * @param {View} after The game with the mistake made.
 */
function enterPractice(school, round, { id, game, kind, cost, lesson }, after) {
  const { needs, progress } = school;
  const view = viewAt(after, after.moves.length - 1);
  const played = after.moves[view.moves.length].line;
  let helped = false;
  const verdict = () => t(helped ? "practice.again" : "practice.solved");
  const onHelp = () => {
    helped = true;
    progress.changeMistakes(toBack, id);
  };
  const onDone = () => {
    if (!helped) progress.changeMistakes(withSolved, id);
    announce(verdict());
  };
  const play = new Exercise(needs, { subject: { practice: game }, view, played, holdsReply: true, onHelp, onDone });
  const scene = () => {
    if (play.phase === "done") return { ...play.scene(onward(school, round)), headline: t("puzzles.solved") };
    const disabled = play.phase !== "asking";
    const skip = () => {
      progress.changeMistakes(toBack, id);
      return school.practise(round);
    };
    return play.scene([
      { label: t("button.chains"), disabled, run: () => play.toggleStructure() },
      { label: t("button.hint"), disabled, run: () => play.hint() },
      ...(nextMistake(progress.mistakes, round) ? [{ label: t("puzzles.skip"), run: skip }] : []),
    ]);
  };
  const until = needs.modes.enter({
    name: "practice",
    title: t("practice.mode"),
    route: "practice",
    unaided: () => true,
    scene: () => ({ ...scene(), detail: t("practice.left", { count: progress.mistakes.waiting.length }) }),
    onLine: (line) => play.play(line),
  });
  const task = t("practice.task", { count: cost });
  /** @returns {Notes} */
  const notes = () => {
    if (play.phase === "wrong") return [["wrong", play.news]];
    if (play.phase === "done")
      return [
        ["gain", verdict()],
        ["right", play.news],
      ];
    return [
      ["clue", play.clue && say(play.clue.says)],
      ["task", task],
    ];
  };
  const footer = div(
    "buttons",
    button({ label: t("puzzles.lesson"), run: () => attempt(() => school.openLesson(lesson)) }),
    button({ label: t("progress.title"), run: () => attempt(() => school.showProgress()) }),
  );
  const title = mistakeName(kind);
  openNotes(needs.modes, { title, notes, footer, until });
  announce(sentences(t("sentence", { text: title }), task));
  play.start(until);
}

/**
 * The buttons after a mistake has been put right.
 * @param {School} school
 * @param {Round} round
 * @returns {Action[]}
 */
function onward(school, round) {
  const play = { label: t("practice.play"), run: school.needs.playAgain };
  if (!nextMistake(school.progress.mistakes, round)) return [{ ...play, primary: true }];
  const next = { label: t("practice.next"), run: () => school.practise(round) };
  return round.seen.length < roundLength ? [{ ...next, primary: true }, play] : [{ ...play, primary: true }, next];
}
