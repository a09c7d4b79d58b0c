// The Worksheets dialog.

/** @import { Api } from "../../lib/api.js" */
/** @import { Puzzles } from "../../lib/wire.js" */
/** @import { Problem } from "./answers.js" */
import { ApiError } from "../../lib/api.js";
import { isAbort, Work } from "../../lib/async.js";
import { t } from "../../lib/messages.js";
import { openDialog } from "../../ui/dialog.js";
import { button, div, fill, h } from "../../ui/dom.js";
import { Answers } from "./answers.js";
import { sheetChoices } from "./choices.js";
import { dotPage, keyPages, puzzlePages } from "./pages.js";
import { Preview } from "./preview.js";

/**
 * @param {Api} api
 * @param {Puzzles} all
 */
export function showWorksheets(api, all) {
  const [answers, work, preview] = [new Answers(api), new Work(), new Preview()];
  const retitled = () => preview.entitle(choices.title());
  const choices = sheetChoices(all, { changed: update, retitled });
  const status = h("div", { class: "stack", role: "status" });
  const printPages = () => {
    print();
    return false; // a phone prints after this returns, and a teacher goes on to the key
  };
  const dialog = openDialog({
    title: t("sheets.title"),
    wide: true,
    body: div("sheet-dialog", div("stack", choices.element, status), preview.element),
    buttons: [{ label: t("sheets.print"), primary: true, run: printPages }, { label: t("button.close") }],
  });
  const printButton = /** @type {HTMLButtonElement} */ (dialog.element.querySelector("[type=submit]"));
  document.body.append(preview.printout);
  dialog.closed.then(() => {
    work.abort();
    preview.printout.remove();
  });
  update();

  async function update() {
    const signal = work.restart();
    const { kind, size, puzzles, asked, source } = choices.value();
    if (kind === "dots") return present(() => [dotPage(size)]);
    // Pages of an earlier choice must not reach the printer.
    printButton.disabled = true;
    preview.show(() => []);
    fill(status, t("sheets.working"));
    /** @type {Problem[]} */
    const problems = [];
    try {
      for (const { id } of puzzles) problems.push(await answers.problem(id, kind !== "puzzles", signal));
    } catch (error) {
      if (isAbort(error)) return;
      if (!(error instanceof ApiError)) throw error;
      fill(status, h("p", { class: "problem" }, error.message), button({ label: t("button.try-again"), run: retry }));
      return;
    }
    present(
      () => [
        ...(kind === "key" ? [] : puzzlePages(problems, source)),
        ...(kind === "puzzles" ? [] : keyPages(problems, source)),
      ],
      puzzles.length < asked && t("sheets.short", { count: puzzles.length, asked }),
    );
  }

  function retry() {
    choices.focus(); // the button that has the focus is about to go
    update();
  }

  /**
   * @param {() => HTMLElement[]} makePages
   * @param {string | false} [warning]
   */
  function present(makePages, warning) {
    preview.show(makePages);
    retitled();
    const count = preview.element.childElementCount;
    fill(status, warning && h("p", { class: "problem" }, warning), h("p", {}, t("sheets.ready", { count })));
    printButton.disabled = false;
  }
}
