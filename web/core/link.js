import { openDialog } from "./dialog.js";
import { h } from "./dom.js";
import { field } from "./form.js";
import { notify } from "./notices.js";

/**
 * Puts a route's link on the clipboard, or else shows it to be copied by hand. On the server's own computer the link
 * has the address that other devices use, if there is one.
 * @param {import("./app.js").App} app
 * @param {string} route
 * @param {string} about A sentence on what the link does.
 * @param {string} [ifLocal] Said in its place if other devices cannot open the link.
 */
export async function offerLink(app, route, about, ifLocal = "It works only on this computer.") {
  const local = ["localhost", "127.0.0.1", "[::1]"].includes(location.hostname);
  const address = local ? await app.offers.address?.() : undefined;
  const link = address ? `${address}#${route}` : app.routes.url(route);
  const advice = local && !address ? ifLocal : about;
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
