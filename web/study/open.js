/** @import { FindAddress } from "../shell/links.js" */
/** @import { Routes } from "../shell/routes.js" */
/** @import { StudyNeeds } from "./index.js" */
/** @import { Source } from "./source.js" */
import { isAbort, Work } from "../lib/async.js";
import { maxRecordBytes } from "../lib/constants.js";
import { t } from "../lib/messages.js";
import { openLink, read } from "../shell/record.js";
import { urlOf } from "../shell/routes.js";
import { openDialog } from "../ui/dialog.js";
import { readText } from "../ui/files.js";
import { notify } from "../ui/notices.js";
import { Editor } from "./editor.js";
import { sourceForm } from "./source.js";
import { Viewer } from "./viewer.js";

/** One link to a page like this one: its address, its route, and the route's name. */
const pageLink = /^<?(https?:\/\/[^\s#]*|[^\s#[{]*)#((setup|game|lesson|puzzle|review)(?:\/[^\s>]*)?)>?$/;

/** The ways in: the Open dialog, a drop, a paste and a link. Each opens a viewer, so the game in progress stays. */
export class Opener {
  /** Aborts when something else is opened, so that the latest wins. */
  #work = new Work();
  /** While the dialog is open, puts a source into it. @type {((source: Source) => void) | undefined} */
  #intoDialog;
  #needs;
  #findAddress;

  /**
   * @param {StudyNeeds} needs
   * @param {Routes} routes
   * @param {FindAddress} findAddress
   */
  constructor(needs, routes, findAddress) {
    this.#needs = needs;
    this.#findAddress = findAddress;
    routes.add("record", (rest) =>
      openLink(needs, rest, (record, route) => new Viewer(needs, record).show(route), this.#work.restart()),
    );
    routes.add("setup", (rest) =>
      openLink(needs, rest, ({ view }, route) => Editor.open(needs, view, route), this.#work.restart()),
    );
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
      title: t("open.title"),
      body: form.body,
      buttons: [{ label: t("open.open"), primary: true, run }, { label: t("button.cancel") }],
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
    // Lessons, puzzles and reviews are the same wherever the link was made.
    if (route && name !== "setup") return location.assign(`#${route}`);
    const content = encoding && source instanceof File ? await decode(source, encoding) : source;
    const record = await read(this.#needs.api, new Blob([content]), { size, signal });
    if (content !== source && typeof content === "string" && content.includes("\ufffd"))
      record.notes?.unshift(t("open.wrong-encoding"));
    if (name === "setup") await Editor.open(this.#needs, record.view);
    else new Viewer(this.#needs, record).show();
  }

  /**
   * Refuses the address of a game with a friend, unless this server has it.
   * @param {string} address
   */
  async #checkServer(address) {
    /** @param {string | undefined} url */
    const place = (url) => url?.replace(/^https?:\/\/|\/*(\?.*)?$/g, "").toLowerCase();
    const isOurs = async () =>
      !address || place(address) === place(urlOf("")) || place(address) === place(await this.#findAddress());
    if (!this.#needs.api.hasServer || !(await isOurs())) throw new Error(t("open.other-server"));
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
    if (files.length > 1) notify(t("open.one-file"));
    else if (this.#intoDialog) this.#intoDialog(source);
    else if (document.querySelector("dialog[open]")) return;
    else if (this.#needs.modes.unaided) notify(t("open.during-game"));
    // The dialog says what is wrong, and is the place to mend it.
    else await this.#open(source).catch((error) => isAbort(error) || this.ask(source));
  }
}

/**
 * No encoding shrinks to less than half in UTF-8, so what is cut here is still refused as too large.
 * @param {File} file
 * @param {string} encoding
 */
function decode(file, encoding) {
  return readText(file.slice(0, 4 * maxRecordBytes), encoding);
}

/** @param {EventTarget | null} target */
function isField(target) {
  return target instanceof Element && target.matches("input, textarea");
}
