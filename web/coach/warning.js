/** @import { Api } from "../lib/api.js" */
/** @import { Spec } from "../lib/wire.js" */
import { t } from "../lib/messages.js";
import { openDialog } from "../ui/dialog.js";

/**
 * Asks before a line that leaves a free box, or gives boxes away while a safe one exists.
 * @param {Api} api
 * @param {Spec} game
 * @param {string} line
 * @param {AbortSignal} signal
 * @returns {Promise<boolean>} Whether to draw the line.
 */
export async function warnOfGift(api, game, line, signal) {
  const { gives, safe, leavesBox } = await api.call("structure", { game }, { signal, patient: true });
  const leaves = leavesBox.includes(line);
  if (!leaves && (!gives[line] || safe.length === 0)) return true;
  const yes = t("warning.yes");
  const dialog = openDialog({
    title: t("warning.title"),
    body: leaves ? t("warning.free-box") : t("warning.text", { count: gives[line] }),
    buttons: [{ label: t("warning.no"), primary: true }, { label: yes }],
  });
  dialog.element.classList.add("warning");
  signal.addEventListener("abort", dialog.close);
  const answer = await dialog.closed;
  signal.removeEventListener("abort", dialog.close);
  return answer === yes;
}
