/** @import { Game } from "../lib/game.js" */
/** @import { MoveTree } from "../lib/tree.js" */
/** @import { View } from "../lib/wire.js" */
/** @import { GameRecord } from "../shell/record.js" */
/** @import { Mode, Review, ReviewPlace, Scene } from "../shell/types.js" */
/** @import { Action } from "../ui/dom.js" */
/** @import { StudyNeeds } from "./index.js" */
/** @import { Origin } from "./bookmark.js" */
import { ClickQueue } from "../lib/clicks.js";
import { called, namesOf } from "../lib/game.js";
import { sentences, t } from "../lib/messages.js";
import { moveOf } from "../lib/tree.js";
import { continues, isDrawn, isForTwo, withMove } from "../lib/view.js";
import { cursorInWords, deeds, earlyResult, playersInWords } from "../lib/words.js";
import { announce, notify } from "../ui/notices.js";
import { Bookmark } from "./bookmark.js";
import { Panels } from "./panels.js";
import { Study } from "./study.js";

/** The study board: one cursor on a move tree, for the move list, the review and whatever the coach adds. */
export class Viewer {
  /** @type {Review | undefined} */
  review;
  #bookmark;
  #panels;
  #clicks;
  #needs;

  /**
   * @param {StudyNeeds} needs
   * @param {GameRecord} record
   * @param {Origin & {more?: Action[]}} [origin] `more` is buttons to open it otherwise, or to open the rest of its file.
   */
  constructor(needs, record, origin = {}) {
    this.#needs = needs;
    this.study = new Study(record);
    this.tree = this.study.tree;
    if (origin.cursor) this.tree.visit(origin.cursor);
    this.#bookmark = new Bookmark(needs, this.study, origin);
    this.#panels = new Panels(this, needs.modes, origin.more ?? []);
    this.#clicks = new ClickQueue((line, signal) => this.#try(line, signal), needs.modes.render);
  }

  /** Takes the board, with the move list. */
  show() {
    this.#enter();
    this.#panels.showList();
  }

  /**
   * Takes the board, with the review.
   * @param {ReviewPlace} place
   * @param {boolean} push As for `modes.enter`.
   */
  async showReview(place, push = true) {
    if (!isForTwo(this.tree.view.game)) {
      this.show();
      return void notify(t("coach.for-two"));
    }
    const { current } = this.#needs.modes;
    await this.#bookmark.settle();
    if (this.#needs.modes.current !== current) return;
    this.#startReview(place);
    this.#enter(push);
    if (this.#bookmark.isKept && !this.review?.brief) this.#panels.showList();
    this.#panels.showReview();
  }

  /** @param {boolean} [push] */
  #enter(push) {
    const { modes } = this.#needs;
    const until = modes.enter(this, { push });
    until.addEventListener("abort", () => {
      this.#clicks.clear();
      this.review?.stop();
    });
    this.study.edited.listen(() => this.#followEdit(), until);
    this.#bookmark.start(until, () => this.#followEdit());
    this.#panels.start(until);
  }

  get name() {
    return this.review ? "review" : "study";
  }

  get title() {
    const name = this.#bookmark.isKept && this.study.name.trim();
    return this.review?.title ?? (name || playersInWords(namesOf(this.game), this.tree.view.score));
  }

  get route() {
    return this.#bookmark.route(this.review && { ...this.review.place, you: this.game.you });
  }

  /** Whether the move list is open. A review does without it until it is wanted, and then names no line. */
  get listed() {
    return this.#panels.listed;
  }

  get coordinates() {
    return this.listed;
  }

  /** @returns {Mode["cursor"]} */
  get cursor() {
    return this.review?.retry ? undefined : this;
  }

  get undo() {
    return this.review?.retry?.undo ?? this.#stepper(this.study.undo, t("editor.undone"));
  }

  get redo() {
    return this.review?.retry ? undefined : this.#stepper(this.study.redo, t("editor.redone"));
  }

  /** @type {(step: Study["undo"], said: string) => Study["undo"]} */
  #stepper({ can, run }, said) {
    return { can, run: () => can() && this.#move(run, said) };
  }

  /** The main line. */
  get game() {
    return this.study.gameAt(this.tree.main);
  }

  whole() {
    return this.study.record;
  }

  get at() {
    return this.tree.at;
  }

  /** @param {number} n */
  goTo(n) {
    this.#move(() => this.tree.goTo(n));
  }

  /** @param {string[]} lines */
  visit(lines) {
    this.#move(() => this.tree.visit(lines));
  }

  /** @param {1 | -1} by */
  sideways(by) {
    const { node } = this.tree;
    this.#move(() => this.tree.sideways(by));
    return this.tree.node !== node;
  }

  /**
   * A change that the user makes to the tree.
   * @param {(tree: MoveTree) => void} change
   * @param {string} [said] Tells a screen reader what was done.
   */
  edit(change, said) {
    this.#move(() => refuse(this.study.edit(change)), said);
  }

  /**
   * Any step that the user takes, but for drawing a line.
   * @param {() => void} step
   * @param {string} [said]
   */
  #move(step, said) {
    const before = this.tree.view.game;
    this.#clicks.clear();
    step();
    this.review?.stepped();
    const { detail = "", status, view } = this.#position();
    // The stage tells only of moves that are added, and the review of the main line's.
    const untold = !continues(view.game, before) && (!this.review || this.tree.depth > 0);
    if (said || untold) announce(sentences(said, untold && t("sentence", { text: detail }), untold && status));
    this.moved();
  }

  /** Has the window and the address follow the cursor. */
  moved() {
    this.#needs.modes.render();
    this.#bookmark.showSoon();
  }

  /**
   * Adds a game's moves to the tree, and goes to its end.
   * @param {View} view
   * @returns {boolean} Whether the tree had room.
   */
  play(view) {
    const refused = refuse(this.study.play(view, this.review !== undefined));
    this.moved();
    return !refused;
  }

  /**
   * Keeps best play as a variation, and goes to its first move.
   * @param {View} view
   */
  keep(view) {
    const { at } = this;
    this.#move(() => this.play(view) && this.tree.goTo(at + 1), t("study.kept"));
    this.openList();
  }

  /** @param {string} line */
  onLine(line) {
    if (this.review?.retry) this.review.retry.onLine?.(line);
    else this.#clicks.push(line);
  }

  /**
   * @param {string} line
   * @param {AbortSignal} signal
   */
  async #try(line, signal) {
    const { tree } = this;
    if (isDrawn(tree.view, line)) return true;
    const game = withMove(tree.view.game, line);
    // Before the call, so that the review does not move the cursor meanwhile.
    this.review?.stepped();
    const known = tree.node.children.some((child) => moveOf(child).line === line);
    if (known) tree.visit(game.moves);
    else if (!this.play(await this.#needs.api.call("position", { game }, { signal, patient: true }))) return false;
    this.review?.stepped();
    if (tree.depth > 0 && !this.listed && !this.review?.brief) this.#panels.showList({ below: true });
    this.moved();
    return true;
  }

  /** @param {ReviewPlace} place */
  #startReview(place) {
    this.review?.stop();
    this.review = this.#needs.review(this, place);
  }

  /** Reviews the main line, on the board as it is. */
  async openReview() {
    await this.#bookmark.settle();
    if (this.#needs.modes.current !== this) return;
    if (!this.review) this.#startReview({});
    this.#panels.showReview();
    this.#needs.modes.showRoute();
  }

  closeReview() {
    this.review?.stop();
    this.review = undefined;
    this.#panels.showList();
    this.#needs.modes.showRoute();
  }

  openList() {
    this.#panels.showList();
  }

  /** A review is of the main line, so it starts again when that changes. */
  #followEdit() {
    const { moves } = this.tree.main.game;
    if (this.review && moves.length === 0) this.closeReview();
    if (this.review && String(moves) !== String(this.review.game.view.game.moves))
      this.#startReview({ all: true, at: this.at });
    this.moved();
  }

  /** @returns {Scene} */
  scene() {
    const { review } = this;
    if (review?.retry) return review.retry.scene();
    const position = this.#position();
    const { analyse, playOn } = this.#needs;
    const disabled = position.view.turn === "over";
    const analysis = { label: t("button.analyse"), disabled, run: analyse };
    if (review) {
      const { actions = [], ...scene } = review.scene(position);
      const list = { label: t("moves.title"), run: () => this.openList() };
      return { ...scene, actions: [...actions, this.listed ? analysis : list] };
    }
    const play = { label: t("button.play-on"), primary: true, disabled, run: () => playOn(position) };
    if (!isForTwo(position.view.game)) return { ...position, actions: [play] };
    const reviews =
      this.tree.root.children.length > 0 ? [{ label: t("review.button"), run: () => this.openReview() }] : [];
    return { ...position, actions: [play, analysis, ...reviews] };
  }

  /** @returns {Scene} */
  #position() {
    const { view, at, end } = this.tree;
    const game = this.study.gameAt(view);
    const last = view.moves.at(-1);
    return {
      ...game,
      playable: true,
      pending: this.#clicks.lines,
      recent: last ? [last.line] : [],
      headline: headline(game, at === end.moves.length),
      status: last ? deeds([last], game, this.#needs.modes.coordinates) : t("moves.status"),
      detail: cursorInWords(this.tree),
    };
  }
}

/**
 * @param {Game} game
 * @param {boolean} last Whether no move follows.
 */
function headline(game, last) {
  const { turn } = game.view;
  if (turn === "over") return undefined;
  if (game.awarded && last) return earlyResult(game);
  return t(turn === game.you ? "turn.to-move.you" : "turn.to-move", { name: called(game, turn) });
}

/** @param {string | undefined} refusal */
function refuse(refusal) {
  if (refusal) notify(refusal);
  return refusal;
}
