import { sleep } from "../lib/async.js";
import { chooseLanguage } from "../lib/languages.js";
import { t, useCatalogue } from "../lib/messages.js";
import { part, set, setText } from "../ui/dom.js";
import { query } from "./query.js";

/** The catalogues that exist. index.html lists them, so that choosing one costs no request. */
export const languages = document.documentElement.dataset.languages?.split(" ") ?? [];

// index.html runs this module first, so that the catalogue comes while the others load.
export const languageLoaded = loadLanguage();

/** Fetches the catalogue, and puts its words into index.html, whose own are for a browser that cannot run the page. */
async function loadLanguage() {
  part("sandboxed").remove(); // this module has loaded, so the others can
  const language = chooseLanguage(query.get("lang") ?? "", languages) ?? "en";
  // English stands in for whatever a translation lacks.
  const files = [...new Set(["en", language])].map((tag) => new URL(`../locales/${tag}.json`, import.meta.url));
  useCatalogue(language, Object.assign({}, ...(await Promise.all(files.map(download)))));
  document.documentElement.lang = language;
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
