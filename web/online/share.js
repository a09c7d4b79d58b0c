/** @import { App } from "../core/app.js" */
/** @import { Reach } from "./types.js" */
import { isAbort } from "../core/async.js";
import { button, fill, h, keepingFocus, setText, svg } from "../core/dom.js";
import { attempt } from "../core/trouble.js";
import { sentence } from "../core/words.js";

export const openLabel = "Open to the local network";

/**
 * Asks whether other devices can reach the server, and at what address. With no answer, the page's own address is the
 * best guess. Whatever is tried next will report the trouble.
 * @param {App} app
 * @param {AbortSignal} [signal]
 * @returns {Promise<Reach>}
 */
export function fetchReach(app, signal) {
  return app.api.call("friends/reach", {}, { signal }).catch(() => ({ private: false, canOpen: false }));
}

/**
 * Says so if other devices cannot reach the server, and offers to change that.
 * @param {App} app
 * @param {(reach: Reach) => void} [onReach] Called once the reach is known, and again if it changes.
 */
export function privacyNote(app, onReach) {
  const element = h("div", { class: "privacy", role: "status", hidden: true });
  const problem = h("p", { class: "problem" });
  const open = async () => {
    try {
      const reach = await app.api.call("friends/open", {});
      keepingFocus(() => fill(element, h("p", {}, "Devices on your network can now join, until the program stops.")));
      element.classList.add("opened");
      onReach?.(reach);
    } catch (error) {
      setText(problem, sentence(error));
    }
  };
  /** @param {Reach} reach */
  const show = (reach) => {
    element.hidden = !reach.private;
    const remedy = reach.canOpen
      ? button({ label: openLabel, run: open })
      : h("p", {}, "To let other devices in, start it with ", h("code", {}, `--addr :${location.port || 80}`));
    if (reach.private)
      fill(element, h("p", {}, "This server is private: its links work only on this computer."), remedy, problem);
    onReach?.(reach);
  };
  fetchReach(app).then(show);
  return element;
}

/**
 * A match's link, at an address that others can reach, to copy or to scan.
 * @param {App} app
 * @param {string} route
 */
export function linkView(app, route) {
  const link = h("textarea", { readonly: true, rows: 2, "aria-label": "Link" });
  link.addEventListener("focus", () => link.select());
  const outcome = h("p", { class: "hint", role: "status" });
  const code = h("div", { class: "qr", hidden: true });
  const drawCode = async () => {
    const { rows } = await app.api.call("friends/qr", { text: link.value });
    fill(code, qrPicture(rows)).hidden = false;
  };
  const note = privacyNote(app, (reach) => {
    link.value = `${reach.url ?? location.origin + location.pathname}#${route}`;
    attempt(drawCode);
  });
  const copyLink = async () => setText(outcome, (await copy(link)) ? "Copied." : "Copy the selected link yourself.");
  const shareLink = () => navigator.share({ title: "Dots and Boxes", url: link.value }).catch(copyUnlessCancelled);
  /** @param {Error} error */
  const copyUnlessCancelled = (error) => (isAbort(error) ? undefined : copyLink());
  const buttons = h(
    "div",
    { class: "buttons" },
    button({ label: "Copy link", primary: true, run: copyLink }),
    "share" in navigator && button({ label: "Share…", run: shareLink }),
  );
  return h(
    "div",
    { class: "stack" },
    note,
    h("div", { class: "share" }, h("div", { class: "stack" }, link, buttons, outcome), code),
  );
}

/** @param {HTMLTextAreaElement} input */
async function copy(input) {
  try {
    await navigator.clipboard.writeText(input.value);
    return true;
  } catch {
    // A page on plain http has no navigator.clipboard, but may still use the old command.
    input.focus();
    input.select();
    return document.execCommand("copy");
  }
}

/** @param {string[]} rows */
function qrPicture(rows) {
  const margin = 4; // scanners need it
  const side = rows.length + 2 * margin;
  const squares = rows.flatMap((row, y) =>
    [...row].map((bit, x) => (bit === "1" ? `M${x + margin} ${y + margin}h1v1h-1z` : "")),
  );
  return svg(
    "svg",
    { viewBox: `0 0 ${side} ${side}`, role: "img", "aria-label": "The link as a QR code" },
    svg("path", { d: squares.join("") }),
  );
}
