import { openDialog } from "../core/dialog.js";
import { fill, h, set } from "../core/dom.js";
import { stepThrough } from "../core/menu.js";
import { pages } from "./pages.js";

/** @param {import("../core/app.js").App} app */
export function install(app) {
  const items = pages.map(({ item, shortcut }, i) => ({ label: item, shortcut, run: () => openHelp(app, i) }));
  app.menus.add("help.pages", ...items);
}

/**
 * @param {import("../core/app.js").App} app
 * @param {number} first The page to begin with.
 */
function openHelp(app, first) {
  const sheet = h("div", { id: "help-sheet", class: "well", role: "tabpanel", tabindex: 0 });
  const tabs = pages.map(({ tab }, i) =>
    h("button", { type: "button", role: "tab", "aria-controls": "help-sheet", autofocus: i === first }, tab),
  );
  /** @param {number} n */
  const show = (n) => {
    for (const [i, tab] of tabs.entries()) set(tab, { "aria-selected": `${i === n}`, tabindex: i === n ? 0 : -1 });
    fill(set(sheet, { "aria-label": pages[n].tab }), ...pages[n].content()).scrollTo(0, 0);
  };
  for (const [i, tab] of tabs.entries()) {
    tab.addEventListener("click", () => show(i));
    tab.addEventListener("keydown", ({ key }) => {
      const next = stepThrough(tabs, i, key, ["ArrowLeft", "ArrowRight"]);
      next?.focus();
      next?.click();
    });
  }
  show(first);
  const { lessons } = app.offers;
  openDialog({
    title: "Help",
    wide: true,
    body: h("div", { class: "help" }, h("div", { role: "tablist", "aria-label": "Pages" }, ...tabs), sheet),
    buttons: [...(lessons ? [{ label: "Learn by playing…", run: lessons }] : []), { label: "Close", primary: true }],
  });
}
