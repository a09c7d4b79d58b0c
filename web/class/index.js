/** @import { Api } from "../lib/api.js" */
/** @import { Listeners } from "../lib/async.js" */
/** @import { Game } from "../lib/game.js" */
/** @import { Modes } from "../shell/modes.js" */
/** @import { Routes } from "../shell/routes.js" */
/** @import { Action } from "../ui/dom.js" */
/** @import { MenuBar } from "../ui/menubar.js" */
import { t } from "../lib/messages.js";
import { isSecret } from "../online/secret.js";
import { codeIn } from "./code.js";
import { askForCode, listClasses } from "./entrance.js";
import { classes, placeIn, tab } from "./memory.js";
import { Attendance } from "./pupil/attendance.js";
import { TeacherMode } from "./teacher/mode.js";
import { openNewClass } from "./teacher/terms.js";

/**
 * @typedef {object} ClassNeeds
 * @property {Api} api
 * @property {Modes} modes
 * @property {(game: Game) => Action[]} resultActions
 * @property {Listeners<string>} taskDone
 */

/** @param {ClassNeeds & {menus: MenuBar, routes: Routes}} needs */
export function installClass({ menus, routes, ...needs }) {
  /** @type {Attendance | undefined} */
  let attendance;
  /** @param {string} code */
  const attend = (code) => {
    if (attendance?.code !== code || attendance.ended) {
      attendance?.end();
      attendance = new Attendance(needs, code);
    }
    attendance.show();
  };
  /** @type {(code: string, secret?: string) => void} */
  const teach = (code, secret = placeIn(code, "teacher")?.secret) => {
    // A pupil may have copied the address from the projector.
    if (!secret) return attend(code);
    attendance?.end();
    new TeacherMode(needs, { code, secret });
  };

  menus.add("game.friend", {
    label: t("menu.class.start"),
    run: () => openNewClass(needs.api, teach, () => askForCode(attend)),
  });
  menus.add("game.kept", {
    label: t("menu.classes"),
    visible: () => classes.read().length > 0,
    run: () => listClasses(({ code, role }) => (role === "teacher" ? teach(code) : attend(code))),
  });
  routes.add("class", (rest) => {
    const code = codeIn(rest);
    if (code) return attend(code);
    needs.modes.showRoute();
    askForCode(attend);
  });
  routes.add("teach", (rest) => {
    const secret = /\/([0-9a-f]+)/.exec(rest)?.[1];
    teach(codeIn(rest), isSecret(secret) ? secret : undefined);
  });

  // A reload in the middle of a lesson keeps the pupil in the room.
  const here = tab.read();
  if (here && !here.left) attendance = new Attendance(needs, here.code);
}
