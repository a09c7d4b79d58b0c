/** @import { Action, Scene } from "../core/types.js" */
/** @import { Notes } from "./notes.js" */
/** @import { School } from "./school.js" */
/** @import { Catalogue, Puzzle, PuzzleItem } from "./types.js" */
import { button, h } from "../core/dom.js";
import { offerLink } from "../core/link.js";
import { announce } from "../core/notices.js";
import { attempt } from "../core/trouble.js";
import { Exercise } from "./exercise.js";
import { openNotes } from "./notes.js";

export const puzzleLevels = ["Easy", "Medium", "Hard"];

const task = "You are Blue. Few lines win from here. Find one!";

/**
 * Gives the board to a puzzle.
 * @param {School} school
 * @param {Catalogue} catalogue
 * @param {Puzzle} puzzle
 * @param {string} wish The parity of long chains that gives Blue control, while there are safe lines to choose from.
 */
export function enterPuzzle(school, catalogue, puzzle, wish) {
  const { app, progress } = school;
  const { id, view } = puzzle;
  const theme = catalogue.themes.find((t) => t.id === puzzle.theme);
  let solved = false;
  const onDone = () => {
    if (!solved) progress.solve(id);
    solved = true;
  };
  const onHelp = () => solved || progress.help(id);
  const play = new Exercise(app, { subject: { puzzle: id }, view, holdsReply: true, onHelp, onDone });
  const next = () => {
    const following = nextPuzzle(catalogue.puzzles, puzzle, progress.puzzles().solved);
    return following ? school.openPuzzle(following.id) : school.listPuzzles();
  };
  const route = `puzzle/${id}`;
  const share = () => offerLink(app, route, "It opens this puzzle.");
  const until = app.enter({
    name: "puzzle",
    title: id === catalogue.daily ? "Puzzle of the day" : "Puzzle",
    route,
    share,
    unaided: () => true,
    scene: () => ({ ...puzzleScene(play, solved, next), detail: `Puzzle ${id}` }),
    onLine: (line) => play.play(line),
  });
  const brief = wish ? `${task} For control you want an ${wish} number of long chains.` : task;
  /** @returns {Notes} */
  const notes = () => {
    if (play.phase === "wrong") return [["wrong", play.news]];
    if (play.phase === "done") return [["right", play.unfinished ? play.news : "Played to the end, and won."]];
    return [
      ["news", play.news],
      ["clue", play.clue?.text],
      ["task", solved ? "Now keep the win to the end." : play.untouched ? brief : "Right so far. Finish your turn."],
    ];
  };
  const footer = h(
    "div",
    { class: "buttons" },
    button({ label: "All puzzles", run: () => attempt(() => school.listPuzzles()) }),
    button({ label: "Copy link", run: share }),
    theme && button({ label: "Lesson", run: () => attempt(() => school.openLesson(theme.lesson)) }),
  );
  const title = `${theme?.title} · ${puzzleLevels[puzzle.level - 1]}`;
  openNotes(app, { title, notes, footer, until });
  announce(`${title}. ${brief}`);
  play.start(until);
}

/**
 * @param {Exercise} play
 * @param {boolean} solved
 * @param {() => unknown} next
 * @returns {Scene}
 */
function puzzleScene(play, solved, next) {
  /** @type {Action} */
  const onward = { label: "Next puzzle", primary: true, run: next };
  if (play.phase === "done") {
    if (!play.unfinished) return play.scene([onward]);
    return { ...play.scene([onward, { label: "Play it out", run: () => play.playOn() }]), headline: "Solved!" };
  }
  const disabled = play.phase !== "asking";
  return play.scene([
    { label: "Chains", disabled, run: () => play.toggleStructure() },
    { label: "Hint", disabled, run: () => play.hint() },
    { label: solved ? "Next" : "Skip", run: next },
  ]);
}

/**
 * The next unsolved puzzle of the same level, and failing that of any. Themes come in the order of the list.
 * @param {PuzzleItem[]} puzzles
 * @param {PuzzleItem} now
 * @param {Set<string>} solved
 */
function nextPuzzle(puzzles, now, solved) {
  const at = puzzles.findIndex(({ id }) => id === now.id);
  const open = [...puzzles.slice(at + 1), ...puzzles.slice(0, at)].filter(({ id }) => !solved.has(id));
  return open.find(({ level }) => level === now.level) ?? open[0];
}
