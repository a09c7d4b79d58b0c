/** @import { Action } from "./dom.js" */
import { t } from "../lib/messages.js";
import { button, closeButton, div, fill, h, keepingFocus, part } from "./dom.js";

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
 * Shows a message on a yellow strip in place of the status bar. The newest hides any older one.
 * @param {string} text
 * @param {object} [options]
 * @param {Action} [options.action]
 * @param {boolean} [options.sticky] Stays until it is closed, not just long enough to read.
 * @param {AbortSignal} [options.until] Closes it, for when it has stopped being true.
 */
export function notify(text, { action, sticky, until } = {}) {
  const close = () => keepingFocus(() => notice.remove());
  const run = () => {
    close();
    return action?.run();
  };
  const notice = div("notice");
  fill(
    notice,
    h("span", {}, text),
    action && button({ ...action, run }),
    closeButton(t("button.dismiss-notice"), close),
  );
  if (!until?.aborted) part("notices").append(notice);
  until?.addEventListener("abort", close);
  if (!sticky) setTimeout(close, (action ? 10_000 : 4000) + 50 * text.length);
  return { close };
}

/** Aborts once the user has gone on to something else, by a click, a key or an address. */
export function nextAction() {
  const acted = new AbortController();
  /** @param {Event} event */
  const act = (event) => {
    const inNotice = event.target instanceof Node && part("notices").contains(event.target);
    const sameClick = event instanceof MouseEvent && event.detail > 1;
    const passing = event instanceof KeyboardEvent && (event.repeat || ["Tab", "Shift"].includes(event.key));
    // Later, because a notice that goes may move the board from under this very click.
    if (!inNotice && !sameClick && !passing) setTimeout(() => acted.abort());
  };
  for (const type of ["click", "keydown", "hashchange"])
    addEventListener(type, act, { capture: true, signal: acted.signal });
  return acted.signal;
}

/** A place for one sticky notice at a time. The same words again change nothing, so a dismissed notice stays away. */
export class StickyNotice {
  /** What it says, if anything. */
  text = "";
  #close = () => {};

  /**
   * @param {string} text Empty takes the notice away.
   * @param {Action} [action]
   */
  show(text, action) {
    if (text === this.text) return;
    this.#close();
    this.text = text;
    if (text) this.#close = notify(text, { action, sticky: true }).close;
  }
}
