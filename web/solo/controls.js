// The solo game's menu items and tool bar.

/** @import { App } from "../core/app.js" */
/** @import { Item } from "../core/menu.js" */
/** @import { Solo } from "./solo.js" */
import { button, fill, h, part, set, svg } from "../core/dom.js";
import { count } from "../core/words.js";
import { openSetup } from "./setup.js";
import { gameOf, levelNames, levels, strengthNames } from "./state.js";

/** @param {App} app */
export function install(app) {
  const { solo, menus } = app;
  /** @type {(label: string, shortcut: string, step: "undo" | "redo") => Item} */
  const history = (label, shortcut, step) => ({
    label,
    shortcut,
    enabled: () => app.mode[step]?.can() ?? false,
    run: () => app.mode[step]?.run(),
  });
  menus.add(
    "game.new",
    { label: "&New game", shortcut: "F2", run: () => solo.startAgain() },
    { label: "&Board and players…", run: () => openSetup(app) },
    { label: "Games set &aside", visible: () => solo.shelf.list().length > 0, items: () => shelfItems(solo) },
  );
  menus.add("game.undo", history("&Undo", "Ctrl+Z", "undo"), history("&Redo", "Ctrl+Y", "redo"));
  menus.add("level.opponent", ...opponentItems(app));
  menus.add(
    "level.more",
    { label: "Master’s &strength", items: () => strengthItems(solo) },
    { label: "&Wins and losses…", run: () => solo.tally.show() },
  );
  installToolBar(app);
}

/**
 * @param {App} app
 * @returns {Item[]}
 */
function opponentItems(app) {
  const { solo } = app;
  const labels = { easy: "&Easy", hard: "&Hard", expert: "E&xpert", master: "&Master", person: "&Two players…" };
  return [...levels, /** @type {const} */ ("person")].map((opponent) => ({
    label: labels[opponent],
    radio: true,
    checked: () => solo.state.opponent === opponent,
    run: () => (opponent === "person" ? openSetup(app, opponent) : solo.setPlayers({ opponent })),
  }));
}

/**
 * @param {Solo} solo
 * @returns {Item[]}
 */
function strengthItems(solo) {
  return strengthNames.map((name, i) => ({
    label: `&${i + 1} ${name}`,
    radio: true,
    checked: () => solo.state.strength === i + 1,
    run: () => solo.setPlayers({ opponent: "master", strength: i + 1 }),
  }));
}

/**
 * @param {Solo} solo
 * @returns {Item[]}
 */
function shelfItems(solo) {
  return solo.shelf.list().map((state) => {
    const { names, view } = gameOf(state);
    const label = `${names.blue} v ${names.red}, ${view.cols}×${view.rows}, ${count(view.moves.length, "line")}`;
    return { label: label.replaceAll("&", "&&"), run: () => solo.bringBack(state.id) };
  });
}

/** @param {App} app */
function installToolBar(app) {
  const { solo } = app;
  const choices = levels.map((opponent) =>
    button({ label: levelNames[opponent], run: () => solo.setPlayers({ opponent }) }),
  );
  const undo = arrowButton("Undo", "M6 2L2 6l4 4M2 6h7.5a4 4 0 0 1 0 8H7", solo.undo.run);
  const redo = arrowButton("Redo", "M10 2l4 4-4 4M14 6H6.5a4 4 0 0 0 0 8H9", solo.redo.run);
  fill(
    part("solo-tools"),
    button({ label: "New game", run: () => solo.startAgain() }),
    h("div", { class: "levels", role: "group", "aria-label": "Opponent" }, ...choices),
    h("div", { class: "history" }, undo, redo),
  );
  app.rendered.listen(() => {
    for (const [i, choice] of choices.entries())
      set(choice, { "aria-pressed": `${solo.state.opponent === levels[i]}` });
    set(undo, { "aria-disabled": `${!solo.undo.can()}` });
    set(redo, { "aria-disabled": `${!solo.redo.can()}` });
  });
}

/**
 * @param {string} label
 * @param {string} path
 * @param {() => void} run
 */
function arrowButton(label, path, run) {
  const icon = svg("svg", { viewBox: "0 0 16 16", "aria-hidden": "true" }, svg("path", { d: path }));
  return h("button", { type: "button", "aria-label": label, onclick: () => run() }, icon, h("span", {}, label));
}
