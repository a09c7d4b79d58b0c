// What a pupil sees before their first game: the form that lets them in, and then a welcome.

/** @import { Class } from "../../lib/wire.js" */
/** @import { Action } from "../../ui/dom.js" */
/** @import { Attendance } from "./attendance.js" */
import { maxName, passLength } from "../../lib/constants.js";
import { sentences, t } from "../../lib/messages.js";
import { ask } from "../../ui/dialog.js";
import { button, div, fill, focusBoard, h, set, setText, smallPrint } from "../../ui/dom.js";
import { field } from "../../ui/form.js";
import { announce } from "../../ui/notices.js";
import { codeView } from "../code.js";
import { coverBoard } from "../screen.js";
import { keptInWords } from "../words.js";

/**
 * @param {Attendance} attendance
 * @param {AbortSignal} until
 * @returns {() => void} Brings the hall up to date.
 */
export function openHall(attendance, until) {
  const card = div("card stack");
  const hall = div("hall", card);
  const door = doorway(attendance);
  let shown = "";
  coverBoard(hall, until);
  return () => {
    const { room, me, game, code } = attendance;
    const now = JSON.stringify([room?.role, me?.name, me && room?.task, me?.done, game !== undefined]);
    if (room) door.update(room);
    if (now === shown) return;
    shown = now;
    hall.hidden = game !== undefined;
    if (game) {
      fill(card);
      if (document.activeElement === document.body) focusBoard();
    } else if (me) {
      const actions = [...taskAction(attendance), notMe(attendance)].map(button);
      const [hello, wait] = [t("class.hello", { name: me.name }), t("class.wait")];
      fill(card, h("h3", {}, hello), h("p", {}, wait), div("buttons", ...actions));
      announce(sentences(hello, wait));
    } else {
      fill(card, codeView(code), room ? door.element : h("p", {}, t("class.finding")));
      card.querySelector("input")?.focus();
    }
  };
}

/**
 * Asks for a name, or for the number with which the teacher moves a pupil to this device.
 * @param {Attendance} attendance
 */
function doorway(attendance) {
  const name = h("input", { maxlength: maxName, required: true, autocomplete: "off", autocapitalize: "words" });
  const pass = h("input", { class: "code-input", inputmode: "numeric", required: true, autocomplete: "off" });
  const [slot, kept, problem] = [div("stack"), smallPrint(), h("p", { class: "problem", role: "alert" })];
  const join = h("button", { type: "submit", class: "primary" }, t("friends.join"));
  const swap = h("button", { type: "button", class: "link" });
  let claiming = false;
  const draw = () => {
    fill(slot, claiming ? field(t("class.pass.type", { count: passLength }), pass) : field(t("friends.name"), name));
    setText(swap, t(claiming ? "class.pass.none" : "class.pass.have"));
  };
  swap.addEventListener("click", () => {
    claiming = !claiming;
    draw();
    slot.querySelector("input")?.focus();
  });
  /** @param {SubmitEvent} event */
  const onsubmit = (event) => {
    event.preventDefault();
    attendance.enter(claiming ? { type: "claim", pass: pass.value } : { type: "join", name: name.value });
  };
  draw();
  return {
    element: h("form", { class: "stack", onsubmit }, slot, problem, join, kept, swap),
    /** @param {Class} room */
    update(room) {
      if (attendance.me) name.value = pass.value = "";
      set(join, { disabled: !attendance.connected });
      setText(problem, attendance.problem || (room.open ? "" : t("class.door.shut")));
      setText(kept, sentences(t("class.first-name"), keptInWords(room)));
    },
  };
}

/**
 * The way to what the teacher has set, if that is still to do.
 * @param {Attendance} attendance
 * @returns {Action[]}
 */
export function taskAction(attendance) {
  const task = attendance.room?.task;
  if (!task || attendance.me?.done.includes(task)) return [];
  const label = t(task.startsWith("lesson/") ? "class.task.lesson" : "class.task.puzzle");
  return [{ label, primary: true, run: () => attendance.openTask() }];
}

/**
 * A shared tablet may still hold the last child's place.
 * @param {Attendance} attendance
 * @returns {Action}
 */
export function notMe(attendance) {
  const who = { name: attendance.me?.name ?? "" };
  const label = t("class.not-me", who);
  const run = async () => {
    const question = { title: label, text: t("class.not-me.ask", who), yes: t("class.not-me.yes") };
    if (await ask(question)) attendance.startAfresh();
  };
  return { label, run };
}
