/** @import { Game } from "../lib/game.js" */
/** @import { GameRecord } from "../shell/record.js" */
/** @import { Scene } from "../shell/types.js" */
/** @import { Action } from "../ui/dom.js" */
/** @import { StudyNeeds } from "./index.js" */
import { ClickQueue } from "../lib/clicks.js";
import { authors, called, namesOf } from "../lib/game.js";
import { sentences, t } from "../lib/messages.js";
import { MoveTree } from "../lib/tree.js";
import { isDrawn, viewAt, withMove } from "../lib/view.js";
import { deeds, earlyResult } from "../lib/words.js";
import { keepInAddress, withoutResult } from "../shell/record.js";
import { announce } from "../ui/notices.js";
import { openPanel } from "../ui/panel.js";
import { MoveList } from "./movelist.js";

/** The mode that steps through a game. A click on the board tries another line, and leaves the game as it was. */
export class Viewer {
  name = "viewer";
  coordinates = true;
  /** @type {string | undefined} */
  route;
  undo = { can: () => this.at > 0, run: () => this.goTo(this.at - 1) };
  redo = { can: () => this.at < this.#end, run: () => this.goTo(this.at + 1) };
  cursor = this;

  #list = new MoveList((n) => this.goTo(n));
  #tree;
  #clicks;
  #game;
  #needs;

  /**
   * @param {StudyNeeds} needs
   * @param {GameRecord} game
   */
  constructor(needs, game) {
    this.#needs = needs;
    this.#game = game;
    this.#tree = new MoveTree(game.view);
    this.title = t("players", namesOf(game));
    this.#clicks = new ClickQueue((line, signal) => this.#try(line, signal), needs.modes.render);
  }

  /**
   * Takes the board.
   * @param {string} [route] The game's link, if it came from one.
   */
  show(route) {
    this.route = route;
    const until = this.#needs.modes.enter(this);
    until.addEventListener("abort", () => this.#clicks.clear());
    openPanel({ title: t("moves.title"), body: this.#list.element, until });
    this.#list.fill(this.#game, this.at);
    // Notes stand at the top, and must not be scrolled out of sight before they are read.
    if (!this.#game.notes?.length) this.#list.select(this.at);
    if (!route) keepInAddress(this.#needs, "record", this.#game, until);
  }

  /**
   * All that the list shows: the game, or the variation being tried.
   * @returns {GameRecord}
   */
  whole() {
    const [game, { fork, end }] = [this.#game, this.#tree];
    if (fork === undefined) return game;
    const drawnBy = authors({ ...game, view: viewAt(game.view, fork) });
    const comments = Object.fromEntries(Object.entries(game.details.comments ?? {}).filter(([n]) => Number(n) <= fork));
    const details = { ...withoutResult(game.details), comments };
    return { ...game, view: end, drawnBy, details, awarded: undefined, reason: undefined };
  }

  get at() {
    return this.#tree.at;
  }

  get #end() {
    return this.#tree.end.moves.length;
  }

  /** @returns {Scene} */
  scene() {
    const game = { ...this.whole(), view: this.#tree.view };
    const last = game.view.moves.at(-1);
    return {
      ...game,
      playable: true,
      pending: this.#clicks.lines,
      recent: last ? [last.line] : [],
      headline: this.#headline(game),
      status: last ? deeds([last], game, true) : t("moves.status"),
      detail: last ? t("moves.place", { number: this.at, total: this.#end }) : t("moves.place.start"),
      actions: this.#actions(game),
    };
  }

  /** @param {Game} game */
  #headline(game) {
    const { turn } = game.view;
    if (turn === "over") return undefined;
    if (game.awarded && this.at === this.#end) return earlyResult(game);
    return t(turn === game.you ? "turn.to-move.you" : "turn.to-move", { name: called(game, turn) });
  }

  /**
   * @param {Game} game
   * @returns {Action[]}
   */
  #actions(game) {
    const { analyse, playOn, resultActions } = this.#needs;
    const [disabled, { fork }] = [game.view.turn === "over", this.#tree];
    return [
      { label: t("button.play-on"), primary: true, disabled, run: () => playOn(game) },
      { label: t("button.analyse"), disabled, run: analyse },
      ...(fork === undefined ? resultActions(this.#game) : [{ label: t("moves.drop"), run: () => this.#drop(fork) }]),
    ];
  }

  /** @param {number} n How many moves to show. */
  goTo(n, before = this.at) {
    this.#tree.goTo(n);
    this.#clicks.clear();
    this.#list.select(this.at);
    const { detail = "", status } = this.scene();
    // The stage tells only of moves that are added.
    if (this.at < before) announce(sentences(t("sentence", { text: detail }), status));
  }

  /** @param {string} line */
  onLine(line) {
    this.#clicks.push(line);
  }

  /**
   * @param {string} line
   * @param {AbortSignal} signal
   */
  async #try(line, signal) {
    const tree = this.#tree;
    if (isDrawn(tree.view, line)) return true;
    if (tree.end.moves[tree.at]?.line === line) {
      tree.goTo(tree.at + 1);
    } else {
      const game = withMove(tree.view.game, line);
      tree.play(await this.#needs.api.call("position", { game }, { signal, patient: true }));
      this.#list.fill(this.whole(), tree.at, tree.fork);
    }
    this.#list.select(tree.at);
    return true;
  }

  /** @param {number} fork */
  #drop(fork) {
    const before = this.at;
    this.#tree.prune(fork);
    this.#list.fill(this.#game, fork);
    this.goTo(fork, before);
  }
}
