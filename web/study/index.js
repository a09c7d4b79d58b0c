// Games in and out: open, save, share, print, step through and set up.

/** @import { Api } from "../lib/api.js" */
/** @import { Game } from "../lib/game.js" */
/** @import { FindAddress } from "../shell/links.js" */
/** @import { Modes } from "../shell/modes.js" */
/** @import { Routes } from "../shell/routes.js" */
/** @import { Action } from "../ui/dom.js" */
/** @import { MenuBar } from "../ui/menubar.js" */
import { t } from "../lib/messages.js";
import { viewAt } from "../lib/view.js";
import { recordOf } from "../shell/record.js";
import { Editor } from "./editor.js";
import { FinishedGames } from "./finished.js";
import { Opener } from "./open.js";
import { copyLink, saveGame, savePicture } from "./save.js";
import { Viewer } from "./viewer.js";

/**
 * What a mode that studies a position is given.
 * @typedef {object} StudyNeeds
 * @property {Api} api
 * @property {Modes} modes
 * @property {() => void} analyse Turns analysis on.
 * @property {(game: Game) => Action[]} resultActions
 * @property {(game: Game) => void} playOn Offers to play on from a game's last position.
 */

/** @param {StudyNeeds & {menus: MenuBar, routes: Routes, findAddress: FindAddress}} needs */
export function installStudy({ menus, routes, findAddress, ...needs }) {
  const { api, modes } = needs;
  const opener = new Opener(needs, routes, findAddress);
  const finished = new FinishedGames(api, async ({ game, date, ...rest }) => {
    const record = recordOf({ ...rest, view: await api.call("position", { game }) });
    new Viewer(needs, { ...record, details: { ...record.details, date } }).show();
  });
  const onBoard = () => recordOf(modes.game);
  const shown = () => viewAt(modes.game.view, modes.scene.view.moves.length);

  menus.add(
    "game.file",
    { label: t("menu.save"), shortcut: "Ctrl+S", run: () => saveGame(api, onBoard()) },
    {
      label: t("menu.copy-link"),
      run: () => (modes.current.share ? modes.current.share() : copyLink(api, findAddress, onBoard())),
    },
    { label: t("menu.save-picture"), run: () => savePicture(api, onBoard(), shown()) },
    { label: t("menu.print"), run: () => print() },
  );
  // Where the coach must stay off, so must a second board to try moves on.
  menus.add("game.study", {
    label: t("menu.moves"),
    enabled: () => !modes.unaided && !(modes.current instanceof Viewer) && modes.game.view.moves.length > 0,
    run: () => new Viewer(needs, onBoard()).show(),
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
  menus.add("game.kept", { label: t("menu.finished"), run: () => finished.show() });
  return finished;
}
