import { t, useCatalogue } from "../lib/messages.js";
import { part, set, setText } from "../ui/dom.js";

// index.html runs this module first, so that the catalogue comes while the others load.
export const languageLoaded = loadLanguage();

/** Fetches the catalogue, and puts its words into index.html, whose own are for a browser that cannot run the page. */
async function loadLanguage() {
  const response = await fetch(new URL("../locales/en.json", import.meta.url));
  useCatalogue("en", await response.json());
  document.title = t("page.title");
  setText(part("title"), t("page.title"));
  setText(part("too-old"), t("page.too-old"));
  set(part("menubar"), { "aria-label": t("page.menus") });
}
