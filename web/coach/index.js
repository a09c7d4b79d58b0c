/** @import { Api } from "../lib/api.js" */
/** @import { Computer } from "../lib/computer.js" */
/** @import { Game } from "../lib/game.js" */
/** @import { Spec } from "../lib/wire.js" */
/** @import { Modes } from "../shell/modes.js" */
/** @import { Routes } from "../shell/routes.js" */
/** @import { Action } from "../ui/dom.js" */
/** @import { Item } from "../ui/menu.js" */
/** @import { MenuBar } from "../ui/menubar.js" */
/** @import { Address } from "./address.js" */
/** @import { Switch } from "./coach.js" */
import { versus } from "../lib/game.js";
import { t } from "../lib/messages.js";
import { other } from "../lib/view.js";
import { openLink } from "../shell/record.js";
import { addressOf, parseAddress } from "./address.js";
import { Coach } from "./coach.js";
import { Debriefing } from "./debrief.js";
import { ReviewMode } from "./review.js";
import { warnOfGift } from "./warning.js";

/** @typedef {{api: Api, modes: Modes}} Asker What it takes to ask the engine, and to show its answer. */
/** @typedef {(by: "hint" | "analysis" | "review", about: Spec) => void} OnHelp */

/** @param {Asker & {menus: MenuBar, routes: Routes, computer: Computer, onHelp: OnHelp}} needs */
export function installCoach({ api, modes, menus, routes, computer, onHelp }) {
  const coach = new Coach({ api, modes }, onHelp);
  /** @type {(game: Game, address: Address, push?: boolean) => void} */
  const open = (game, address, push) => {
    onHelp("review", game.view.game);
    new ReviewMode({ api, modes, computer }, game, () => coach.isOn("analysis"), address).open({ push });
  };
  /** @param {Game} game */
  const review = async (game) => {
    const mode = modes.current;
    const address = await addressOf(api, game);
    if (modes.current === mode) open(game, address, true);
  };
  routes.add("review", (rest) => {
    const address = parseAddress(rest);
    const { you } = address;
    return openLink({ api, modes }, address.fields, (record) =>
      open({ ...record, ...(you && versus(you, record.players?.[other(you)] ?? {})) }, address),
    );
  });
  const reviewable = () => !modes.unaided && modes.scene.view.turn === "over" && modes.scene.view.moves.length > 0;
  /** @type {(label: string, name: Switch) => Item} */
  const toggle = (label, name) => ({
    label,
    checked: () => coach.isOn(name),
    enabled: () => !modes.unaided,
    run: () => coach.toggle(name),
  });

  menus.add(
    "coach.help",
    { label: t("menu.hint"), shortcut: "F4", enabled: () => coach.canAdvise(), run: () => coach.hint() },
    { label: t("menu.review"), enabled: reviewable, run: () => review(modes.game) },
  );
  menus.add(
    "coach.show",
    toggle(t("menu.chains"), "structure"),
    toggle(t("menu.analysis"), "analysis"),
    toggle(t("menu.warning"), "warning"),
  );
  return {
    hint: { can: () => coach.canAdvise(), run: () => coach.hint() },
    debriefed: new Debriefing({ api, modes }).answered,
    analyse: () => coach.isOn("analysis") || coach.toggle("analysis"),
    /** @type {(game: Game) => Action[]} */
    resultActions: (game) =>
      game.view.moves.length > 0 ? [{ label: t("review.button"), run: () => review(game) }] : [],
    /** @type {(line: string, game: Spec, signal: AbortSignal) => Promise<boolean>} */
    approve: async (line, game, signal) => !coach.warnsOf(line) || warnOfGift(api, game, line, signal),
  };
}
