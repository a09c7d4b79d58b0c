// What the dialogs of lessons, puzzles and progress share.

/** @import { MistakeKind } from "../lib/wire.js" */
import { t } from "../lib/messages.js";
import { attempt } from "../ui/trouble.js";

/**
 * Makes the handlers of controls that close a dialog and open something else.
 * @param {() => {close: () => void}} dialog
 * @returns {(open: () => unknown) => () => void}
 */
export function leaving(dialog) {
  return (open) => () => {
    dialog().close();
    attempt(open);
  };
}

/**
 * The command line's name for one kind speaks of parity, which the lessons never do.
 * @param {MistakeKind} kind
 */
export function mistakeName(kind) {
  return t(kind === "lost-parity" ? "practice.lost-control" : `mistake.${kind}`);
}
