// Games in and out: open, save, share, print, step through and set up.

/** @import { App } from "../core/app.js" */
import { viewAt } from "../core/view.js";
import { Editor } from "./editor.js";
import { FinishedGames } from "./finished.js";
import { Opener } from "./open.js";
import { recordOf } from "./record.js";
import { copyLink, saveGame, savePicture } from "./save.js";
import { Viewer } from "./viewer.js";

/** @param {App} app */
export function install(app) {
  const opener = new Opener(app);
  const finished = new FinishedGames(app);
  const onBoard = () => recordOf(app.game);
  // Where the coach must stay off, so must a second board to try moves on.
  const mayStudy = () => !app.mode.unaided?.();

  app.offers.browse = (game) => new Viewer(app, recordOf(game)).show();
  app.offers.keep = (game, id) => finished.keep(game, id);
  app.solo.finished.listen((game) => finished.keep(game, game.id));
  app.menus.add(
    "game.file",
    { label: "&Open…", shortcut: "Ctrl+O", run: () => opener.ask() },
    { label: "&Save", shortcut: "Ctrl+S", run: () => saveGame(app, onBoard()) },
    { label: "Copy &link", run: () => (app.mode.share ? app.mode.share() : copyLink(app, onBoard())) },
    { label: "Save p&icture", run: () => savePicture(app) },
    { label: "Prin&t…", run: () => print() },
  );
  app.menus.add(
    "game.study",
    {
      label: "&Move list",
      enabled: () => mayStudy() && !(app.mode instanceof Viewer) && onBoard().view.moves.length > 0,
      run: () => new Viewer(app, onBoard()).show(),
    },
    {
      label: "S&et up a position",
      enabled: () => mayStudy() && !(app.mode instanceof Editor),
      run: () => Editor.open(app, viewAt(app.game.view, app.scene.view.moves.length)),
    },
    { label: "Finishe&d games…", run: () => finished.show() },
  );
}
