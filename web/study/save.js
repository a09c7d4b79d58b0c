// The ways out: a file, a picture and a link.

/** @import { Api } from "../lib/api.js" */
/** @import { View } from "../lib/wire.js" */
/** @import { FindAddress } from "../shell/links.js" */
/** @import { GameRecord } from "../shell/record.js" */
import { t } from "../lib/messages.js";
import { today } from "../lib/words.js";
import { offerLink } from "../shell/links.js";
import { withoutResult, write } from "../shell/record.js";
import { download } from "../ui/files.js";

/**
 * @param {Api} api
 * @param {GameRecord} record
 */
export async function saveGame(api, record) {
  const details = { date: today(), ...record.details };
  save(await write(api, { ...record, details }, "record"), "txt", "text/plain");
}

/**
 * @param {Api} api
 * @param {GameRecord} record
 * @param {View} view The position to draw, which in a move list may not be the last.
 */
export async function savePicture(api, record, view) {
  const details = view.moves.length === record.view.moves.length ? record.details : withoutResult(record.details);
  save(await write(api, { ...record, view, details }, "svg"), "svg", "image/svg+xml");
}

/**
 * @param {string} text
 * @param {string} ending
 * @param {string} type
 */
function save(text, ending, type) {
  download(text, `dots-and-boxes-${today()}.${ending}`, type);
}

/**
 * @param {Api} api
 * @param {FindAddress} findAddress
 * @param {GameRecord} record
 */
export function copyLink(api, findAddress, record) {
  const route = write(api, record, "link").then((link) => link.slice("#".length));
  return offerLink(findAddress, route, t("link.game"), t("link.game.local"));
}
