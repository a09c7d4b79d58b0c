/** @import { Api } from "../lib/api.js" */
/** @import { Computer } from "../lib/computer.js" */
/** @import { Game } from "../lib/game.js" */
/** @import { Opponent, Spec, View } from "../lib/wire.js" */
/** @import { Modes } from "../shell/modes.js" */
/** @import { Scene } from "../shell/types.js" */
/** @import { Action } from "../ui/dom.js" */
/** @import { Players } from "./players.js" */
/** @import { SoloState } from "./state.js" */
import { ApiError } from "../lib/api.js";
import { Listeners, sleep, Work } from "../lib/async.js";
import { ClickQueue } from "../lib/clicks.js";
import { authors } from "../lib/game.js";
import { sentences, t } from "../lib/messages.js";
import { Stored } from "../lib/storage.js";
import { blankView, continues, isDrawn, withMove } from "../lib/view.js";
import { headline } from "../lib/words.js";
import { announce, notify } from "../ui/notices.js";
import { offerRetry } from "../ui/trouble.js";
import { isPerson, seatOf } from "./players.js";
import { soloScene } from "./scene.js";
import { Shelf } from "./shelf.js";
import {
  cleanState,
  freshState,
  gameOf,
  helped,
  isSetUp,
  isUnfinished,
  treeOf,
  versionFor,
  withTree,
} from "./state.js";
import { Tally } from "./tally.js";

// How long a tab leaves the computer's move to the other tab that is playing the same game.
const otherTabMs = 6000;

/** The game on this device: against the computer, between people, or watched. The other modes return to it. */
export class Solo {
  name = "solo";
  title = "";
  live = true;
  /** Tells of the line that ends a game. @type {Listeners<Game & {id: string}>} */
  finished = new Listeners();
  /** Asked before a person's line is played. @type {(line: string, game: Spec, signal: AbortSignal) => Promise<boolean>} */
  approve = async () => true;
  /** More buttons for a finished game. @type {(game: Game) => Action[]} */
  resultActions = () => [];
  /** The outside programs that can play, once the server has named them. @type {Opponent[]} */
  bots = [];
  shelf = new Shelf();
  /** The id of the game that this one has just pushed off the board. @type {string | undefined} */
  displaced;
  /** Whether the computer waits for `resume`, after a pause or a failure. */
  halted = false;

  undo = { can: () => this.#undoPoint() !== undefined, run: () => this.#undo() };
  redo = { can: () => this.#state.undone !== undefined, run: () => this.#redo() };

  #stored = new Stored("game", 2, cleanState, { versionOf: versionFor });
  #state = this.#stored.read();
  /** Aborts when the game changes in any way but by a move, so that no stale reply lands. */
  #work = new Work();
  /** Settles once the engine has confirmed the view. @type {Promise<void>} */
  #confirmed = Promise.resolve();
  #clicks;
  #api;
  #modes;
  #computer;

  /** @param {{api: Api, modes: Modes, computer: Computer}} needs */
  constructor({ api, modes, computer }) {
    this.#api = api;
    this.#modes = modes;
    this.#computer = computer;
    this.tally = new Tally(modes.render);
    this.#clicks = new ClickQueue(
      (line, signal) => this.#play(line, signal),
      () => this.#keepClicks(),
    );
    this.#stored.changedElsewhere.listen((state) => {
      this.#state = { ...state, pending: [] }; // those are the other tab's to play
      this.resume(otherTabMs);
    });
  }

  /** @returns {Readonly<SoloState>} */
  get state() {
    return this.#state;
  }

  get game() {
    return gameOf(this.#state);
  }

  /** @returns {Scene} */
  scene() {
    return soloScene(this, this.#clicks.lines, this.#modes.coordinates);
  }

  /** @param {string} line */
  onLine(line) {
    if (isPerson(this.#state, this.#state.view.turn)) this.#clicks.push(line);
  }

  /**
   * Starts a game and takes the board for it. An unfinished game is set aside and offered back. If the engine
   * refuses the new game, this rejects and nothing has changed.
   * @param {Spec} game
   * @param {Partial<Players>} [players] What is left out stays as it is, but an opponent takes the place of seats.
   * @param {Game} [from] The game that its lines so far were drawn in.
   */
  async start(game, players = {}, from = undefined) {
    const midway = game.moves.length > 0 || isSetUp(game);
    const view = midway ? await this.#api.call("position", { game }) : blankView(game);
    const drawnBy = authors({ ...from, view });
    const seats = players.opponent ? undefined : this.#state.seats;
    this.#take({
      ...freshState({ ...this.#state, seats, ...players }, view),
      drawnBy,
      help: midway ? ["position"] : [],
    });
  }

  /**
   * Starts again on an empty board of the same size.
   * @param {Partial<Players>} [change] An opponent makes it a game for two.
   */
  startAgain(change) {
    const { size, start, players } = this.#state.view.game;
    return this.start({ size, start, ...(!change?.opponent && { players }), moves: [] }, change);
  }

  /**
   * Takes a game from the shelf as it is there now, for another tab may have played it on.
   * @param {string} id
   */
  bringBack(id) {
    const state = this.shelf.find(id);
    if (state) this.#take(state);
    else this.#modes.render();
  }

  /** @param {SoloState} state */
  #take(state) {
    this.shelf.swap(this.#state, state);
    if (isUnfinished(this.#state)) this.displaced = this.#state.id;
    this.#modes.leave();
    this.#jump(state, t(state.view.moves.length > 0 ? "solo.resumed" : "solo.started"));
  }

  /**
   * Changes who plays. A game for two goes on; one that is finished, watched or for more is followed by a new one.
   * @param {Partial<Players>} change
   */
  setPlayers(change) {
    const old = this.#state;
    if (old.seats) return this.startAgain(change);
    const next = { ...old, ...change, drawnBy: authors(gameOf({ ...old, view: old.undone ?? old.view })) };
    const differs = next.opponent !== old.opponent || (next.opponent === "master" && next.strength !== old.strength);
    if (differs && old.view.turn === "over") return this.startAgain(change);
    // Two people's game is theirs to come back to: the computer takes over a copy.
    if (differs && old.opponent === "person" && isUnfinished(old))
      return this.#take(helped({ ...freshState(next, old.view), drawnBy: next.drawnBy }, "position"));
    const replied = old.view.moves.some((move) => move.by !== old.side) && isUnfinished(old);
    this.#modes.leave();
    this.#jump(differs && replied ? helped(next, "level") : next, "");
  }

  /**
   * Marks the game as played with help, for the tally, if the help was about it: even from another mode.
   * @param {string} by Such as "hint" or "analysis".
   * @param {Spec} about
   */
  noteHelp(by, about) {
    const { view, help } = this.#state;
    const same = view.game.moves.length > 0 && (continues(about, view.game) || linesOf(about) === linesOf(view.game));
    const here = this.#modes.atHome && by !== "review";
    if ((same || here) && view.turn !== "over" && !help.includes(by)) this.#save(helped(this.#state, by));
  }

  /** Calls off the computer's move, and leaves any click on its way for `resume`. */
  pause() {
    this.#work.abort();
    this.#clicks.clear();
  }

  /** Stops a game that is being watched, until `resume`. */
  hold() {
    this.pause();
    this.halted = true;
    this.#modes.render();
  }

  /** Has the engine confirm the game and play the clicks that wait, and the computer move if it is its turn. */
  resume(afterMs = 0) {
    this.pause();
    this.halted = false;
    if (!this.#modes.atHome) return;
    this.#modes.render();
    const signal = this.#work.restart();
    this.#confirmed = this.#confirm(signal);
    this.#playOn(signal, afterMs);
    for (const line of this.#state.pending) this.#clicks.push(line);
  }

  /**
   * Lets the computer answer once the game is confirmed, and offers to resume if either is refused.
   * @param {AbortSignal} signal
   */
  #playOn(signal, afterMs = 0) {
    this.#confirmed
      .then(() => this.#answer(signal, afterMs))
      .catch((error) => {
        offerRetry(error, () => this.resume(), signal);
        this.halted = true;
        this.#modes.render();
      });
  }

  /** Stores the clicks that are on their way, so that a reload does not lose them. */
  #keepClicks() {
    const pending = this.#clicks.lines;
    const paused = this.#work.signal.aborted;
    if (!paused && String(pending) !== String(this.#state.pending)) this.#save({ ...this.#state, pending });
    this.#modes.render();
  }

  /** @param {AbortSignal} signal */
  async #confirm(signal) {
    try {
      const view = await this.#api.call("position", { game: this.#state.view.game }, { signal, patient: true });
      this.#state = { ...this.#state, view };
      this.#modes.render();
    } catch (error) {
      if (!(error instanceof ApiError && error.code === "bad_request")) throw error;
      notify(t("solo.damaged"));
      this.#jump(freshState(this.#state, blankView()), "");
      signal.throwIfAborted();
    }
  }

  /**
   * Plays a person's line, and says whether they move again.
   * @param {string} line
   * @param {AbortSignal} signal
   */
  async #play(line, signal) {
    await this.#confirmed;
    signal.throwIfAborted();
    const before = this.#state.view;
    if (!isPerson(this.#state, before.turn)) return false;
    if (isDrawn(before, line)) return true;
    if (!(await this.approve(line, before.game, signal))) return false;
    const view = await this.#api.call("position", { game: withMove(before.game, line) }, { signal, patient: true });
    this.displaced = undefined;
    this.#advance(view);
    this.#playOn(this.#work.signal);
    return view.turn === before.turn;
  }

  /**
   * Has the computer play, for as long as it is its turn.
   * @param {AbortSignal} signal
   * @param {number} afterMs
   */
  async #answer(signal, afterMs) {
    if (afterMs > 0 && !isPerson(this.#state, this.#state.view.turn)) await sleep(afterMs, signal);
    while (!signal.aborted) {
      const { view, strength } = this.#state;
      const [side, level = "person"] = [view.turn, seatOf(this.#state, view.turn)];
      if (side === "over" || level === "person") return;
      const player = { side, level, ...(level === "master" && { strength }) };
      await this.#computer.playTurn(view, player, (next) => this.#advance(next), signal);
    }
  }

  /** @param {View} view The game with one more line. */
  #advance(view) {
    const { [view.moves[view.moves.length - 1].line]: _, ...drawnBy } = this.#state.drawnBy;
    this.#save(withTree({ ...this.#state, drawnBy }, (tree) => tree.play(view)));
    if (view.turn !== "over") return;
    if (this.tally.has(this.#state)) notify(t("solo.not-counted"), { sticky: true, until: this.#work.signal });
    this.tally.count(this.#state);
    this.finished.tell({ ...this.game, id: this.#state.id });
  }

  #undoPoint() {
    return treeOf(this.#state).undoPoint((colour) => isPerson(this.#state, colour));
  }

  #undo() {
    const [{ view }, point] = [this.#state, this.#undoPoint()];
    // A click still on its way begins a turn, unless one is under way: then undo takes back that click alone.
    if (this.#clicks.lines.length > 0 && view.moves.at(-1)?.by !== view.turn)
      return this.#jump({ ...this.#state, pending: [] }, "");
    if (point === undefined) return;
    const state = withTree({ ...this.#state, pending: [] }, (tree) => tree.goTo(point));
    this.#jump(helped(state, "undo"), t("solo.undone"));
  }

  #redo() {
    if (!this.#state.undone) return;
    const point = treeOf(this.#state).redoPoint((colour) => isPerson(this.#state, colour));
    this.#jump(
      withTree({ ...this.#state, pending: [] }, (tree) => tree.goTo(point)),
      "",
    );
  }

  /**
   * Changes the game by other means than a move.
   * @param {SoloState} state
   * @param {string} news For screen readers.
   */
  #jump(state, news) {
    this.#save(state);
    this.resume();
    if (news) announce(sentences(news, headline(this.game)));
  }

  /** @param {SoloState} state */
  #save(state) {
    this.#state = state;
    this.#stored.write(state);
    this.#modes.render();
  }
}

/**
 * What a game has on the board, whether by its set-up or by its moves.
 * @param {Spec} game
 */
function linesOf({ size, drawn = [], moves }) {
  return [size, ...[...drawn, ...moves].sort()].join(" ");
}
