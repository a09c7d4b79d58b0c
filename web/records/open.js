/** @import { App } from "../core/app.js" */
import { isAbort, Work } from "../core/async.js";
import { openDialog } from "../core/dialog.js";
import { button, h, setText } from "../core/dom.js";
import { field } from "../core/form.js";
import { notify } from "../core/notices.js";
import { sentence } from "../core/words.js";
import { Editor } from "./editor.js";
import { read } from "./record.js";
import { Viewer } from "./viewer.js";

/** @typedef {File | string} Source */

/** The ways in: the Open dialog, a drop, a paste and a link. Each opens a viewer, so the game in progress stays. */
export class Opener {
  /** Aborts when something else is opened, so that the latest wins. */
  #work = new Work();
  /** While the dialog is open, puts a source into it. @type {((source: Source) => void) | undefined} */
  #intoDialog;
  #app;

  /** @param {App} app */
  constructor(app) {
    this.#app = app;
    app.routes.add("record", (rest) => this.#openLink(rest, (record, route) => new Viewer(app, record).show(route)));
    app.routes.add("setup", (rest) => this.#openLink(rest, ({ view }, route) => Editor.open(app, view, route)));
    addEventListener("paste", (event) => this.#receive(event, event.clipboardData));
    addEventListener("drop", (event) => this.#receive(event, event.dataTransfer));
    addEventListener("dragover", (event) => {
      if (event.dataTransfer?.types.includes("Files") || !isField(event.target)) event.preventDefault();
    });
  }

  /**
   * Shows the Open dialog.
   * @param {Source} [given] Put into the dialog and tried at once.
   */
  ask(given) {
    const form = sourceForm((file) => this.#intoDialog?.(file));
    const run = () => this.#open(form.source(), form.size());
    const { element, closed } = openDialog({
      title: "Open a game",
      body: form.body,
      buttons: [{ label: "Open", primary: true, run }, { label: "Cancel" }],
    });
    this.#intoDialog = (source) => {
      form.take(source);
      element.querySelector("form")?.requestSubmit();
    };
    closed.then(() => {
      this.#intoDialog = undefined;
      this.#work.abort();
    });
    if (given !== undefined) this.#intoDialog(given);
  }

  /**
   * @param {Source} source
   * @param {string} [size]
   */
  async #open(source, size) {
    new Viewer(this.#app, await read(this.#app, new Blob([source]), { size, signal: this.#work.restart() })).show();
  }

  /**
   * @param {string} fields
   * @param {(record: import("./record.js").GameRecord, route: string) => unknown} show
   */
  async #openLink(fields, show) {
    const { hash } = location;
    const signal = this.#work.restart();
    try {
      const record = await read(this.#app, new Blob([`#record/${fields}`]), { signal, patient: true });
      if (location.hash === hash) await show(record, hash.slice("#".length));
    } catch (error) {
      if (isAbort(error) || location.hash !== hash) return;
      this.#app.leave();
      notify(`That link does not open. ${sentence(error)}`, { sticky: true });
    }
  }

  /**
   * Takes what was pasted or dropped, unless it is text for a field.
   * @param {Event} event
   * @param {DataTransfer | null} transfer
   */
  async #receive(event, transfer) {
    const files = [...(transfer?.files ?? [])];
    const text = transfer?.getData("text/plain").trim();
    // Text copied from a word processor comes with a picture of itself, and a file may come with its name.
    const source = text && (files.length === 0 || files[0].type.startsWith("image/")) ? text : files[0];
    if (!source || (typeof source === "string" && isField(event.target))) return;
    event.preventDefault();
    if (files.length > 1) notify("Open one file at a time.");
    else if (this.#intoDialog) this.#intoDialog(source);
    else if (document.querySelector("dialog[open]")) return;
    else if (this.#app.mode.unaided?.()) notify("To open another game during this one, use Game > Open.");
    // The dialog says what is wrong, and is the place to mend it.
    else await this.#open(source).catch((error) => isAbort(error) || this.ask(source));
  }
}

/** @param {EventTarget | null} target */
function isField(target) {
  return target instanceof Element && target.matches("input, textarea");
}

/**
 * The Open dialog's fields. They hold a file or some text, whichever came last.
 * @param {(file: File) => void} onPick
 */
function sourceForm(onPick) {
  /** @type {File | undefined} */
  let file;
  const picker = h("input", { type: "file", hidden: true });
  const fileName = h("span", { class: "hint" });
  const text = h("textarea", { rows: 5, autofocus: true, spellcheck: "false", autocapitalize: "off" });
  const size = h("input", { placeholder: "5x5", autocomplete: "off", autocapitalize: "off" });
  /** @param {File | undefined} chosen */
  const hold = (chosen) => {
    file = chosen;
    setText(fileName, file?.name ?? "or drop one on the page");
  };
  hold(undefined);
  text.placeholder = "5x5 f3 h9 k8";
  text.addEventListener("input", () => hold(undefined));
  picker.addEventListener("change", () => {
    if (picker.files?.[0]) onPick(picker.files[0]);
    picker.value = ""; // so that the same file, mended, can be chosen again
  });
  return {
    body: [
      h(
        "div",
        { class: "file-choice" },
        button({ label: "Choose a file…", run: () => picker.click() }),
        fileName,
        picker,
      ),
      field("Or paste a record, a list of moves or a link", text),
      field("Board size, if the game names none", size),
    ],
    source: () => file ?? text.value,
    size: () => size.value.trim(),
    /** @param {Source} source */
    take(source) {
      // A field that holds a megabyte is slow to lay out.
      const held = typeof source === "string" && source.length > 100_000 ? new File([source], "Pasted text") : source;
      hold(typeof held === "string" ? undefined : held);
      if (typeof held === "string") text.value = held;
    },
  };
}
