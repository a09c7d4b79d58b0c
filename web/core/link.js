import { openDialog } from "./dialog.js";
import { h } from "./dom.js";
import { field } from "./form.js";
import { notify } from "./notices.js";

/**
 * Puts a route's link on the clipboard, or else shows it to be copied by hand. On the server's own computer the link
 * has the address that other devices use, if there is one. Call it straight from a click, before any await.
 * @param {import("./app.js").App} app
 * @param {string | Promise<string>} route
 * @param {string} about A sentence on what the link does.
 * @param {string} [ifLocal] Said in its place if other devices cannot open the link.
 */
export async function offerLink(app, route, about, ifLocal = "It works only on this computer.") {
  const local = ["localhost", "127.0.0.1", "[::1]"].includes(location.hostname);
  const found = Promise.all([route, local ? app.offers.address?.() : undefined]).then(([rest, address]) => ({
    link: address ? `${address}#${rest}` : app.routes.url(rest),
    advice: local && !address ? ifLocal : about,
  }));
  const copied = copy(found.then(({ link }) => link));
  const { link, advice } = await found;
  if (await copied) return void notify(`Link copied. ${advice}`);
  const input = h("input", { value: link, readonly: true, autofocus: true });
  openDialog({ title: "Copy link", body: [field("Copy this link", input), h("p", { class: "hint" }, advice)] });
  input.select();
}

/**
 * Safari lets the clipboard be written only during the click, so it is given a promise of the text.
 * @param {Promise<string>} text
 */
async function copy(text) {
  const blob = text.then((plain) => new Blob([plain], { type: "text/plain" }));
  blob.catch(() => {}); // the caller reports that failure
  try {
    await navigator.clipboard.write([new ClipboardItem({ "text/plain": blob })]);
    return true;
  } catch {
    return false; // browsers keep the clipboard from plain HTTP
  }
}
