import { part } from "../ui/dom.js";

/**
 * Puts an element where the board is. While it is hidden, the board shows.
 * @param {HTMLElement} element
 * @param {AbortSignal} until
 */
export function coverBoard(element, until) {
  element.classList.add("class-screen");
  part("field").before(element);
  until.addEventListener("abort", () => element.remove());
}

/**
 * Gives an element these children, leaving the focus and any press under way where they are.
 * @param {HTMLElement} parent
 * @param {HTMLElement[]} children
 */
export function arrange(parent, children) {
  const focused = document.activeElement;
  for (const old of [...parent.children]) if (!children.some((child) => child === old)) old.remove();
  for (const [i, child] of children.entries()) {
    if (parent.children[i] !== child) parent.insertBefore(child, parent.children[i] ?? null);
  }
  if (focused instanceof HTMLElement && focused !== document.activeElement) focused.focus({ preventScroll: true });
}
