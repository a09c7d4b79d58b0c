// The ways out: a file, a picture and a link.

/** @import { App } from "../core/app.js" */
/** @import { GameRecord } from "./record.js" */
import { h } from "../core/dom.js";
import { offerLink } from "../core/link.js";
import { viewAt } from "../core/view.js";
import { today } from "../core/words.js";
import { recordOf, withoutResult, write } from "./record.js";

/**
 * @param {App} app
 * @param {GameRecord} record
 */
export async function saveGame(app, record) {
  const details = { date: today(), ...record.details };
  download(await write(app, { ...record, details }, "record"), "txt", "text/plain");
}

/**
 * Saves the position that the board shows, which in a move list may not be the last.
 * @param {App} app
 */
export async function savePicture(app) {
  const record = recordOf(app.game);
  const view = viewAt(record.view, app.scene.view.moves.length);
  const details = view === record.view ? record.details : withoutResult(record.details);
  download(await write(app, { ...record, view, details }, "svg"), "svg", "image/svg+xml");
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
export function copyLink(app, record) {
  const route = write(app, record, "link").then((link) => link.slice("#".length));
  return offerLink(app, route, "The whole game is in it.", "On another computer, paste it into Game > Open.");
}
