/** @import { Puzzle, PuzzleItem, Puzzles } from "../lib/wire.js" */
/** @import { Scene } from "../shell/types.js" */
/** @import { Action } from "../ui/dom.js" */
/** @import { Notes } from "./notes.js" */
/** @import { School } from "./school.js" */
import { say, sentences, t } from "../lib/messages.js";
import { offerLink } from "../shell/links.js";
import { button, div } from "../ui/dom.js";
import { announce } from "../ui/notices.js";
import { attempt } from "../ui/trouble.js";
import { Exercise } from "./exercise.js";
import { openNotes } from "./notes.js";

export const puzzleLevels = [1, 2, 3];

/** @param {number} level */
export const levelName = (level) => say({ kind: `puzzles.level.${level}` });

/**
 * Gives the board to a puzzle.
 * @param {School} school
 * @param {Puzzles} all
 * @param {Puzzle} puzzle
 * @param {"even" | "odd"} [wish] The parity of long chains that gives Blue control, while there are safe lines to choose from.
 */
export function enterPuzzle(school, all, puzzle, wish) {
  const { needs, progress } = school;
  const { id, view } = puzzle;
  const theme = all.themes.find(({ id }) => id === puzzle.theme);
  let solved = false;
  const onDone = () => {
    if (!solved) progress.solve(id);
    solved = true;
  };
  const onHelp = () => solved || progress.help(id);
  const play = new Exercise(needs, { subject: { puzzle: id }, view, holdsReply: true, onHelp, onDone });
  const next = () => {
    const following = nextPuzzle(all.puzzles, puzzle, progress.puzzles().solved);
    return following ? school.openPuzzle(following.id) : school.listPuzzles();
  };
  const route = `puzzle/${id}`;
  const share = () => offerLink(needs.findAddress, route, t("link.puzzle"));
  const until = needs.modes.enter({
    name: "puzzle",
    title: t(id === all.daily ? "puzzles.daily" : "puzzles.puzzle"),
    route,
    share,
    unaided: () => true,
    scene: () => ({ ...puzzleScene(play, solved, next), detail: t("puzzles.id", { id }) }),
    onLine: (line) => play.play(line),
  });
  const brief = sentences(t("puzzles.task"), wish && t(`puzzles.wish.${wish}`));
  /** @returns {Notes} */
  const notes = () => {
    if (play.phase === "wrong") return [["wrong", play.news]];
    if (play.phase === "done") return [["right", play.unfinished ? play.news : t("puzzles.won")]];
    return [
      ["news", play.news],
      ["clue", play.clue && say(play.clue.says)],
      ["task", solved ? t("puzzles.keep") : play.untouched ? brief : t("puzzles.right")],
    ];
  };
  const footer = div(
    "buttons",
    button({ label: t("puzzles.all"), run: () => attempt(() => school.listPuzzles()) }),
    button({ label: t("link.copy"), run: share }),
    theme && button({ label: t("puzzles.lesson"), run: () => attempt(() => school.openLesson(theme.lesson)) }),
  );
  const title = `${say(theme?.says.title ?? [])} · ${levelName(puzzle.level)}`;
  openNotes(needs.modes, { title, notes, footer, until });
  announce(sentences(t("sentence", { text: title }), brief));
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
  const onward = { label: t("puzzles.next"), primary: true, run: next };
  if (play.phase === "done") {
    if (!play.unfinished) return play.scene([onward]);
    return {
      ...play.scene([onward, { label: t("puzzles.play-out"), run: () => play.playOn() }]),
      headline: t("puzzles.solved"),
    };
  }
  const disabled = play.phase !== "asking";
  return play.scene([
    { label: t("button.chains"), disabled, run: () => play.toggleStructure() },
    { label: t("button.hint"), disabled, run: () => play.hint() },
    { label: t(solved ? "button.next" : "puzzles.skip"), run: next },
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
