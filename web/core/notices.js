import { button, closeButton, fill, h, keepingFocus, part } from "./dom.js";

/**
 * Has screen readers say something. Moves, the score and the result are said without being asked for.
 * @param {string} text
 */
export function announce(text) {
  const log = part("announcer");
  log.append(h("p", {}, text));
  if (log.childElementCount > 8) log.firstElementChild?.remove();
}

/**
 * Shows a message on a yellow strip over the status bar. The newest hides any older one.
 * @param {string} text
 * @param {object} [options]
 * @param {import("./types.js").Action} [options.action]
 * @param {boolean} [options.sticky] Stays until it is closed, not just long enough to read.
 * @returns {{close: () => void}}
 */
export function notify(text, { action, sticky } = {}) {
  const close = () => keepingFocus(() => notice.remove());
  const run = () => {
    close();
    return action?.run();
  };
  const notice = h("div", { class: "notice" });
  fill(notice, h("span", {}, text), action && button({ ...action, run }), closeButton("Dismiss the message", close));
  part("notices").append(notice);
  if (!sticky) setTimeout(close, (action ? 10_000 : 4000) + 50 * text.length);
  return { close };
}
