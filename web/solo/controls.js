// The solo game's menu items and tool bar.

/** @import { Api } from "../lib/api.js" */
/** @import { Modes } from "../shell/modes.js" */
/** @import { Item } from "../ui/menu.js" */
/** @import { MenuBar } from "../ui/menubar.js" */
/** @import { Solo } from "./solo.js" */
import { levels } from "../lib/constants.js";
import { say, t } from "../lib/messages.js";
import { button, div, fill, h, icon, part, set } from "../ui/dom.js";
import { showSetAside } from "./set-aside.js";
import { openSetup } from "./setup.js";
import { opponents, strengths } from "./state.js";

/** @param {{api: Api, menus: MenuBar, modes: Modes, solo: Solo}} needs */
export function installControls({ api, menus, modes, solo }) {
  /** @type {(label: string, shortcut: string, step: "undo" | "redo") => Item} */
  const history = (label, shortcut, step) => ({
    label,
    shortcut,
    enabled: () => modes.current[step]?.can() ?? false,
    run: () => modes.current[step]?.run(),
  });
  menus.add(
    "game.new",
    { label: t("menu.new-game"), shortcut: "F2", run: () => solo.startAgain() },
    { label: t("menu.setup"), run: () => openSetup(api, solo) },
  );
  menus.add("game.kept", {
    label: t("menu.set-aside"),
    enabled: () => solo.shelf.list().length > 0,
    run: () => showSetAside(solo),
  });
  menus.add("game.undo", history(t("menu.undo"), "Ctrl+Z", "undo"), history(t("menu.redo"), "Ctrl+Y", "redo"));
  menus.add("level.opponent", ...opponentItems(api, solo));
  menus.add(
    "level.more",
    { label: t("menu.strength"), items: () => strengthItems(solo) },
    { label: t("menu.tally"), run: () => solo.tally.show() },
  );
  modes.rendered.listen(toolBar(solo));
}

/**
 * @param {Api} api
 * @param {Solo} solo
 * @returns {Item[]}
 */
function opponentItems(api, solo) {
  return opponents.map((opponent) => ({
    label: t(`menu.level.${opponent}`),
    radio: true,
    checked: () => solo.state.opponent === opponent,
    run: () => (opponent === "person" ? openSetup(api, solo, opponent) : solo.setPlayers({ opponent })),
  }));
}

/**
 * @param {Solo} solo
 * @returns {Item[]}
 */
function strengthItems(solo) {
  return strengths.map((strength) => ({
    label: say({ kind: `menu.strength.${strength}` }),
    radio: true,
    checked: () => solo.state.strength === strength,
    run: () => solo.setPlayers({ opponent: "master", strength }),
  }));
}

/**
 * Fills the tool bar, and returns the function that brings it up to date.
 * @param {Solo} solo
 */
function toolBar(solo) {
  const choices = levels.map((opponent) =>
    button({ label: t(`level.${opponent}`), run: () => solo.setPlayers({ opponent }) }),
  );
  const undo = arrowButton(t("button.undo"), "M6 2L2 6l4 4M2 6h7.5a4 4 0 0 1 0 8H7", solo.undo.run);
  const redo = arrowButton(t("button.redo"), "M10 2l4 4-4 4M14 6H6.5a4 4 0 0 0 0 8H9", solo.redo.run);
  fill(
    part("solo-tools"),
    set(button({ label: t("solo.new-game"), run: () => solo.startAgain() }), { class: "new-game" }),
    h("div", { class: "levels", role: "group", "aria-label": t("solo.opponent") }, ...choices),
    div("history", undo, redo),
  );
  return () => {
    for (const [i, choice] of choices.entries())
      set(choice, { "aria-pressed": `${solo.state.opponent === levels[i]}` });
    set(undo, { "aria-disabled": `${!solo.undo.can()}` });
    set(redo, { "aria-disabled": `${!solo.redo.can()}` });
  };
}

/**
 * @param {string} label
 * @param {string} path
 * @param {() => void} run
 */
function arrowButton(label, path, run) {
  return h(
    "button",
    { type: "button", "aria-label": label, onclick: () => run() },
    icon(16, path),
    h("span", {}, label),
  );
}
