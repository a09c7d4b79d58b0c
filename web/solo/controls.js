// The solo game's menu items and tool bar.

/** @import { Api } from "../lib/api.js" */
/** @import { Modes } from "../shell/modes.js" */
/** @import { Item } from "../ui/menu.js" */
/** @import { MenuBar } from "../ui/menubar.js" */
/** @import { Opponent } from "../lib/wire.js" */
/** @import { Players } from "./players.js" */
/** @import { Solo } from "./solo.js" */
import { levels } from "../lib/constants.js";
import { say, t } from "../lib/messages.js";
import { isForTwo } from "../lib/view.js";
import { ask } from "../ui/dialog.js";
import { button, div, fill, h, icon, part, set } from "../ui/dom.js";
import { botSeat, levelsForSeveral, rivalOf, seatName, strengths } from "./players.js";
import { showSetAside } from "./set-aside.js";
import { askToWatch, openSetup } from "./setup.js";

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
  menus.add("level.opponent", ...levels.map((level) => opponentItem(solo, level, t(`menu.level.${level}`))));
  menus.add("level.people", ...peopleItems(api, solo));
  if (api.hasServer) addBots(api, menus, solo);
  menus.add(
    "level.more",
    { label: t("menu.strength"), items: () => strengthItems(solo) },
    { label: t("menu.tally"), run: () => solo.tally.show() },
  );
  modes.rendered.listen(toolBar(solo));
}

/**
 * Changes the opponent. That ends a game for three or four, so there it asks first.
 * @param {Solo} solo
 * @param {Partial<Players> & {opponent: Opponent}} change
 */
async function choose(solo, change) {
  const { game, turn } = solo.state.view;
  if (!isForTwo(game) && turn !== "over") {
    const name = seatName(change.opponent);
    const forSeveral = levelsForSeveral.some((level) => level === change.opponent);
    const text = t(forSeveral ? "solo.for-two.ask" : "solo.for-two.only", { name });
    if (!(await ask({ title: t("solo.for-two"), text, yes: t("solo.for-two.yes", { name }) }))) return;
  }
  await solo.setPlayers(change);
}

/**
 * @param {Solo} solo
 * @param {Opponent} opponent
 * @param {string} label
 * @returns {Item}
 */
function opponentItem(solo, opponent, label) {
  const checked = () => !solo.state.seats && solo.state.opponent === opponent;
  return { label, radio: true, checked, run: () => choose(solo, { opponent }) };
}

/**
 * @param {Api} api
 * @param {Solo} solo
 * @returns {Item[]}
 */
function peopleItems(api, solo) {
  const count = () => solo.state.view.game.players;
  return [
    {
      label: t("menu.level.person"),
      radio: true,
      checked: () => !solo.state.seats && solo.state.opponent === "person",
      run: () => openSetup(api, solo, "person"),
    },
    {
      label: t("menu.level.several"),
      radio: true,
      checked: () => !isForTwo(solo.state.view.game),
      run: () => openSetup(api, solo, count() ?? 3),
    },
  ];
}

/**
 * Adds the programs that the server's host has named, if there are any.
 * @param {Api} api
 * @param {MenuBar} menus
 * @param {Solo} solo
 */
async function addBots(api, menus, solo) {
  const { names } = await api.call("bots", {}, { patient: true });
  solo.bots = names.map(botSeat);
  if (names.length === 0) return;
  menus.add("level.bots", ...solo.bots.map((bot) => opponentItem(solo, bot, seatName(bot).replaceAll("&", "&&"))), {
    label: t("menu.watch"),
    radio: true,
    checked: () => solo.state.seats?.length === 2,
    run: () => askToWatch(api, solo),
  });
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
    run: () =>
      solo.state.seats?.includes("master")
        ? solo.startAgain({ strength })
        : choose(solo, { opponent: "master", strength }),
  }));
}

/**
 * Fills the tool bar, and returns the function that brings it up to date.
 * @param {Solo} solo
 */
function toolBar(solo) {
  const choices = levels.map((opponent) =>
    button({ label: t(`level.${opponent}`), run: () => choose(solo, { opponent }) }),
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
      set(choice, { "aria-pressed": `${rivalOf(solo.state) === levels[i]}` });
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
