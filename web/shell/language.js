import { sleep } from "../lib/async.js";
import { t, useCatalogue } from "../lib/messages.js";
import { part, set, setText } from "../ui/dom.js";

// index.html runs this module first, so that the catalogue comes while the others load.
export const languageLoaded = loadLanguage();

/** Fetches the catalogue, and puts its words into index.html, whose own are for a browser that cannot run the page. */
async function loadLanguage() {
  useCatalogue("en", await download(new URL("../locales/en.json", import.meta.url)));
  document.title = t("page.title");
  setText(part("title"), t("page.title"));
  setText(part("too-old"), t("page.too-old"));
  set(part("menubar"), { "aria-label": t("page.menus") });
}

/** @param {URL} url Tried until it comes, as the page has no words yet in which to report a failure. */
async function download(url) {
  for (;;) {
    const catalogue = await fetch(url)
      .then((reply) => reply.ok && reply.json())
      .catch(() => false);
    if (catalogue) return catalogue;
    await sleep(1000);
  }
}
