/** @import { Api } from "../lib/api.js" */
/** @import { Computer } from "../lib/computer.js" */
/** @import { Spec } from "../lib/wire.js" */
/** @import { Modes } from "../shell/modes.js" */
/** @import { ReviewPlace, StudyBoard } from "../shell/types.js" */
/** @import { Item } from "../ui/menu.js" */
/** @import { MenuBar } from "../ui/menubar.js" */
/** @import { Switch } from "./coach.js" */
import { t } from "../lib/messages.js";
import { Coach } from "./coach.js";
import { Debriefing } from "./debrief.js";
import { Review } from "./review.js";
import { warnOfGift } from "./warning.js";

/** @typedef {{api: Api, modes: Modes}} Asker What it takes to ask the engine, and to show its answer. */
/** @typedef {(by: "hint" | "analysis" | "review", about: Spec) => void} OnHelp */

/** @param {Asker & {menus: MenuBar, computer: Computer, onHelp: OnHelp}} needs */
export function installCoach({ api, modes, menus, computer, onHelp }) {
  const coach = new Coach({ api, modes }, onHelp);
  /** @type {(label: string, name: Switch) => Item} */
  const toggle = (label, name) => ({
    label,
    checked: () => coach.isOn(name) && coach.isForThisGame,
    enabled: () => !modes.unaided,
    run: () => coach.toggle(name),
  });
  // In a game for more, asking is how one finds out that the coach is for two.
  const canAsk = () => coach.canAdvise() || !coach.isForThisGame;

  menus.add("coach.help", {
    label: t("menu.hint"),
    shortcut: "F4",
    enabled: canAsk,
    run: () => coach.hint(),
  });
  menus.add(
    "coach.show",
    toggle(t("menu.chains"), "structure"),
    toggle(t("menu.analysis"), "analysis"),
    toggle(t("menu.nimstring"), "nimstring"),
    toggle(t("menu.warning"), "warning"),
  );
  return {
    hint: { can: canAsk, run: () => coach.hint() },
    debriefed: new Debriefing({ api, modes }).answered,
    analyse: () => coach.isOn("analysis") || coach.toggle("analysis"),
    /** @type {(board: StudyBoard, place: ReviewPlace) => Review} */
    review: (board, place) => {
      onHelp("review", board.game.view.game);
      return new Review(
        { api, modes, computer },
        board,
        () => coach.isOn("analysis") || coach.isOn("nimstring"),
        place,
      );
    },
    /** @type {(line: string, game: Spec, signal: AbortSignal) => Promise<boolean>} */
    approve: async (line, game, signal) => !coach.warnsOf(line) || warnOfGift(api, game, line, signal),
  };
}
