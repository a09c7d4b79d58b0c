/** @import { App } from "../core/app.js" */
/** @import { Spec } from "../core/types.js" */
/** @import { Structure } from "./types.js" */
import { openDialog } from "../core/dialog.js";
import { count } from "../core/words.js";

/**
 * Asks before a line that gives boxes away while a safe one exists.
 * @param {App} app
 * @param {Spec} game
 * @param {string} line
 * @param {AbortSignal} signal
 * @returns {Promise<boolean>} Whether to draw the line.
 */
export async function warnOfGift(app, game, line, signal) {
  /** @type {Structure} */
  const { gives, safe } = await app.api.call("structure", { game }, { signal, patient: true });
  if (!gives[line] || safe.length === 0) return true;
  const yes = "Draw it anyway";
  const dialog = openDialog({
    title: "Are you sure?",
    body: `That line gives away ${count(gives[line], "box")}, and there is still a safe line to draw.`,
    buttons: [{ label: "Choose another", primary: true }, { label: yes }],
  });
  signal.addEventListener("abort", dialog.close);
  const answer = await dialog.closed;
  signal.removeEventListener("abort", dialog.close);
  return answer === yes;
}
