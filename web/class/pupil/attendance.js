/** @import { ApiError } from "../../lib/api.js" */
/** @import { Class, ClassNews, ClassRequest, State } from "../../lib/wire.js" */
/** @import { ClassNeeds } from "../index.js" */
/** @import { Tab } from "../memory.js" */
import { unreachable } from "../../lib/api.js";
import { t } from "../../lib/messages.js";
import { Countdown } from "../../online/clock.js";
import { Connection } from "../../online/connection.js";
import { Moves } from "../../online/moves.js";
import { newSecret } from "../../online/secret.js";
import { lossInWords } from "../../online/words.js";
import { closeDialogs } from "../../ui/dialog.js";
import { nextAction, notify, StickyNotice } from "../../ui/notices.js";
import { askForCode } from "../entrance.js";
import { withKnownMoves } from "../known.js";
import { forget, forgetMissing, placeIn, remember, tab } from "../memory.js";
import { PupilMode } from "./mode.js";

/** A pupil's stay in a class. It outlasts lessons, reviews and the solo game, so that a round can call them back. */
export class Attendance {
  /** @type {Class | undefined} */
  room;
  /** The pupil's latest game. @type {State | undefined} */
  game;
  /** Whether that game had ended before this visit. */
  foundOver = false;
  /** Why a guest is not in. */
  problem = "";

  #needs;
  #secret;
  #stay = new AbortController();
  #trouble = new StickyNotice();
  #wayBack = new StickyNotice();
  /** @type {Set<string>} */
  #done = new Set();
  /** @type {Connection<ClassRequest, ClassNews>} */
  #connection;

  /**
   * @param {ClassNeeds} needs
   * @param {string} code
   */
  constructor(needs, code) {
    const until = this.#stay.signal;
    this.#needs = needs;
    this.code = code;
    this.#secret = (tab.read()?.code === code ? tab.read() : placeIn(code, "pupil"))?.secret ?? newSecret();
    this.clock = new Countdown(() => this.#shown && needs.modes.render());
    this.moves = this.#newMoves();
    this.#connection = new Connection(
      needs.api,
      {
        place: "class",
        hello: () => ({ code, secret: this.#secret }),
        onNews: (news, first) => this.#onNews(news, first),
        onError: (error) => this.#onError(error),
        onLost: (cause) => this.#onLost(cause),
      },
      until,
    );
    needs.modes.rendered.listen(() => this.#pointBack(), until);
    needs.taskDone.listen((task) => {
      this.#done.add(task);
      this.#report();
    }, until);
  }

  get me() {
    return this.room?.role === "pupil" ? this.room.pupils[0] : undefined;
  }

  get connected() {
    return this.#connection.live;
  }

  get ended() {
    return this.#stay.signal.aborted;
  }

  get playing() {
    return this.game?.status === "playing";
  }

  get #shown() {
    const mode = this.#needs.modes.current;
    return mode instanceof PupilMode && mode.attendance === this;
  }

  show() {
    if (this.ended) return void location.assign(`#class/${this.code}`);
    if (!this.#shown) new PupilMode(this.#needs, this);
  }

  /** The pupil keeps their place, but gets no more games. */
  end() {
    if (!this.ended && tab.read()?.code === this.code) this.#noteInTab({ left: true });
    this.#stay.abort();
    this.clock.stop();
    this.#trouble.show("");
    this.#wayBack.show("");
  }

  /** @param {ClassRequest} request */
  request(request) {
    if (!this.#connection.send(request)) notify(t("friends.not-sent"));
  }

  /**
   * The secret is kept first, so that the place is this browser's even if the reply never comes.
   * @param {ClassRequest} request To join, or to claim a place.
   */
  enter(request) {
    remember({ code: this.code, role: "pupil", secret: this.#secret }, this.room?.expires);
    this.#noteInTab({});
    this.problem = "";
    this.request(request);
    this.#needs.modes.render();
  }

  /** Gives up this browser's claim to the place, for the next child at the same device. */
  startAfresh() {
    this.#secret = newSecret();
    forget({ code: this.code, role: "pupil" });
    tab.write(undefined);
    this.room = undefined;
    this.#dropPlace();
    this.#connection.reopen();
  }

  /** @param {boolean} [fromStart] Otherwise a lesson goes on from where it was left. */
  openTask(fromStart) {
    const task = this.room?.task ?? "";
    this.show(); // so that the task leads back here
    location.assign(`#${task}${fromStart && task.startsWith("lesson/") ? "/1" : ""}`);
  }

  /** @param {Pick<Tab, "left" | "move">} more */
  #noteInTab(more) {
    tab.write({ code: this.code, secret: this.#secret, ...more });
  }

  #newMoves() {
    return new Moves(
      {
        send: (line, { round, version }) => this.#connection.send({ type: "move", table: round, version, line }),
        remember: (move) => this.#noteInTab({ move: move && { ...move, table: this.game?.round ?? 0 } }),
        recall: ({ round }) => (tab.read()?.move?.table === round ? tab.read()?.move : undefined),
      },
      this.#needs.modes.render,
    );
  }

  #dropPlace() {
    this.game = undefined;
    this.moves = this.#newMoves();
    this.#done.clear();
    this.clock.set(undefined);
  }

  /**
   * @param {ClassNews} news
   * @param {boolean} first
   */
  #onNews({ class: room, game }, first) {
    const [before, table] = [this.room, this.game?.round];
    this.#trouble.show("");
    this.room = room ?? before;
    if (before?.role === "pupil" && !this.me) {
      this.problem = t("class.put-out");
      this.#dropPlace();
      this.#callBack();
    }
    if (this.me && !before) this.#noteInTab({ move: tab.read()?.code === this.code ? tab.read()?.move : undefined });
    if (game) {
      if (game.round !== table) this.foundOver = before?.role !== "pupil" && game.status === "over";
      this.game = withKnownMoves(game, this.game);
      this.moves.onState(this.game, first);
      this.clock.set(game.clock);
      if (game.round !== table && this.playing) this.#callBack();
    }
    if (room && before && this.me && !this.playing) this.#followTeacher(room, before);
    if (first) this.#report();
    this.#needs.modes.render();
  }

  /**
   * @param {Class} room
   * @param {Class} before
   */
  #followTeacher(room, before) {
    if (room.task && room.sent !== before.sent) {
      closeDialogs();
      this.openTask(true);
    } else if (before.task && !room.task) {
      this.#callBack();
    }
  }

  #callBack() {
    closeDialogs();
    this.show();
  }

  /** Tells the teacher of the tasks that are done, which may have been while the socket was down. */
  #report() {
    for (const task of this.room?.tasks ?? []) {
      if (this.#done.has(task) && !this.me?.done.includes(task)) this.#connection.send({ type: "done", task });
    }
  }

  /** The solo game has no button that leads back, and a game that is on cannot wait. */
  #pointBack() {
    if (!this.#shown && this.room && !this.me) return this.end();
    const lost = this.me && !this.#shown && (this.playing || this.#needs.modes.atHome);
    const text = lost ? t(this.playing ? "class.game-on" : "class.still-in") : "";
    this.#wayBack.show(text, { label: t("class.back"), run: () => this.show() });
  }

  /** @param {ApiError} cause */
  #onLost(cause = unreachable()) {
    this.#trouble.show(lossInWords(cause, this.playing && this.game?.clock !== undefined));
    this.#needs.modes.render();
  }

  /** @param {ApiError} error */
  #onError(error) {
    if (error.code === "not_found") return this.#gone(error.message);
    if (error.code === "stale") return; // the news that overtook the request says it all
    this.moves.refused();
    if (this.me) notify(error.message);
    else this.problem = error.message;
    this.#needs.modes.render();
  }

  /** @param {string} why */
  #gone(why) {
    const shown = this.#shown;
    forgetMissing({ code: this.code, role: "pupil" }, this.connected);
    this.end();
    if (shown) this.#needs.modes.leave();
    if (this.room) notify(t("class.deleted"), { sticky: true, until: nextAction() });
    else if (shown) askForCode((code) => location.assign(`#class/${code}`), { typed: this.code, why });
  }
}
