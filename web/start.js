// Joins the features. None imports another: each is handed what it needs here.

/** @import { LearnNeeds } from "./learn/index.js" */
/** @import { Api } from "./lib/api.js" */
/** @import { Game } from "./lib/game.js" */
/** @import { FindAddress } from "./shell/links.js" */
import { installCoach } from "./coach/index.js";
import { Embedding, installEmbedded, installSnippet, sendOnlineElsewhere } from "./embed/index.js";
import { installHelp } from "./help/index.js";
import { installLearn, installLearnAlone } from "./learn/index.js";
import { Computer } from "./lib/computer.js";
import { t } from "./lib/messages.js";
import { blankView } from "./lib/view.js";
import { languageLoaded } from "./shell/language.js";
import { Modes } from "./shell/modes.js";
import { Options } from "./shell/options.js";
import { embedded, framed } from "./shell/query.js";
import { Routes } from "./shell/routes.js";
import { installWayIn } from "./shell/way-in.js";
import { installControls } from "./solo/controls.js";
import { askToPlay, openSetup } from "./solo/setup.js";
import { Solo } from "./solo/solo.js";
import { installStudy } from "./study/index.js";
import { part } from "./ui/dom.js";
import { MenuBar } from "./ui/menubar.js";
import { notify } from "./ui/notices.js";
import { reportTrouble } from "./ui/trouble.js";

/**
 * The features that need a server.
 * @typedef {object} Online
 * @property {FindAddress} findAddress
 * @property {typeof import("./friends/index.js").installFriends} installFriends
 * @property {typeof import("./class/index.js").installClass} installClass
 */

/** @typedef {LearnNeeds & {routes: Routes, solo: Solo}} Core What the page has, embedded or not. */

/**
 * @param {Api} api
 * @param {Online} [online]
 */
export async function start(api, online) {
  await languageLoaded;
  reportTrouble(api);
  const embedding = new Embedding();
  const routes = new Routes();
  const options = new Options();
  const modes = new Modes(routes, options);
  const computer = new Computer(api, options.pace);
  const solo = new Solo({ api, modes, computer });
  /** @type {Core} */
  const core = {
    api,
    routes,
    modes,
    solo,
    pace: options.pace,
    findAddress: online?.findAddress ?? (async () => undefined),
    playLevel: (opponent) => solo.start(blankView().game, { opponent, side: "blue" }),
    playAgain: () => (solo.state.view.turn === "over" ? solo.startAgain() : modes.leave()),
    tally: solo.tally,
  };
  const school = embedded ? installBoardAlone(core) : installWindow(core, options, computer, online);
  if (online && (framed || embedded)) sendOnlineElsewhere(modes, routes);
  await embedding.start({ modes, solo, finished: school.finished });
  await routes.start(() => {
    modes.leave();
    notify(t("page.unknown-link"));
  });
  embedding.opened();
}

/**
 * For "?embed": no menus, no coach and no dialogs, so nothing leads where a small frame could not follow.
 * @param {Core} core
 */
function installBoardAlone(core) {
  installEmbedded(core);
  return installLearnAlone(core);
}

/**
 * @param {Core} core
 * @param {Options} options
 * @param {Computer} computer
 * @param {Online} [online]
 */
function installWindow(core, options, computer, online) {
  const { api, routes, modes, solo, findAddress } = core;
  const menus = new MenuBar(part("menubar"));
  options.offer(menus);
  modes.start(solo);
  installControls({ api, menus, modes, solo });

  const coach = installCoach({ api, menus, modes, computer, onHelp: (by, game) => solo.noteHelp(by, game) });
  solo.approve = coach.approve;

  const { analyse, review } = coach;
  /** @param {Game} game */
  const playOn = (game) => askToPlay(solo, game);
  const { finished, resultActions } = installStudy({ api, menus, modes, routes, findAddress, analyse, review, playOn });
  solo.resultActions = resultActions;
  solo.finished.listen((game) => finished.keep(game, game.id));

  const school = installLearn({ ...core, menus, debriefed: coach.debriefed });
  installHelp(menus, () => school.listLessons());
  installSnippet({ ...core, menus });
  const served = framed ? undefined : online;
  const invite = served?.installFriends({
    api,
    menus,
    modes,
    routes,
    resultActions,
    keep: (game, id) => finished.keep(game, id),
  });
  served?.installClass({ api, menus, modes, routes, resultActions, taskDone: school.finished });
  installWayIn(modes, {
    learn: () => school.listLessons(),
    puzzle: () => school.openPuzzle(),
    friend: invite ?? (() => openSetup(api, solo, "person", t(online ? "embed.not-here" : "setup.no-link"))),
    hint: coach.hint,
  });
  return school;
}
