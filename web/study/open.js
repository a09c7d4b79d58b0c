/** @import { Colour, GameInFile, Spec } from "../lib/wire.js" */
/** @import { GameRecord } from "../shell/record.js" */
/** @import { ReviewPlace } from "../shell/types.js" */
/** @import { Action } from "../ui/dom.js" */
/** @import { Origin } from "./bookmark.js" */
/** @import { FindAddress } from "../shell/links.js" */
/** @import { Routes } from "../shell/routes.js" */
/** @import { StudyNeeds } from "./index.js" */
/** @import { Source } from "./source.js" */
import { ApiError } from "../lib/api.js";
import { isAbort, Work } from "../lib/async.js";
import { maxRecordBytes } from "../lib/constants.js";
import { versus } from "../lib/game.js";
import { t } from "../lib/messages.js";
import { isForTwo, other } from "../lib/view.js";
import { list, openLink, parseReview, read, write } from "../shell/record.js";
import { urlOf } from "../shell/routes.js";
import { openDialog } from "../ui/dialog.js";
import { readText } from "../ui/files.js";
import { nextAction, notify } from "../ui/notices.js";
import { attempt } from "../ui/trouble.js";
import { parseStudySource } from "./address.js";
import { Editor } from "./editor.js";
import { showFile } from "./file-list.js";
import { corrections } from "./notes.js";
import { sourceForm } from "./source.js";
import { Viewer } from "./viewer.js";

/** One link to a page like this one: its address, its route, and the route's name. */
const pageLink = /^<?(https?:\/\/[^\s#]*|[^\s#[{]*)#((setup|game|lesson|puzzle|review|study)(?:\/[^\s>]*)?)>?$/;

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
    routes.add("record", (fields) => this.#follow(fields));
    routes.add("study", (rest) => this.#follow(`study/${rest}`));
    routes.add("review", (rest) => {
      const { source, ...review } = parseReview(rest);
      return this.#follow(source, review);
    });
    routes.add("setup", (rest) =>
      openLink(needs, rest, ({ view }) => Editor.open(needs, view, { route: `setup/${rest}` }), this.#work.restart()),
    );
    addEventListener("paste", (event) => this.#receive(event, event.clipboardData));
    addEventListener("drop", (event) => this.#receive(event, event.dataTransfer));
    addEventListener("dragover", (event) => {
      if (event.dataTransfer?.types.includes("Files") || !isField(event.target)) event.preventDefault();
    });
  }

  /**
   * Opens an address of the study board.
   * @param {string} source
   * @param {{you?: Colour, place: ReviewPlace}} [review]
   */
  #follow(source, review) {
    const [needs, signal, kept] = [this.#needs, this.#work.restart(), parseStudySource(source)];
    /** @type {(record: GameRecord, origin: Origin) => unknown} */
    const show = (record, origin) => {
      const you = isForTwo(record.view.game) && review?.you;
      const viewer = new Viewer(
        needs,
        { ...record, ...(you && versus(you, record.players?.[other(you)] ?? {})) },
        origin,
      );
      return review ? viewer.showReview(review.place, false) : viewer.show();
    };
    if (!kept) return openLink(needs, source, (record) => show(record, { fields: source }), signal);
    const entry = needs.studies.find(kept.id);
    if (entry) return show(entry.record, { id: entry.id, cursor: kept.cursor ?? entry.cursor });
    needs.modes.leave();
    return notify(t("study.not-here"), { sticky: true, until: nextAction() });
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
    const { api } = this.#needs;
    const blob = new Blob([content]);
    const garbled = content !== source && typeof content === "string" && content.includes("\ufffd");
    let record;
    try {
      record = await read(api, blob, { size, signal });
    } catch (error) {
      if (!(error instanceof ApiError) || error.code !== "bad_request") throw error;
      const games = await list(api, blob, { size, signal });
      if (games.length < 2) throw error;
      return this.#choose({ games, size });
    }
    if (garbled) record.notes?.unshift(t("open.wrong-encoding"));
    return name === "setup" ? Editor.open(this.#needs, record.view) : this.#show(record);
  }

  /**
   * A diagram that leaves something unsaid opens in the editor, unless it has moves, which the editor would lose.
   * @param {GameRecord} record
   * @param {Action[]} more
   */
  async #show(record, more = []) {
    const { view, notes, assumed } = record;
    const changes = corrections(record);
    if (changes.length > 0 && view.moves.length === 0) return Editor.open(this.#needs, view, { notes, assumed });
    const { api } = this.#needs;
    /** @param {Spec} game */
    const reopen = async (game) => {
      const text = await write(api, { ...record, view: { ...view, game } }, "record");
      await this.#show({ ...(await read(api, new Blob([text]), { signal: this.#work.restart() })), assumed }, more);
    };
    const buttons = changes.map(({ label, game }) => ({ label, run: () => attempt(() => reopen(game)) }));
    return new Viewer(this.#needs, record, { more: [...buttons, ...more] }).show();
  }

  /**
   * @param {{games: GameInFile[], size?: string}} file
   * @param {number} [last]
   */
  #choose(file, last) {
    const { api } = this.#needs;
    /** @param {number} i */
    const open = async (i) => {
      const record = await read(api, new Blob([file.games[i].text]), { size: file.size, signal: this.#work.restart() });
      await this.#show(record, [
        { label: t("file.back", { count: file.games.length }), run: () => this.#choose(file, i) },
      ]);
    };
    showFile(api, file, open, last);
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
