/** @import { ApiError } from "../lib/api.js" */
/** @import { ClientMessage, Presence, State } from "../lib/wire.js" */
/** @import { MatchNeeds } from "./index.js" */
import { unreachable } from "../lib/api.js";
import { ClickQueue } from "../lib/clicks.js";
import { sentences, t } from "../lib/messages.js";
import { ask, openDialog } from "../ui/dialog.js";
import { nextAction, notify } from "../ui/notices.js";
import { Countdown } from "./clock.js";
import { Connection } from "./connection.js";
import { lobby, nameInput } from "./lobby.js";
import { News } from "./news.js";
import { matchScene } from "./scene.js";
import { newSecret, noteState, rememberMove, rememberSeat, seatIn, seats, settings } from "./seats.js";
import { linkView } from "./share.js";
import { gameOf, isWatching } from "./words.js";

/** The mode of a match on the server, for its players and its spectators. */
export class MatchMode {
  name = "friends";
  live = true;
  /** @type {State | undefined} */
  state;
  undo = { can: () => this.#mayAskBack(), run: () => this.request("takeback") };

  comeBack = { label: t("friends.back"), run: () => new MatchMode(this.#needs, this.id) };

  #needs;
  #secret;
  #connection;
  #name = nameInput();
  #showLobby;
  #news;
  /** The move that awaits the server's word. @type {{line: string, on: State, settle: (again: boolean) => void} | undefined} */
  #move;

  /**
   * Takes the board, and keeps in touch with the match until something else does.
   * @param {MatchNeeds} needs
   * @param {string} id
   */
  constructor(needs, id) {
    this.#needs = needs;
    this.id = id;
    this.clock = new Countdown(needs.modes.render);
    this.clicks = new ClickQueue((line) => this.#play(line), needs.modes.render);
    this.#secret = seatIn(id)?.secret ?? newSecret();
    this.route = `game/${id}`;
    const until = needs.modes.enter(this);
    this.#showLobby = lobby(needs.api, { route: this.route, name: this.#name, join: () => this.join() }, until);
    this.#news = new News(needs.api, until);
    this.#connection = new Connection(
      needs.api,
      {
        ticket: () => ({ id, secret: this.#secret }),
        onState: (state, first) => this.#onState(state, first),
        onPresence: (presence) => this.#onPresence(presence),
        onError: (error) => this.#onError(error),
        onLost: (cause) => this.#onLost(cause),
      },
      until,
    );
    seats.changedElsewhere.listen(() => this.#adoptSeat(), until);
    until.addEventListener("abort", () => this.clock.stop());
  }

  get title() {
    return this.state && isWatching(this.state) ? t("friends.watching") : t("friends.title");
  }

  /** To a player, "my game" is this one. */
  get exit() {
    return t(this.#playing ? "friends.leave.for-now" : "friends.leave");
  }

  get #playing() {
    return this.state?.status === "playing" && !isWatching(this.state);
  }

  get connected() {
    return this.#connection.live;
  }

  scene() {
    return matchScene(this, this.#needs);
  }

  whole() {
    return this.state && gameOf(this.state);
  }

  unaided() {
    return this.state?.status !== "over";
  }

  /** @param {string} line */
  onLine(line) {
    this.clicks.push(line);
  }

  /**
   * @param {ClientMessage["type"]} type
   * @param {Omit<ClientMessage, "type">} [more]
   */
  request(type, more) {
    if (!this.#connection.send({ type, version: this.state?.version, ...more })) notify(t("friends.not-sent"));
  }

  /** The secret is kept first, so that the seat is this browser's even if the reply never comes. */
  join() {
    rememberSeat(this.id, this.#secret, "waiting");
    const name = this.#name.value.trim();
    settings.update((old) => ({ ...old, name }));
    this.request("join", { name });
  }

  async resign() {
    const version = this.state?.version;
    const sure = await ask({
      title: t("friends.resign"),
      text: t("friends.resign.ask"),
      yes: t("friends.resign"),
      no: t("friends.resign.no"),
    });
    if (sure) this.request("resign", { version });
  }

  /** A finished game is shared as a record, like any other. */
  get share() {
    return this.state?.result ? undefined : () => this.showLink();
  }

  showLink() {
    const about = t(this.state?.status === "waiting" ? "friends.link.first" : "friends.link.watch");
    openDialog({ title: t("friends.link.title"), body: [about, linkView(this.#needs.api, this.route)] });
  }

  #mayAskBack() {
    const { state } = this;
    if (!this.connected || state?.status !== "playing" || this.clicks.lines.length > 0) return false;
    const free = !state.offer || (state.offer.declined === true && state.offer.by !== state.you);
    return free && state.view.moves.some((move) => move.by === state.you);
  }

  /** Another tab of this browser has pressed Join. */
  #adoptSeat() {
    const secret = seatIn(this.id)?.secret;
    if (!secret || secret === this.#secret || (this.state && this.state.you !== "nobody")) return;
    this.#secret = secret;
    this.#connection.reopen();
  }

  /**
   * @param {string} line
   * @returns {Promise<boolean>}
   */
  #play(line) {
    return new Promise((settle) => {
      this.#move = this.state && { line, on: this.state, settle };
      rememberMove(this.id, this.state && { version: this.state.version, line });
      this.#sendMove();
    });
  }

  #sendMove() {
    if (this.#move) this.#connection.send({ type: "move", version: this.state?.version, line: this.#move.line });
  }

  /** @param {boolean} again */
  #settleMove(again) {
    if (this.#move) rememberMove(this.id, undefined);
    this.#move?.settle(again);
    this.#move = undefined;
  }

  /**
   * @param {State} state
   * @param {boolean} first
   */
  #onState(state, first) {
    if (state.status === "expired") return this.#gone(t("friends.expired"));
    const before = this.state;
    this.state = state;
    noteState(this.#needs.keep, { id: this.id, secret: this.#secret }, state);
    const move = this.#move;
    if (move && boardOf(state) !== boardOf(move.on)) {
      const made = boardOf(state) === `${boardOf(move.on)} ${move.line}`;
      this.#settleMove(made && state.view.turn === state.you);
    } else if (first) {
      this.#sendMove(); // the last socket may have lost it
    }
    this.#showLobby(state);
    this.#news.tell(state, before, first);
    this.clock.set(state.clock);
    const unsent = before ? undefined : seatIn(this.id)?.move;
    if (unsent?.version === state.version) this.clicks.push(unsent.line);
  }

  /** @param {Presence} presence */
  #onPresence({ blue, red, spectators }) {
    const before = this.state;
    if (!before) return;
    this.state = {
      ...before,
      spectators,
      blue: { ...before.blue, present: blue },
      red: { ...before.red, present: red },
    };
    this.#news.tell(this.state, before, false);
    this.#needs.modes.render();
  }

  /**
   * The countdown goes on: only the server's own downtime is free, and from here that looks like any other loss.
   * @param {ApiError} cause
   */
  #onLost(cause = unreachable()) {
    const timed = this.#playing && this.state?.clock;
    this.#news.notice.show(sentences(cause.message, timed && t("friends.lost.clock"), t("trouble.retrying")));
    this.#needs.modes.render();
  }

  /** @param {ApiError} error */
  #onError(error) {
    if (error.code === "not_found") return this.#gone(error.message);
    if (error.code === "stale") return; // the state that overtook the request says it all
    this.#settleMove(false);
    notify(error.message);
  }

  /** @param {string} why */
  #gone(why) {
    this.state = undefined;
    this.#needs.modes.leave();
    notify(why, { sticky: true, until: nextAction() });
  }
}

/**
 * Equal for two states exactly when the same move would mean the same in both.
 * @param {State} state
 */
function boardOf({ round, status, view }) {
  return [round, status, ...view.game.moves].join(" ");
}
