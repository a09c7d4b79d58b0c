// The teacher's screen: the buttons and the code, over the boards and the standings.

/** @import { Class } from "../../lib/wire.js" */
/** @import { TeacherMode } from "./mode.js" */
import { t } from "../../lib/messages.js";
import { ask } from "../../ui/dialog.js";
import { button, div, h, set } from "../../ui/dom.js";
import { attempt } from "../../ui/trouble.js";
import { codeView } from "../code.js";
import { coverBoard } from "../screen.js";
import { invitation, openInvitation } from "./invitation.js";
import { listGames, openResults } from "./results.js";
import { openSettings } from "./settings.js";
import { standings } from "./standings.js";
import { chooseTask, taskBoard } from "./tasks.js";
import { wall } from "./wall.js";

/** @param {TeacherMode} teacher */
export function openDesk(teacher) {
  const { code } = teacher.ticket;
  const desk = set(div("desk"), { "aria-busy": "true" });
  coverBoard(desk, teacher.until);

  /** @type {Class} */
  let room;
  /** @type {(label: string, run: () => unknown, primary?: boolean) => HTMLElement} */
  const tool = (label, run, primary) => button({ label, primary, run: () => attempt(run) });
  const start = tool(t("class.start-round"), () => endRound(teacher, room, "start-round"), true);
  const end = tool(t("class.end-round"), () => endRound(teacher, room, "end-round"));
  const tools = div(
    "buttons",
    start,
    end,
    tool(t("class.task.choose"), () => chooseTask(teacher, room)),
    tool(t("class.results"), () => openResults(teacher)),
    tool(t("class.games"), () => listGames(teacher)),
    tool(t("class.settings"), () => openSettings(teacher, room)),
  );
  const sign = h(
    "button",
    { type: "button", class: "sign", "data-class-code": code, onclick: () => openInvitation(teacher) },
    h("span", {}, t("class.code")),
    codeView(code),
  );
  const [welcome, task, boards] = [invitation(teacher), taskBoard(teacher), wall(teacher)];
  const parts = [div("tools", tools, sign), div("floor", welcome, task, boards), standings(teacher)];

  teacher.follow((now) => {
    if (!room) set(desk, { "aria-busy": false }).append(...parts);
    room = now;
    // Not disabled, which would drop the focus each time the connection is lost.
    set(start, { "aria-disabled": !teacher.connected && "true" });
    set(end, { "aria-disabled": !(room.playing || teacher.unfinished) && "true" });
    task.hidden = !room.task;
    boards.hidden = room.wall.length === 0 || (!task.hidden && teacher.unfinished === 0);
    welcome.hidden = !(task.hidden && boards.hidden);
  });
}

/**
 * Ends a round, and perhaps starts the next. It asks first if that would cut games short.
 * @param {TeacherMode} teacher
 * @param {Class} room
 * @param {"start-round" | "end-round"} type
 */
async function endRound(teacher, { round }, type) {
  const count = teacher.unfinished;
  const question = {
    title: t("class.end-round"),
    text: t("class.cut-short", { count }),
    yes: t(`class.cut-short.${type}`),
  };
  if (count === 0 || (await ask(question))) teacher.request({ type, round });
}
