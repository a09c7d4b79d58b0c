/** @import { App } from "../core/app.js" */
import { isAbort, Work } from "../core/async.js";
import { openDialog } from "../core/dialog.js";
import { button, h, setText } from "../core/dom.js";
import { field, select } from "../core/form.js";
import { nextAction, notify } from "../core/notices.js";
import { sentence } from "../core/words.js";
import { Editor } from "./editor.js";
import { read } from "./record.js";
import { Viewer } from "./viewer.js";

/** @typedef {File | string} Source */

/** The encodings to choose from, by their WHATWG labels. With none, the `read` call decides. */
const encodings = {
  "": "Unicode or Western European",
  "windows-1256": "Arabic (Windows-1256)",
  "windows-1257": "Baltic (Windows-1257)",
  "windows-1250": "Central European (Windows-1250)",
  "iso-8859-2": "Central European (ISO-8859-2)",
  gbk: "Chinese, simplified (GBK)",
  big5: "Chinese, traditional (Big5)",
  "windows-1251": "Cyrillic (Windows-1251)",
  "koi8-r": "Cyrillic (KOI8-R)",
  ibm866: "Cyrillic (DOS 866)",
  "windows-1253": "Greek (Windows-1253)",
  "windows-1255": "Hebrew (Windows-1255)",
  shift_jis: "Japanese (Shift JIS)",
  "euc-jp": "Japanese (EUC-JP)",
  "euc-kr": "Korean (EUC-KR)",
  "windows-874": "Thai (Windows-874)",
  "windows-1254": "Turkish (Windows-1254)",
  "utf-16le": "Unicode (UTF-16LE)",
  "utf-16be": "Unicode (UTF-16BE)",
  "windows-1258": "Vietnamese (Windows-1258)",
  macintosh: "Western European (Mac)",
};

/** One link to a page like this one: its address, its route, and the route's name. */
const pageLink = /^<?(https?:\/\/[^\s#]*|[^\s#[{]*)#((setup|game|lesson|puzzle)(?:\/[^\s>]*)?)>?$/;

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
    const run = () => this.#open(form.source(), form.choices());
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
   * @param {{size?: string, encoding?: string}} [choices]
   */
  async #open(source, { size, encoding } = {}) {
    const signal = this.#work.restart();
    const [, address, route, name] = (typeof source === "string" && pageLink.exec(source.trim())) || [];
    if (name === "game") await this.#checkServer(address);
    // Lessons and puzzles are the same wherever the link was made.
    if (route && name !== "setup") return location.assign(`#${route}`);
    const content = encoding && source instanceof File ? await decode(source, encoding) : source;
    const record = await read(this.#app, new Blob([content]), { size, signal });
    if (content !== source && typeof content === "string" && content.includes("\ufffd"))
      record.notes?.unshift("some of the text is not in the chosen encoding; if names look wrong, choose another");
    if (name === "setup") await Editor.open(this.#app, record.view);
    else new Viewer(this.#app, record).show();
  }

  /**
   * Refuses the address of a game with a friend, unless this server has it.
   * @param {string} address
   */
  async #checkServer(address) {
    /** @param {string | undefined} url */
    const place = (url) => url?.replace(/^https?:\/\/|\/*(\?.*)?$/g, "").toLowerCase();
    const { api, routes, offers } = this.#app;
    const isOurs = async () =>
      !address || place(address) === place(routes.url("")) || place(address) === place(await offers.address?.());
    if (!api.hasServer || !(await isOurs()))
      throw new Error("that game with a friend is at another address: paste the link into the browser’s address bar");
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
      notify(`That link does not open. ${sentence(error)}`, { sticky: true, until: nextAction() });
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

/**
 * Reads a file as text. Unlike TextDecoder, a FileReader lets a byte order mark overrule the encoding.
 * @param {File} file
 * @param {string} encoding
 * @returns {Promise<string>}
 */
function decode(file, encoding) {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(String(reader.result));
    reader.onerror = () => reject(reader.error);
    // No encoding shrinks to less than half in UTF-8, so what is cut here is still refused as too large.
    reader.readAsText(file.slice(0, 4 << 20), encoding);
  });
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
  /** A file, or text too long for its field. @type {Source | undefined} */
  let held;
  const picker = h("input", { type: "file", hidden: true });
  const fileName = h("span", { class: "hint" });
  const text = h("textarea", { rows: 5, autofocus: true, spellcheck: "false", autocapitalize: "off" });
  const size = h("input", { placeholder: "5x5", autocomplete: "off", autocapitalize: "off" });
  const encoding = select(encodings, "");
  /** @param {Source | undefined} source */
  const hold = (source) => {
    held = source;
    setText(fileName, typeof held === "string" ? "Pasted text" : (held?.name ?? "or drop one on the page"));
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
      // It comes first, since choosing a file opens it.
      field("The file’s encoding", encoding),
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
    source: () => held ?? text.value,
    choices: () => ({ size: size.value.trim(), encoding: encoding.value }),
    /** @param {Source} source */
    take(source) {
      // A field that holds a megabyte is slow to lay out.
      const fits = typeof source === "string" && source.length <= 100_000;
      hold(fits ? undefined : source);
      if (fits) text.value = source;
    },
  };
}
