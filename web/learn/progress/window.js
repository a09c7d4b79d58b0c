// The Progress window.

/** @import { School } from "../school.js" */
/** @import { Course } from "./format.js" */
import { messageOf } from "../../lib/async.js";
import { t } from "../../lib/messages.js";
import { openDialog } from "../../ui/dialog.js";
import { button, div, fill, h, set, smallPrint } from "../../ui/dom.js";
import { leaving } from "../parts.js";
import { canAddToHomeScreen, explainHomeScreen, loadFile, saveFile, storageWarning } from "./keeping.js";
import { group, sections } from "./sections.js";

/**
 * @param {School} school
 * @param {Course} course
 */
export function showProgress(school, course) {
  const go = leaving(() => dialog);
  const content = div("progress-figures");
  const draw = () => fill(content, ...sections(school, course, go));
  draw();
  const warning = storageWarning();
  const dialog = openDialog({
    title: t("progress.title"),
    wide: true,
    body: [
      ...(warning ? [h("p", { class: "progress-warning" }, warning)] : []),
      div("progress-sections", content, keeping(school, course, draw)),
    ],
  });
  return dialog;
}

/**
 * @param {School} school
 * @param {Course} course
 * @param {() => void} changed
 */
function keeping(school, course, changed) {
  const outcome = h("p", { role: "status" });
  const load = async () => {
    const file = picker.files?.[0];
    if (!file) return;
    try {
      fill(set(outcome, { class: "progress-loaded" }), await loadFile(school, file, course));
      changed();
    } catch (error) {
      fill(set(outcome, { class: "problem" }), messageOf(error));
    }
    picker.value = ""; // or the same file could not be chosen again
    outcome.scrollIntoView({ block: "nearest" });
  };
  /** @type {HTMLInputElement} */
  const picker = h("input", { type: "file", hidden: true, onchange: load });
  return group(
    t("progress.keep"),
    smallPrint(t("progress.keep.why")),
    div(
      "buttons learn-more",
      button({ label: t("progress.save"), run: () => saveFile(school) }),
      button({ label: t("progress.load"), run: () => picker.click() }),
      canAddToHomeScreen() && button({ label: t("home.button"), run: () => explainHomeScreen(school) }),
    ),
    picker,
    outcome,
  );
}
