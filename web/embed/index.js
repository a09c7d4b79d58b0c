// The game in another site's page: presets, a frame's own game, its messages, and the snippet that makes one.

/** @import { Api } from "../lib/api.js" */
/** @import { Listeners } from "../lib/async.js" */
/** @import { FindAddress } from "../shell/links.js" */
/** @import { Modes } from "../shell/modes.js" */
/** @import { Routes } from "../shell/routes.js" */
/** @import { Home } from "../shell/types.js" */
/** @import { MenuBar } from "../ui/menubar.js" */
/** @import { SoloGame } from "./types.js" */
import { t } from "../lib/messages.js";
import { embedded, framed } from "../shell/query.js";
import { urlOf } from "../shell/routes.js";
import { nextAction, notify } from "../ui/notices.js";
import { tellParent } from "./events.js";
import { installReplay } from "./replay.js";
import { applyPresets, hasPresets } from "./setup.js";
import { offerSnippet } from "./snippet.js";
import { keepOwnGame } from "./storage.js";

/** Make it before anything reads the browser's storage. */
export class Embedding {
  #returning = keepOwnGame(!embedded && !hasPresets);

  /**
   * Applies the presets, and begins to tell any parent of the game.
   * @param {{modes: Modes, solo: SoloGame, finished: Listeners<string>}} needs
   */
  async start({ modes, solo, finished }) {
    await applyPresets({ modes, solo }, this.#returning);
    if (framed) tellParent(modes, solo, finished);
  }

  /** Shows the board, now that it has what the address asks for. */
  opened() {
    document.documentElement.removeAttribute("data-opening");
  }
}

/** @param {{api: Api, menus: MenuBar, modes: Modes, solo: SoloGame, findAddress: FindAddress}} needs */
export function installSnippet({ menus, ...needs }) {
  menus.add("help.pages", { label: t("menu.help.embed"), run: () => offerSnippet(needs) });
}

/**
 * Gives an embedded page its game, whose only button is New game, and its records.
 * @param {{api: Api, modes: Modes, routes: Routes, solo: SoloGame}} needs
 */
export function installEmbedded({ api, modes, routes, solo }) {
  const actions = [{ label: t("solo.new-game"), run: () => solo.startAgain() }];
  /** @type {Home} */
  const home = {
    name: "solo",
    title: "",
    scene: () => ({ ...solo.scene(), actions }),
    onLine: (line) => solo.onLine(line),
    pause: () => solo.pause(),
    resume: () => solo.resume(),
  };
  document.documentElement.toggleAttribute("data-opening", location.hash !== "");
  modes.start(home);
  installReplay({ api, modes, routes });
}

/**
 * Keeps games with friends and classes out of frames, whose parent could cover the page and have a visitor resign a
 * game or delete a class unawares. Their links offer a tab of their own.
 * @param {Modes} modes
 * @param {Routes} routes
 */
export function sendOnlineElsewhere(modes, routes) {
  for (const name of ["game", "seat", "class", "teach"]) {
    routes.add(name, (rest) => {
      modes.leave();
      const run = () => open(urlOf(`${name}/${rest}`), "_blank", "noopener");
      notify(t("embed.not-here"), { action: { label: t("embed.open-tab"), run }, sticky: true, until: nextAction() });
    });
  }
}
