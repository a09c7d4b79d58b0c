import { sentences, t } from "../lib/messages.js";
import { openDialog } from "../ui/dialog.js";
import { h, smallPrint } from "../ui/dom.js";
import { field } from "../ui/form.js";
import { notify } from "../ui/notices.js";
import { urlOf } from "./routes.js";

/** @typedef {() => Promise<string | undefined>} FindAddress Gives the page's address for other devices, if it has one. */

/**
 * The page's address for others.
 * @param {FindAddress} findAddress
 * @returns {Promise<{address: string, isLocal: boolean}>} With `isLocal`, only this computer can open it.
 */
export async function locatePage(findAddress) {
  const local = /^((.*\.)?localhost|127(\.\d+){3}|\[::1\])$/.test(location.hostname);
  const found = local ? await findAddress() : undefined;
  return { address: found ?? urlOf(""), isLocal: local && !found };
}

/**
 * Puts a route's link on the clipboard, or else shows it to be copied by hand. On the server's own computer the link
 * has the address that other devices use, if there is one. Call it straight from a click, before any await.
 * @param {FindAddress} findAddress
 * @param {string | Promise<string>} route
 * @param {string} about A sentence on what the link does.
 * @param {string} [ifLocal] Said in its place if other devices cannot open the link.
 */
export async function offerLink(findAddress, route, about, ifLocal = t("link.local")) {
  const found = Promise.all([route, locatePage(findAddress)]).then(([rest, { address, isLocal }]) => ({
    link: `${address}#${rest}`,
    advice: isLocal ? ifLocal : about,
  }));
  const copied = copy(found.then(({ link }) => link));
  const { link, advice } = await found;
  if (await copied) return void notify(sentences(t("link.copied"), advice));
  const input = h("input", { value: link, readonly: true, autofocus: true });
  openDialog({ title: t("link.copy"), body: [field(t("link.by-hand"), input), smallPrint(advice)] });
  input.select();
}

/**
 * Safari lets the clipboard be written only during the click, so it is given a promise of the text.
 * @param {Promise<string>} text
 */
export async function copy(text) {
  const blob = text.then((plain) => new Blob([plain], { type: "text/plain" }));
  blob.catch(() => {}); // the caller reports that failure
  try {
    await navigator.clipboard.write([new ClipboardItem({ "text/plain": blob })]);
    return true;
  } catch {
    return false; // browsers keep the clipboard from plain HTTP
  }
}
