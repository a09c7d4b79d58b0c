/** @import { ApiError } from "../../lib/api.js" */
/** @import { Class, ClassNews, ClassRequest, ClassTicket, Table } from "../../lib/wire.js" */
/** @import { Refereed } from "../../online/words.js" */
/** @import { Scene } from "../../shell/types.js" */
/** @import { ClassNeeds } from "../index.js" */
import { unreachable } from "../../lib/api.js";
import { Listeners } from "../../lib/async.js";
import { sentences, t } from "../../lib/messages.js";
import { blankView } from "../../lib/view.js";
import { Connection } from "../../online/connection.js";
import { offerToOpen } from "../../online/share.js";
import { lossInWords } from "../../online/words.js";
import { closeDialogs } from "../../ui/dialog.js";
import { nextAction, notify, StickyNotice } from "../../ui/notices.js";
import { withKnownMoves } from "../known.js";
import { forgetMissing, remember } from "../memory.js";
import { termsInWords } from "../words.js";
import { openDesk } from "./desk.js";
import { openInvitation } from "./invitation.js";

/** A class as its teacher has it, in the board's place. */
export class TeacherMode {
  name = "teacher";
  title = t("class.title.teacher");
  exit = t("friends.leave.for-now");
  comeBack = { label: t("class.back"), run: () => new TeacherMode(this.needs, this.ticket) };
  /** The games on the wall, by number, and when each was heard of. @type {Map<number, Table & {at: number}>} */
  tables = new Map();

  /** @type {Class | undefined} */
  #room;
  /** @type {Listeners<Class>} */
  #changed = new Listeners();
  #trouble = new StickyNotice();
  #unreachable = new StickyNotice();
  /** @type {Connection<ClassRequest, ClassNews>} */
  #connection;

  /**
   * @param {ClassNeeds} needs
   * @param {ClassTicket} ticket
   */
  constructor(needs, ticket) {
    this.needs = needs;
    this.ticket = ticket;
    // Without the secret, as the address bar is on the projector too.
    this.route = `teach/${ticket.code}`;
    this.until = needs.modes.enter(this);
    this.#connection = new Connection(
      needs.api,
      {
        place: "class",
        hello: () => ticket,
        onNews: (news, first) => this.#onNews(news, first),
        onError: (error) => this.#onError(error),
        onLost: (cause) => this.#onLost(cause),
      },
      this.until,
    );
    this.until.addEventListener("abort", () => {
      for (const notice of [this.#trouble, this.#unreachable]) notice.show("");
      if (this.#room && needs.modes.atHome) notify(t("class.left"), { action: this.comeBack });
    });
    openDesk(this);
  }

  get connected() {
    return this.#connection.live;
  }

  get unfinished() {
    return [...this.tables.values()].filter(({ result }) => !result).length;
  }

  /** @returns {Scene} */
  scene() {
    const room = this.#room;
    return {
      view: blankView(),
      status: room ? this.#status(room) : t("class.finding"),
      detail: room ? termsInWords(room.terms) : "",
    };
  }

  unaided() {
    return true;
  }

  share() {
    openInvitation(this);
  }

  /**
   * Has something drawn now, if the class has come, and after each change.
   * @param {(room: Class) => void} draw
   * @param {Promise<unknown>} [closed] Default: until the mode ends.
   */
  follow(draw, closed) {
    const watch = new AbortController();
    closed?.then(() => watch.abort());
    this.#changed.listen(draw, watch.signal);
    if (this.#room) draw(this.#room);
  }

  /**
   * @param {ClassRequest} request
   * @returns {boolean} Whether it was sent.
   */
  request(request) {
    const sent = this.#connection.send(request);
    if (!sent) notify(t("friends.not-sent"));
    return sent;
  }

  /**
   * A table with its players' names.
   * @param {Table} table
   * @returns {Refereed}
   */
  named(table) {
    /** @param {number} id */
    const player = (id) => ({ name: this.pupil(id)?.name ?? "" });
    return { ...table, blue: player(table.blue), red: player(table.red) };
  }

  /** @param {number} id */
  pupil(id) {
    return this.#room?.pupils.find((pupil) => pupil.id === id);
  }

  /** @param {Class} room */
  #status({ round, allMet, pupils }) {
    const count = this.unfinished;
    if (round === 0) return t(pupils.length ? "class.status.ready" : "class.status.empty");
    const games = count ? t("class.status.playing", { round, count }) : t("class.status.over", { round });
    return sentences(games, allMet && count === 0 && t("class.status.all-met"));
  }

  /**
   * @param {ClassNews} news
   * @param {boolean} first
   */
  #onNews({ class: room = this.#room, tables = [] }, first) {
    if (room?.role !== "teacher") return this.#gone(t("class.not-teacher"));
    if (room !== this.#room) remember({ ...this.ticket, role: "teacher" }, room.expires);
    this.#room = room;
    for (const table of tables) {
      this.tables.set(table.number, { ...withKnownMoves(table, this.tables.get(table.number)), at: performance.now() });
    }
    for (const number of this.tables.keys()) if (!room.wall.includes(number)) this.tables.delete(number);
    this.#trouble.show("");
    if (room.pupils.some(({ present }) => present)) this.#unreachable.show("");
    else if (first && room.pupils.length > 0) offerToOpen(this.needs.api, this.#unreachable, this.until);
    this.#draw();
  }

  #draw() {
    if (this.#room) this.#changed.tell(this.#room);
    this.needs.modes.render();
  }

  /** @param {ApiError} cause */
  #onLost(cause = unreachable()) {
    this.#trouble.show(lossInWords(cause, false));
    this.#draw();
  }

  /** @param {ApiError} error */
  #onError(error) {
    if (error.code !== "not_found") return void notify(error.message);
    forgetMissing({ code: this.ticket.code, role: "teacher" }, this.connected);
    this.#gone(this.connected ? t("class.deleted") : error.message);
  }

  /** @param {string} why */
  #gone(why) {
    this.#room = undefined;
    closeDialogs();
    this.needs.modes.leave();
    notify(why, { sticky: true, until: nextAction() });
  }
}
