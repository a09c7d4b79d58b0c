/** @import { Api } from "../lib/api.js" */
/** @import { Listeners } from "../lib/async.js" */
/** @import { Game } from "../lib/game.js" */
/** @import { Results, Source } from "../lib/results.js" */
/** @import { Debrief, Level } from "../lib/wire.js" */
/** @import { FindAddress } from "../shell/links.js" */
/** @import { Modes } from "../shell/modes.js" */
/** @import { Routes } from "../shell/routes.js" */
/** @import { MenuBar } from "../ui/menubar.js" */
import { t } from "../lib/messages.js";
import { School } from "./school.js";

/**
 * @typedef {object} LearnNeeds
 * @property {Api} api
 * @property {Modes} modes
 * @property {FindAddress} findAddress
 * @property {() => number} pace The pause before each of Red's lines, in milliseconds.
 * @property {(level: Level) => unknown} playLevel Starts a classic game.
 * @property {() => unknown} playAgain Goes back to the solo game, or starts another if it is over.
 * @property {{results: () => Results, sources: () => Source[], merge: (sources: Source[]) => boolean}} tally
 * @property {boolean} [alone] A lesson or puzzle stands by itself, as in another site's page, and leads to no other.
 */

/** @param {LearnNeeds & {menus: MenuBar, routes: Routes, debriefed: Listeners<{game: Game, debrief: Debrief}>}} needs */
export function installLearn({ menus, routes, debriefed, ...needs }) {
  const school = new School(needs);
  menus.add(
    "coach.learn",
    { label: t("menu.lessons"), run: () => school.listLessons() },
    { label: t("menu.puzzles"), run: () => school.listPuzzles() },
    { label: t("menu.daily"), run: () => school.openPuzzle() },
    { label: t("menu.practice"), run: () => school.practise() },
    { label: t("menu.progress"), run: () => school.showProgress() },
    { label: t("sheets.menu"), run: () => school.openWorksheets() },
  );
  debriefed.listen(({ game, debrief }) => school.progress.noteGame(game, debrief));

  /** @type {(name: string, open: (rest: string) => Promise<unknown>) => void} */
  const route = (name, open) =>
    routes.add(name, async (rest) => {
      const { hash } = location;
      await open(rest);
      // A list is a dialog, not a place: the address goes back to what is behind it.
      if (location.hash === hash) needs.modes.showRoute();
    });
  route("lesson", (rest) => (rest ? openLesson(school, rest) : school.listLessons()));
  route("puzzle", (id) => (id ? openPuzzle(school, id) : school.listPuzzles()));
  route("practice", () => school.practise());
  route("progress", async () => (await school.showProgress()).closed);
  return school;
}

/**
 * Opens the addresses of single lessons and puzzles, and no list.
 * @param {LearnNeeds & {routes: Routes}} needs
 */
export function installLearnAlone({ routes, ...needs }) {
  const school = new School({ ...needs, alone: true });
  routes.add("lesson", (rest) => openLesson(school, rest));
  routes.add("puzzle", (id) => openPuzzle(school, id));
  return school;
}

/** @type {(school: School, rest: string) => Promise<unknown>} */
function openLesson(school, rest) {
  const [id, step] = rest.split("/");
  return school.openLesson(id, Number(step));
}

/** @type {(school: School, id: string) => Promise<unknown>} */
function openPuzzle(school, id) {
  return school.openPuzzle(id === "today" ? undefined : id);
}
