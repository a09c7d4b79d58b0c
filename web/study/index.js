// Games in and out: open, save, share, print, study and set up.

/** @import { Api } from "../lib/api.js" */
/** @import { Game } from "../lib/game.js" */
/** @import { FindAddress } from "../shell/links.js" */
/** @import { Modes } from "../shell/modes.js" */
/** @import { Routes } from "../shell/routes.js" */
/** @import { Review, ReviewPlace, StudyBoard } from "../shell/types.js" */
/** @import { Action } from "../ui/dom.js" */
/** @import { MenuBar } from "../ui/menubar.js" */
import { t } from "../lib/messages.js";
import { isForTwo, viewAt } from "../lib/view.js";
import { recordOf } from "../shell/record.js";
import { notify } from "../ui/notices.js";
import { Editor } from "./editor.js";
import { askToExport } from "./export.js";
import { FinishedGames } from "./finished.js";
import { Opener } from "./open.js";
import { copyLink, saveGame, savePicture } from "./save.js";
import { Studies } from "./studies.js";
import { showStudies } from "./study-list.js";
import { Viewer } from "./viewer.js";

/**
 * What a mode that studies a position is given.
 * @typedef {object} StudyNeeds
 * @property {Api} api
 * @property {Modes} modes
 * @property {Studies} studies
 * @property {() => void} analyse Turns analysis on.
 * @property {(board: StudyBoard, place: ReviewPlace) => Review} review Starts the coach's review of a board.
 * @property {(game: Game) => void} playOn Offers to play on from a game's last position.
 */

/** @param {Omit<StudyNeeds, "studies"> & {menus: MenuBar, routes: Routes, findAddress: FindAddress}} given */
export function installStudy({ menus, routes, findAddress, ...given }) {
  const needs = { ...given, studies: new Studies() };
  const { api, modes } = needs;
  const opener = new Opener(needs, routes, findAddress);
  const finished = new FinishedGames(api, (record) => new Viewer(needs, record).show());
  const viewer = () => (modes.current instanceof Viewer ? modes.current : undefined);
  const onBoard = () => recordOf(modes.game);
  const shown = () => viewer()?.tree.view ?? viewAt(modes.game.view, modes.scene.view.moves.length);
  /** @param {Game} game */
  const review = (game) => new Viewer(needs, recordOf(game)).showReview({});

  menus.add(
    "game.file",
    { label: t("menu.save"), shortcut: "Ctrl+S", run: () => saveGame(api, onBoard()) },
    {
      label: t("menu.copy-link"),
      run: () => (modes.current.share ? modes.current.share() : copyLink(api, findAddress, onBoard())),
    },
    { label: t("menu.save-picture"), run: () => savePicture(api, onBoard(), shown()) },
    { label: t("menu.export"), run: () => askToExport(api, onBoard(), shown()) },
    { label: t("menu.print"), run: () => print() },
  );
  // Where the coach must stay off, so must a second board to try moves on.
  menus.add("game.study", {
    label: t("menu.moves"),
    enabled: () => !modes.unaided && !viewer()?.listed && modes.game.view.moves.length > 0,
    run: () => (viewer() ? viewer()?.openList() : new Viewer(needs, onBoard()).show()),
  });
  menus.add(
    "game.open",
    { label: t("menu.open"), shortcut: "Ctrl+O", run: () => opener.ask() },
    {
      label: t("menu.editor"),
      enabled: () => !modes.unaided && !(modes.current instanceof Editor),
      run: () => Editor.open(needs, shown()),
    },
  );
  menus.add(
    "game.kept",
    { label: t("menu.finished"), run: () => finished.show() },
    { label: t("menu.studies"), enabled: () => !modes.unaided, run: () => showStudies(needs) },
  );
  menus.add("coach.help", {
    label: t("menu.review"),
    enabled: () => !modes.unaided && (viewer() || modes.scene.view.turn === "over") && modes.game.view.moves.length > 0,
    run: () =>
      isForTwo(modes.game.view.game) ? (viewer()?.openReview() ?? review(modes.game)) : notify(t("coach.for-two")),
  });
  return {
    finished,
    /** @type {(game: Game) => Action[]} */
    resultActions: (game) => {
      if (game.view.moves.length === 0) return [];
      if (isForTwo(game.view.game)) return [{ label: t("review.button"), run: () => review(game) }];
      return [{ label: t("moves.title"), run: () => new Viewer(needs, recordOf(game)).show() }];
    },
  };
}
