/** @import { State } from "../../lib/wire.js" */
/** @import { Scene } from "../../shell/types.js" */
/** @import { Action } from "../../ui/dom.js" */
/** @import { ClassNeeds } from "../index.js" */
/** @import { Attendance } from "./attendance.js" */
import { called } from "../../lib/game.js";
import { sentences, t } from "../../lib/messages.js";
import { blankView, byColour } from "../../lib/view.js";
import { headline, recap } from "../../lib/words.js";
import { askToResign } from "../../online/moves.js";
import { gameOf, resultInWords, seatInWords, shownView } from "../../online/words.js";
import { announce } from "../../ui/notices.js";
import { halves } from "../words.js";
import { notMe, openHall, taskAction } from "./hall.js";

/** What a pupil sees of the class: their game, or else the hall. */
export class PupilMode {
  name = "pupil";
  live = true;
  title = t("class.title");
  exit = t("class.leave");
  comeBack = { label: t("class.back"), run: () => this.attendance.show() };
  /** The game that a screen reader was last told of. @type {State | undefined} */
  #told;
  #needs;

  /**
   * @param {ClassNeeds} needs
   * @param {Attendance} attendance
   */
  constructor(needs, attendance) {
    this.#needs = needs;
    this.attendance = attendance;
    this.route = `class/${attendance.code}`;
    const until = needs.modes.enter(this);
    const drawHall = openHall(attendance, until);
    needs.modes.rendered.listen(() => {
      drawHall();
      this.#tell();
    }, until);
  }

  onExit() {
    this.attendance.end();
  }

  unaided() {
    return this.attendance.game?.status !== "over";
  }

  whole() {
    return this.attendance.game && gameOf(this.attendance.game);
  }

  /** @param {string} line */
  onLine(line) {
    this.attendance.moves.clicks.push(line);
  }

  /** @returns {Scene} */
  scene() {
    const { game: state, me, moves, clock, connected, playing } = this.attendance;
    const detail = me ? t("class.points", { points: halves(me.points) }) : "";
    if (!state) return { view: blankView(), status: "", detail };
    const game = gameOf(state);
    return {
      ...game,
      view: shownView(state),
      playable: playing && state.view.turn === state.you,
      pending: moves.clicks.lines,
      captions: byColour((colour) => {
        if (colour === "red" && state.level) return t("class.computer");
        const { present } = state[colour];
        return seatInWords({ clock: clock.text(colour), own: state.you === colour, present, connected });
      }),
      headline: resultInWords(state) || headline(game),
      status: this.#status(state),
      detail,
      actions: this.#actions(state),
    };
  }

  /** @param {State} state */
  #status(state) {
    const { room } = this.attendance;
    const game = gameOf(state);
    if (state.result) return t(room?.playing && room.terms.pairing === "arena" ? "class.next.soon" : "class.next");
    return recap(game, this.#needs.modes.coordinates) || t(`friends.you-play.${game.you ?? "blue"}`);
  }

  /**
   * @param {State} state
   * @returns {Action[]}
   */
  #actions(state) {
    const { attendance } = this;
    if (state.result) {
      const review = this.#needs.resultActions(gameOf(state));
      return [...taskAction(attendance), ...review, ...(attendance.foundOver ? [notMe(attendance)] : [])];
    }
    const resign = async () => (await askToResign()) && attendance.request({ type: "resign", table: state.round });
    return [{ label: t("friends.resign"), disabled: !attendance.connected, run: resign }];
  }

  /** The board itself tells of moves, and of the end that they bring. */
  #tell() {
    const [before, state] = [this.#told, this.attendance.game];
    this.#told = state;
    if (!state) return;
    const game = gameOf(state);
    if (before?.round !== state.round) {
      const names = byColour((colour) => called(game, colour));
      announce(sentences(t("friends.sides", names), resultInWords(state) || headline(game)));
    } else if (state.result?.reason !== "boxes" && resultInWords(state) !== resultInWords(before)) {
      announce(resultInWords(state));
    }
  }
}
