/** @import { App } from "../core/app.js" */
import { openDialog } from "../core/dialog.js";
import { h, set } from "../core/dom.js";
import { boardFields, field, group, select, sideChoices } from "../core/form.js";
import { count } from "../core/words.js";
import { nameInput } from "./lobby.js";
import { Match } from "./match.js";
import { newSecret, rememberSeat, settings } from "./seats.js";
import { privacyNote } from "./share.js";

const sides = { ...sideChoices, random: "Toss a coin" };
const minuteChoices = [0, 1, 2, 3, 5, 10, 15, 20, 30, 60];
const incrementChoices = [0, 1, 2, 3, 5, 10, 15, 30, 60];

/**
 * Asks for the terms of a match, makes it, and goes there.
 * @param {App} app
 */
export function openInvitation(app) {
  const last = settings.read();
  const board = boardFields(last);
  const name = nameInput();
  const side = select(sides, last.side);
  const minutes = numbers(minuteChoices, last.minutes, (n) => (n ? `${count(n, "minute")} each` : "None"));
  const increment = numbers(incrementChoices, last.increment, (n) => (n ? count(n, "second") : "Nothing"));
  const adapt = () => set(increment, { disabled: minutes.value === "0" });
  minutes.addEventListener("change", adapt);
  adapt();

  const dismissed = new AbortController();
  const create = async () => {
    const terms = { ...board.value(), name: name.value.trim(), side: side.value };
    const clock = { minutes: Number(minutes.value), increment: Number(increment.value) };
    const secret = newSecret();
    const invitation = { ...terms, secret, clock: clock.minutes ? clock : undefined };
    const { id } = await app.api.call("friends/invite", invitation, { signal: dismissed.signal });
    settings.write({ ...terms, ...clock });
    rememberSeat(id, secret, "waiting");
    new Match(app, id);
  };
  const players = group(
    "Players",
    h("div", { class: "row" }, field("Your name", name), field("You move", side)),
    h("div", { class: "row" }, field("Clock", minutes), field("Added each turn", increment)),
  );
  openDialog({
    title: "Play a friend",
    body: [privacyNote(app), players, board.element],
    buttons: [{ label: "Create link", primary: true, run: create }, { label: "Cancel" }],
  }).closed.then(() => dismissed.abort());
}

/**
 * @param {number[]} choices
 * @param {number} chosen
 * @param {(n: number) => string} label
 */
function numbers(choices, chosen, label) {
  return select(Object.fromEntries(choices.map((n) => [n, label(n)])), String(chosen));
}
