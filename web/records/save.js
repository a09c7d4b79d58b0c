// The ways out: a file, a picture and a link.

/** @import { App } from "../core/app.js" */
/** @import { GameRecord } from "./record.js" */
import { openDialog } from "../core/dialog.js";
import { h } from "../core/dom.js";
import { field } from "../core/form.js";
import { notify } from "../core/notices.js";
import { today } from "../core/words.js";
import { recordOf, write } from "./record.js";

/**
 * @param {App} app
 * @param {GameRecord} record
 */
export async function saveGame(app, record) {
  // A game that was read has notes, and today is not the day that it was played.
  const details = record.notes ? record.details : { date: today(), ...record.details };
  download(await write(app, { ...record, details }, "record"), "txt", "text/plain");
}

/**
 * Saves the position that the board shows, which in a move list may not be the last.
 * @param {App} app
 */
export async function savePicture(app) {
  download(await write(app, recordOf(app.scene), "svg"), "svg", "image/svg+xml");
}

/**
 * @param {string} text
 * @param {string} ending
 * @param {string} type
 */
function download(text, ending, type) {
  const href = URL.createObjectURL(new Blob([text], { type }));
  h("a", { href, download: `dots-and-boxes-${today()}.${ending}` }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/**
 * @param {App} app
 * @param {GameRecord} record
 */
export async function copyLink(app, record) {
  const link = app.routes.url((await write(app, record, "link")).slice("#".length));
  const local = ["localhost", "127.0.0.1", "[::1]"].includes(location.hostname);
  await offerLink(link, local ? "On another computer, paste it into Game > Open." : "The whole game is in it.");
}

/**
 * Puts a link on the clipboard, or else shows it to be copied by hand.
 * @param {string} link
 * @param {string} advice A sentence on what to do with it.
 */
export async function offerLink(link, advice) {
  try {
    await navigator.clipboard.writeText(link);
    notify(`Link copied. ${advice}`);
  } catch {
    // Browsers keep the clipboard from plain HTTP, and some from anything that has had to wait.
    const input = h("input", { value: link, readonly: true, autofocus: true });
    openDialog({ title: "Copy link", body: [field("Copy this link", input), h("p", { class: "hint" }, advice)] });
    input.select();
  }
}
