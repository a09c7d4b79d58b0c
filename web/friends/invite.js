/** @import { Api } from "../lib/api.js" */
import { t } from "../lib/messages.js";
import { openDialog } from "../ui/dialog.js";
import { div, set } from "../ui/dom.js";
import { boardFields, choicesOf, field, group, select, sideChoices } from "../ui/form.js";
import { nameInput } from "./lobby.js";
import { newSecret, rememberSeat, settings } from "./seats.js";
import { privacyNote } from "./share.js";

/**
 * Asks for the terms of a match, makes it, and goes there.
 * @param {Api} api
 * @param {(id: string) => void} goTo
 */
export function openInvitation(api, goTo) {
  const last = settings.read();
  const board = boardFields(last);
  const name = nameInput();
  const side = select({ ...sideChoices(), random: t("friends.toss") }, last.side);
  const minutes = amounts("minutes", [0, 1, 2, 3, 5, 10, 15, 20, 30, 60], last.minutes);
  const increment = amounts("seconds", [0, 1, 2, 3, 5, 10, 15, 30, 60], last.increment);
  const adapt = () => set(increment, { disabled: minutes.value === "0" });
  minutes.addEventListener("change", adapt);
  adapt();

  const dismissed = new AbortController();
  const create = async () => {
    const terms = { ...board.value(), name: name.value.trim(), side: side.value };
    const clock = { minutes: Number(minutes.value), increment: Number(increment.value) };
    const secret = newSecret();
    const invitation = { ...terms, secret, clock: clock.minutes ? clock : undefined };
    const { id } = await api.call("friends/invite", invitation, { signal: dismissed.signal });
    settings.write({ ...terms, ...clock });
    rememberSeat(id, secret, "waiting");
    goTo(id);
  };
  const players = group(
    t("form.players"),
    div("row", field(t("friends.name"), name), field(t("form.you-move"), side)),
    div("row", field(t("friends.clock"), minutes), field(t("friends.increment"), increment)),
  );
  openDialog({
    title: t("friends.title"),
    body: [privacyNote(api), players, board.element],
    buttons: [{ label: t("friends.create"), primary: true, run: create }, { label: t("button.cancel") }],
  }).closed.then(() => dismissed.abort());
}

/**
 * @param {"minutes" | "seconds"} unit
 * @param {number[]} counts
 * @param {number} chosen
 */
function amounts(unit, counts, chosen) {
  const labels = choicesOf(counts, (count) => t(count ? `friends.${unit}` : `friends.${unit}.none`, { count }));
  return select(labels, String(chosen));
}
