import { isAbort, messageOf } from "../lib/async.js";
import { t } from "../lib/messages.js";
import { closeButton, div, focusBoard, h } from "./dom.js";

/**
 * @typedef {object} DialogButton
 * @property {string} label
 * @property {boolean} [primary] Enter presses it, and the form's fields must be valid.
 * @property {() => unknown} [run] May be async. The dialog stays open if it returns false, or throws, in which
 *   case the error is shown.
 */

/**
 * Opens a modal dialog. Escape and the cross close it. Focus starts on the element with `autofocus`, or else on
 * the primary button.
 * @param {object} dialog
 * @param {string} dialog.title
 * @param {Node | string | (Node | string)[]} dialog.body
 * @param {DialogButton[]} [dialog.buttons]
 * @param {boolean} [dialog.wide]
 */
export function openDialog({ title, body, buttons = [{ label: t("button.close"), primary: true }], wide }) {
  const problem = h("p", { class: "problem", role: "alert" });
  /** @type {(label?: string) => void} */
  let settle = () => {};
  /** The label of the button that closed it, if one did. @type {Promise<string | undefined>} */
  const closed = new Promise((resolve) => {
    settle = resolve;
  });
  /** @param {string} [label] */
  const close = (label) => {
    element.close();
    element.remove();
    if (document.activeElement === document.body) focusBoard();
    settle(label);
  };
  const press = presser(problem, close);
  const primary = buttons.find((b) => b.primary);
  const controls = buttons.map((b) =>
    b === primary
      ? h("button", { type: "submit", class: "primary" }, b.label)
      : h("button", { type: "button", onclick: () => press(b) }, b.label),
  );
  const form = h(
    "form",
    {},
    div("dialog-body", ...[body].flat().map((b) => (typeof b === "string" ? h("p", {}, b) : b))),
    problem,
    div("buttons", ...controls),
  );
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    if (primary) press(primary);
  });
  /** @type {HTMLDialogElement} */
  const element = h(
    "dialog",
    { class: wide ? "window wide" : "window", "aria-label": title, onclose: () => element.isConnected && close() },
    div("title-bar", h("h2", {}, title), closeButton(t("button.dismiss"), close)),
    form,
  );
  document.body.append(element);
  if (!form.querySelector("[autofocus]")) form.querySelector("[type=submit]")?.setAttribute("autofocus", "");
  element.showModal();
  element.scrollTop = 0; // one that is longer than the screen is read from its top, wherever the focus is
  return { element, close: () => close(), closed };
}

/**
 * Makes the function that runs a dialog's buttons. A button does nothing while its last press is still at work.
 * @param {HTMLElement} problem
 * @param {(label: string) => void} close
 */
function presser(problem, close) {
  const busy = new Set();
  return async (/** @type {DialogButton} */ { label, run }) => {
    if (busy.has(label)) return;
    busy.add(label);
    problem.textContent = "";
    try {
      if ((await run?.()) !== false) close(label);
    } catch (error) {
      if (!isAbort(error)) problem.textContent = messageOf(error);
    } finally {
      busy.delete(label);
    }
  };
}

/**
 * Asks a question, and resolves to whether the answer was yes.
 * @param {{title: string, text: string, yes: string, no?: string}} question
 */
export async function ask({ title, text, yes, no = t("button.cancel") }) {
  return (
    (await openDialog({ title, body: text, buttons: [{ label: yes, primary: true }, { label: no }] }).closed) === yes
  );
}

/** For when the page moves on, and a dialog would hide that. */
export function closeDialogs() {
  for (const dialog of document.querySelectorAll("dialog")) dialog.close();
}
