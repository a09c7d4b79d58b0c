// Keeping progress where the browser may not: in a file, or on the home screen.

/** @import { School } from "../school.js" */
/** @import { Course } from "./format.js" */
import { sentences, t } from "../../lib/messages.js";
import { Stored, storageWorks } from "../../lib/storage.js";
import { today } from "../../lib/words.js";
import { openDialog } from "../../ui/dialog.js";
import { h } from "../../ui/dom.js";
import { download, readText } from "../../ui/files.js";
import { notify } from "../../ui/notices.js";
import { maxMegabytes, readProgress, writeProgress } from "./format.js";

const suggested = new Stored("home-screen", 1, (data) => data === true);

const isFramed = () => window.top !== window;

/** Why progress is unlikely to last here, if it is. */
export function storageWarning() {
  return !storageWorks() ? t("progress.no-storage") : isFramed() ? t("progress.framed") : "";
}

/** @param {School} school */
export function saveFile({ needs, progress: { learning, mistakes } }) {
  const text = writeProgress({ tally: needs.tally.sources(), learning, mistakes });
  download(text, `dots-and-boxes-progress-${today()}.json`, "application/json");
}

/**
 * Adds a file's progress to what is here, and says how that went. If it rejects, nothing has changed.
 * @param {School} school
 * @param {File} file
 * @param {Course} course
 */
export async function loadFile({ needs, progress }, file, course) {
  if (file.size > maxMegabytes * 2 ** 20) throw new Error(t("progress.file.large", { count: maxMegabytes }));
  const saved = readProgress(await readText(file), course);
  const kept = [needs.tally.merge(saved.tally), progress.merge(saved)].every(Boolean);
  return sentences(t("progress.loaded"), !saved.whole && t("progress.loaded.part"), !kept && t("progress.no-storage"));
}

export function canAddToHomeScreen() {
  const [touch, standalone] = ["(pointer: coarse)", "(display-mode: standalone)"].map((q) => matchMedia(q).matches);
  return touch && !standalone && !isFramed();
}

/**
 * Speaks once in this browser, and so not at all where it could not remember having spoken.
 * @param {School} school
 * @param {AbortSignal} until
 */
export function suggestHomeScreen(school, until) {
  if (!canAddToHomeScreen() || suggested.read() || !suggested.write(true)) return;
  const action = { label: t("home.how"), run: () => explainHomeScreen(school) };
  notify(t("home.suggest"), { action, sticky: true, until });
}

/** @param {School} school */
export function explainHomeScreen(school) {
  const steps = [t("home.step.save"), t("home.step.add"), t("home.step.load")];
  // Only the static site has a manifest, without which iOS may add a mere bookmark.
  const why = sentences(t("home.why"), !school.needs.api.hasServer && t("home.why.safari"));
  const save = () => {
    saveFile(school);
    return false;
  };
  openDialog({
    title: t("home.title"),
    body: [why, h("ol", { class: "stack learn-steps" }, ...steps.map((step) => h("li", {}, step)))],
    buttons: [
      { label: t("progress.save"), run: save },
      { label: t("button.close"), primary: true },
    ],
  });
}
