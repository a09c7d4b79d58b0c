/** @import { Colour, View } from "./wire.js" */
import { turnStart, viewAt } from "./view.js";

/**
 * @typedef {object} Node
 * @property {View} view A game that passes through it.
 * @property {Map<string, Node>} children By the line that leads to each.
 */

/** @typedef {(colour: Colour) => boolean} IsPerson Whether somebody at this device plays a side. */

/** A game and its variations, with a cursor on one path through them. */
export class MoveTree {
  /** The game's own nodes, from the root. @type {Node[]} */
  #main;
  /** From the root, through the cursor, to the end of that variation. */
  #path;
  #at = 0;

  /**
   * @param {View} game
   * @param {number} at How many of its moves stand before the cursor.
   */
  constructor(game, at = game.moves.length) {
    this.#main = this.#path = grow({ view: game, children: new Map() }, game);
    this.goTo(at);
  }

  /** How many moves stand before the cursor. */
  get at() {
    return this.#at;
  }

  /** The position at the cursor. */
  get view() {
    return viewAt(this.#path[this.#at].view, this.#at);
  }

  /** The position at the end of the cursor's path. */
  get end() {
    return this.#path[this.#path.length - 1].view;
  }

  /** After how many moves the cursor's path leaves the game, if it does. */
  get fork() {
    const first = this.#path.findIndex((node, i) => node !== this.#main[i]);
    return first < 0 ? undefined : first - 1;
  }

  /** @param {number} n Moves the cursor along its path, as near as it can to n moves. */
  goTo(n) {
    this.#at = Math.min(Math.max(n, 0), this.#path.length - 1);
  }

  /**
   * Puts the cursor at the end of a game that has the tree's set-up. What the tree holds beyond that stays ahead.
   * @param {View} view
   */
  play(view) {
    const path = grow(this.#path[0], view);
    const at = path.length - 1;
    this.#path = [this.#path, this.#main].find((known) => known[at] === path[at]) ?? extended(path);
    this.#at = at;
  }

  /** @param {number} n Forgets the variations, and puts the cursor after n of the game's own moves. */
  prune(n) {
    this.#main = this.#path = grow({ view: this.#main[0].view, children: new Map() }, this.#main[0].view);
    this.goTo(n);
  }

  /**
   * Where undo leads: to the start of a person's latest turn, if there is one.
   * @param {IsPerson} isPerson
   */
  undoPoint(isPerson) {
    const last = this.view.moves.findLastIndex((move) => isPerson(move.by));
    return last < 0 ? undefined : turnStart(this.view, last);
  }

  /**
   * Where redo leads: to the start of a person's next turn, or else to the end.
   * @param {IsPerson} isPerson
   */
  redoPoint(isPerson) {
    const { moves } = this.end;
    const next = moves.findIndex(({ by }, i) => i > this.#at && by !== moves[i - 1].by && isPerson(by));
    return next < 0 ? moves.length : next;
  }
}

/**
 * The nodes of a game, made where they are missing.
 * @param {Node} root
 * @param {View} view
 */
function grow(root, view) {
  const path = [root];
  for (const [i, { line }] of view.moves.entries()) {
    const node = path[i].children.get(line) ?? { view, children: new Map() };
    path[i].children.set(line, node);
    path.push(node);
  }
  return path;
}

/**
 * A path carried on by the first move that was made at each node.
 * @param {Node[]} path
 * @returns {Node[]}
 */
function extended(path) {
  const [next] = path[path.length - 1].children.values();
  return next ? extended([...path, next]) : path;
}
