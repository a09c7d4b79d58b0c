/** @import { App } from "../core/app.js" */
/** @import { Game, Scene, Spec, View } from "../core/types.js" */
/** @import { Players, SoloState } from "./state.js" */
import { ApiError } from "../core/api.js";
import { Listeners, sleep, Work } from "../core/async.js";
import { ClickQueue } from "../core/clicks.js";
import { announce, notify } from "../core/notices.js";
import { speeds } from "../core/options.js";
import { Stored } from "../core/storage.js";
import { offerRetry } from "../core/trouble.js";
import { blankView, continues, isDrawn, viewAt, withMoves } from "../core/view.js";
import { authors, colourNames, headline } from "../core/words.js";
import { soloScene } from "./scene.js";
import { Shelf } from "./shelf.js";
import { cleanState, freshState, gameOf, isPerson, isSetUp, isUnfinished, redoPoint, undoPoint } from "./state.js";
import { Tally } from "./tally.js";

// How long a tab leaves the computer's move to the other tab that is playing the same game.
const otherTabMs = 6000;

/** The game on this device: against the computer, or between two people. It is the mode that the others return to. */
export class Solo {
  name = "solo";
  title = "";
  /** Tells of the line that ends a game. @type {Listeners<Game & {id: string}>} */
  finished = new Listeners();
  /** Each is asked before a person's line is played, and stops it with false.
   * @type {((line: string, view: View, signal: AbortSignal) => boolean | Promise<boolean>)[]} */
  vetoes = [];
  shelf = new Shelf();
  /** The id of the game that this one has just pushed off the board. @type {string | undefined} */
  displaced;

  undo = { can: () => undoPoint(this.#state) !== undefined, run: () => this.#undo() };
  redo = { can: () => this.#state.undone !== undefined, run: () => this.#redo() };

  #stored = new Stored("game", 1, cleanState);
  #state = this.#stored.read();
  /** Aborts when the game changes in any way but by a move, so that no stale reply lands. */
  #work = new Work();
  /** Settles once the engine has confirmed the view. @type {Promise<void>} */
  #confirmed = Promise.resolve();
  #clicks;
  #app;

  /** @param {App} app */
  constructor(app) {
    this.#app = app;
    this.tally = new Tally(() => app.render());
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
    return soloScene(this.#app, this.#clicks.lines);
  }

  /** @param {string} line */
  onLine(line) {
    if (isPerson(this.#state, this.#state.view.turn)) this.#clicks.push(line);
  }

  /**
   * Starts a game and takes the board for it. An unfinished game is set aside and offered back. If the engine
   * refuses the new game, this rejects and nothing has changed.
   * @param {Spec} game
   * @param {Partial<Players>} [players] What is left out stays as it is.
   * @param {Game} [from] The game that its lines so far were drawn in.
   */
  async start(game, players = {}, from = undefined) {
    const midway = game.moves.length > 0 || isSetUp(game);
    const view = midway ? await this.#app.api.call("position", { game }) : blankView(game);
    const drawnBy = authors({ names: colourNames, ...from, view });
    this.#take({ ...freshState({ ...this.#state, ...players }, view), drawnBy, help: midway ? ["position"] : [] });
  }

  /**
   * Starts again on an empty board of the same size.
   * @param {Partial<Players>} [players]
   */
  startAgain(players) {
    const { size, start } = this.#state.view.game;
    return this.start({ size, start, moves: [] }, players);
  }

  /**
   * Takes a game from the shelf as it is there now, for another tab may have played it on.
   * @param {string} id
   */
  bringBack(id) {
    const state = this.shelf.find(id);
    if (state) this.#take(state);
    else this.#app.render();
  }

  /** @param {SoloState} state */
  #take(state) {
    this.shelf.swap(this.#state, state);
    if (isUnfinished(this.#state)) this.displaced = this.#state.id;
    this.#app.leave();
    this.#jump(state, state.view.moves.length > 0 ? "The game goes on." : "New game.");
  }

  /**
   * Changes who plays. A game under way goes on; a finished one is followed by a new one.
   * @param {Partial<Players>} change
   */
  setPlayers(change) {
    const old = this.#state;
    const next = { ...old, ...change, drawnBy: authors(gameOf({ ...old, view: old.undone ?? old.view })) };
    const differs = next.opponent !== old.opponent || (next.opponent === "master" && next.strength !== old.strength);
    if (differs && old.view.turn === "over") return this.startAgain(change);
    // Two people's game is theirs to come back to: the computer takes over a copy.
    if (differs && old.opponent === "person" && isUnfinished(old))
      return this.#take(helped({ ...freshState(next, old.view), drawnBy: next.drawnBy }, "position"));
    const replied = old.view.moves.some((move) => move.by !== old.side) && isUnfinished(old);
    this.#app.leave();
    this.#jump(differs && replied ? helped(next, "level") : next, "");
  }

  /**
   * Marks the game as played with help, for the tally.
   * @param {string} by Such as "hint" or "analysis".
   */
  markHelped(by) {
    if (this.#state.view.turn !== "over" && !this.#state.help.includes(by)) this.#save(helped(this.#state, by));
  }

  /** Calls off the computer's move, and leaves any click on its way for `resume`. */
  pause() {
    this.#work.abort();
    this.#clicks.clear();
  }

  /** Has the engine confirm the game and play the clicks that wait, and the computer move if it is its turn. */
  resume(afterMs = 0) {
    this.pause();
    if (this.#app.mode !== this) return;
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
      .catch((error) => offerRetry(error, () => this.resume(), signal));
  }

  /** Stores the clicks that are on their way, so that a reload does not lose them. */
  #keepClicks() {
    const pending = this.#clicks.lines;
    const paused = this.#work.signal.aborted;
    if (!paused && String(pending) !== String(this.#state.pending)) this.#save({ ...this.#state, pending });
    this.#app.render();
  }

  /** @param {AbortSignal} signal */
  async #confirm(signal) {
    try {
      const view = await this.#app.api.call("position", { game: this.#state.view.game }, { signal, patient: true });
      this.#state = { ...this.#state, view };
      this.#app.render();
    } catch (error) {
      if (!(error instanceof ApiError && error.code === "bad_request")) throw error;
      notify("The saved game was damaged, so here is a new one.");
      this.#jump(freshState(this.#state, blankView({ size: "5x5", moves: [] })), "");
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
    for (const veto of this.vetoes) if (!(await veto(line, before, signal))) return false;
    const view = await this.#app.api.call(
      "position",
      { game: withMoves(before.game, line) },
      { signal, patient: true },
    );
    this.displaced = undefined;
    this.#advance(view);
    this.#playOn(this.#work.signal);
    return view.turn === before.turn;
  }

  /**
   * Plays the computer's turn, if it is that, a line at a time and slowly enough to follow.
   * @param {AbortSignal} signal
   * @param {number} afterMs
   */
  async #answer(signal, afterMs) {
    for (let lines = 0; this.#state.view.turn !== "over" && !isPerson(this.#state, this.#state.view.turn); lines++) {
      if (lines === 0 && afterMs > 0) await sleep(afterMs, signal);
      const { view, opponent, strength } = this.#state;
      const request = { game: view.game, level: opponent, ...(opponent === "master" && { strength }) };
      // A long run of captures gathers speed: by then the eye has found it.
      const pause = speeds[this.#app.options.speed] * Math.max(0.4, 0.92 ** lines);
      const [reply] = await Promise.all([
        this.#app.api.call("move", request, { signal, patient: true }),
        pause > 0 && sleep(pause, signal),
      ]);
      signal.throwIfAborted();
      this.#advance(reply.view);
    }
  }

  /** @param {View} view The game with one more line. */
  #advance(view) {
    const { [view.moves[view.moves.length - 1].line]: _, ...drawnBy } = this.#state.drawnBy;
    this.#save({ ...this.#state, view, drawnBy, undone: stillAhead(this.#state.undone, view) });
    if (view.turn !== "over") return;
    if (this.tally.has(this.#state)) {
      const text = "This result is not counted: a game counts once, with its first result.";
      notify(text, { sticky: true, until: this.#work.signal });
    }
    this.tally.count(this.#state);
    this.finished.tell({ ...this.game, id: this.#state.id });
  }

  #undo() {
    const { view, undone = view } = this.#state;
    const point = undoPoint(this.#state);
    // A click still on its way begins a turn, unless one is under way: then undo takes back that click alone.
    if (this.#clicks.lines.length > 0 && view.moves.at(-1)?.by !== view.turn)
      return this.#jump({ ...this.#state, pending: [] }, "");
    if (point === undefined) return;
    this.#jump(helped({ ...this.#state, view: viewAt(view, point), undone, pending: [] }, "undo"), "Turn undone.");
  }

  #redo() {
    const { undone } = this.#state;
    if (!undone) return;
    const view = viewAt(undone, redoPoint(this.#state, undone));
    this.#jump({ ...this.#state, view, undone: stillAhead(undone, view), pending: [] }, "");
  }

  /**
   * Changes the game by other means than a move.
   * @param {SoloState} state
   * @param {string} news For screen readers.
   */
  #jump(state, news) {
    this.#save(state);
    this.resume();
    if (news) announce(`${news} ${headline(this.game)}`);
  }

  /** @param {SoloState} state */
  #save(state) {
    this.#state = state;
    this.#stored.write(state);
    this.#app.render();
  }
}

/**
 * @param {SoloState} state
 * @param {string} by
 */
function helped(state, by) {
  return { ...state, help: [...new Set([...state.help, by])] };
}

/**
 * The undone game, if there is still something of it to redo from a view.
 * @param {View | undefined} undone
 * @param {View} view
 */
function stillAhead(undone, view) {
  return undone && undone.moves.length > view.moves.length && continues(undone.game, view.game) ? undone : undefined;
}
