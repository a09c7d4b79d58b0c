// What the dialogs of lessons, puzzles and progress share.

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
