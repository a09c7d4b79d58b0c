/** @import { Puzzle, Puzzles } from "../lib/wire.js" */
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
import { suggestHomeScreen } from "./progress/keeping.js";
import { ratingOf, ratings } from "./progress/rating.js";

/** Those that every theme has. */
export const puzzleLevels = [1, 2, 3];

/** @param {number} level */
export const levelName = (level) => say({ kind: `puzzles.level.${level}` });

/**
 * Gives the board to a puzzle.
 * @param {School} school
 * @param {Puzzles} all
 * @param {Puzzle} puzzle
 * @param {object} how
 * @param {string} how.date The day whose puzzle `all` names.
 * @param {boolean} [how.themed] The theme was chosen, so the next puzzle keeps to it.
 * @param {"even" | "odd"} [how.wish] The parity of long chains that gives Blue control, while there are safe lines to choose from.
 */
export function enterPuzzle(school, all, puzzle, { date, themed, wish }) {
  const { needs, progress } = school;
  const { id, view } = puzzle;
  const theme = all.themes.find(({ id }) => id === puzzle.theme);
  const nimstring = puzzle.theme === "nimstring";
  let solved = false;
  let gains = "";
  const solvedBefore = progress.learning.solved.includes(id);
  const onDone = () => {
    if (solved) return;
    solved = true;
    progress.solve(id);
    school.finished.tell(route);
    const streak = id === all.daily ? progress.solveDaily(date) : 0;
    if (needs.alone) return;
    gains = sentences(
      !solvedBefore && ratingNews(ratings(progress.learning.tries, all.puzzles), id),
      streak > 0 && t("streak.news", { count: streak }),
    );
    announce(gains);
    if (streak > 0 && progress.learning.days.length > 1) suggestHomeScreen(school, until);
  };
  const onHelp = () => solved || progress.help(id);
  const play = new Exercise(needs, { subject: { puzzle: id }, view, nimstring, holdsReply: true, onHelp, onDone });
  const next = needs.alone ? undefined : () => school.choosePuzzle(themed ? puzzle : undefined);
  const again = () => enterPuzzle(school, all, puzzle, { date, themed, wish });
  const route = `puzzle/${id}`;
  const share = () => offerLink(needs.findAddress, route, t("link.puzzle"));
  /** @type {AbortSignal} */
  const until = needs.modes.enter({
    name: "puzzle",
    title: t(id === all.daily ? "puzzles.daily" : "puzzles.puzzle"),
    route,
    share,
    unaided: () => true,
    scene: () => ({
      ...puzzleScene(play, solved, { next, again }, t(nimstring ? "button.values" : "button.chains")),
      detail: t("rating.status", { rating: ratingOf(progress.learning.tries, all.puzzles) }),
    }),
    onLine: (line) => play.play(line),
  });
  const brief = sentences(
    t("puzzles.task"),
    nimstring ? t("puzzles.wish.nimstring") : wish && t(`puzzles.wish.${wish}`),
  );
  /** @returns {Notes} */
  const notes = () => {
    if (play.phase === "wrong") return [["wrong", play.news]];
    if (play.phase === "done")
      return [
        ["right", play.unfinished ? play.news : t("puzzles.won")],
        ["gain", gains],
      ];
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
  openNotes(needs.modes, { title, notes, footer: needs.alone ? undefined : footer, until });
  announce(sentences(t("sentence", { text: title }), brief));
  play.start(until);
}

/**
 * @param {Exercise} play
 * @param {boolean} solved
 * @param {{next?: () => unknown, again: () => unknown}} ways A puzzle that stands alone has no next.
 * @param {string} overlay The label of the button that shows it.
 * @returns {Scene}
 */
function puzzleScene(play, solved, { next, again }, overlay) {
  /** @type {Action} */
  const onward = next
    ? { label: t("puzzles.next"), primary: true, run: next }
    : { label: t("button.start-over"), run: again };
  if (play.phase === "done") {
    if (!play.unfinished) return play.scene([onward]);
    return {
      ...play.scene([onward, { label: t("puzzles.play-out"), run: () => play.playOn() }]),
      headline: t("puzzles.solved"),
    };
  }
  const disabled = play.phase !== "asking";
  return play.scene([
    { label: overlay, disabled, run: () => play.toggleStructure() },
    { label: t("button.hint"), disabled, run: () => play.hint() },
    ...(next ? [{ label: t(solved ? "button.next" : "puzzles.skip"), run: next }] : []),
  ]);
}

/**
 * What the first try at a puzzle did to the rating, unless others have changed it since.
 * @param {ReturnType<typeof ratings>} history
 * @param {string} id
 */
function ratingNews(history, id) {
  const last = history.at(-1);
  if (last?.id !== id) return "";
  const { rating, change } = last;
  if (change === 0) return t("rating.status", { rating });
  return t(change > 0 ? "rating.up" : "rating.down", { rating, change });
}
