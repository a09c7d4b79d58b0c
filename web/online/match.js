/** @import { ApiError } from "../core/api.js" */
/** @import { App } from "../core/app.js" */
/** @import { Presence, State } from "./types.js" */
import { ClickQueue } from "../core/clicks.js";
import { ask, openDialog } from "../core/dialog.js";
import { nextAction, notify } from "../core/notices.js";
import { sentence } from "../core/words.js";
import { Countdown } from "./clock.js";
import { Connection } from "./connection.js";
import { Lobby } from "./lobby.js";
import { News } from "./news.js";
import { matchScene } from "./scene.js";
import { newSecret, noteState, rememberMove, rememberSeat, seatIn, seats } from "./seats.js";
import { linkView } from "./share.js";
import { gameOf, isWatching } from "./words.js";

/** The mode of a match on the server, for its players and its spectators. */
export class Match {
  name = "online";
  /** @type {State | undefined} */
  state;
  clock = new Countdown(() => this.#app.render());
  clicks = new ClickQueue(
    (line) => this.#play(line),
    () => this.#app.render(),
  );
  undo = { can: () => this.#mayAskBack(), run: () => this.request("takeback") };

  comeBack = { label: "Back to the game", run: () => new Match(this.#app, this.id) };

  #app;
  #secret;
  #connection;
  #lobby;
  #news;
  /** The move that awaits the server's word. @type {{line: string, on: State, settle: (again: boolean) => void} | undefined} */
  #move;

  /**
   * Takes the board, and keeps in touch with the match until something else does.
   * @param {App} app
   * @param {string} id
   */
  constructor(app, id) {
    this.#app = app;
    this.id = id;
    this.#secret = seatIn(id)?.secret ?? newSecret();
    this.route = `game/${id}`;
    const until = app.enter(this);
    this.#lobby = new Lobby(app, this, until);
    this.#news = new News(app, until);
    this.#connection = new Connection(
      app.api,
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
    return this.state && isWatching(this.state) ? "Watching" : "Play a friend";
  }

  /** To a player, "my game" is this one. */
  get exit() {
    return this.state?.status === "playing" && !isWatching(this.state) ? "Leave for now" : "Leave";
  }

  get connected() {
    return this.#connection.live;
  }

  scene() {
    return matchScene(this.#app, this);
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
   * @param {string} type
   * @param {object} [more]
   */
  request(type, more) {
    if (!this.#connection.send({ type, version: this.state?.version, ...more })) {
      notify("That was not sent, because there is no connection.");
    }
  }

  /** The secret is kept first, so that the seat is this browser's even if the reply never comes. */
  join() {
    rememberSeat(this.id, this.#secret, "waiting");
    this.request("join", { name: this.#lobby.takeName() });
  }

  async resign() {
    const version = this.state?.version;
    const sure = await ask({ title: "Resign", text: "Give up this game?", yes: "Resign", no: "Play on" });
    if (sure) this.request("resign", { version });
  }

  /** A finished game is shared as a record, like any other. */
  get share() {
    return this.state?.result ? undefined : () => this.showLink();
  }

  showLink() {
    const about = this.state?.status === "waiting" ? "The first to press Join will play." : "Anyone with it can watch.";
    openDialog({ title: "Link to this game", body: [about, linkView(this.#app, this.route)] });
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
    if (state.status === "expired") return this.#gone("This invitation has been cancelled, or has expired.");
    const before = this.state;
    this.state = state;
    noteState(this.#app, { id: this.id, secret: this.#secret }, state);
    const move = this.#move;
    if (move && boardOf(state) !== boardOf(move.on)) {
      const made = boardOf(state) === `${boardOf(move.on)} ${move.line}`;
      this.#settleMove(made && state.view.turn === state.you);
    } else if (first) {
      this.#sendMove(); // the last socket may have lost it
    }
    this.#lobby.show(state);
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
    this.#app.render();
  }

  /**
   * The countdown goes on: only the server's own downtime is free, and from here that looks like any other loss.
   * @param {ApiError} [cause]
   */
  #onLost(cause) {
    const { state } = this;
    const timed = state?.clock && state.status === "playing" && !isWatching(state);
    const why = sentence(cause ?? "the server cannot be reached");
    this.#news.trouble(`${why}${timed ? " Your clock may be running." : ""} Trying again…`);
    this.#app.render();
  }

  /** @param {ApiError} error */
  #onError(error) {
    if (error.code === "not_found") return this.#gone(sentence(error));
    if (error.code === "stale") return; // the state that overtook the request says it all
    this.#settleMove(false);
    notify(sentence(error));
  }

  /** @param {string} why */
  #gone(why) {
    this.state = undefined;
    this.#app.leave();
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
