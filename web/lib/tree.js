/** @import { AnyColour, Glyph, View } from "./wire.js" */
import { turnStart, viewAt } from "./view.js";

/**
 * A position, with what is said of the move that led to it. Nodes never change, so an old root is a snapshot.
 * @typedef {object} Node
 * @property {View} view A game that passes through it.
 * @property {number} at How many moves lead to it.
 * @property {Node[]} children The first carries on the node's own line, and the others start variations.
 * @property {string} [comment]
 * @property {Glyph} [glyph]
 * @property {number} [stop] On the root: the main line ends after so many moves, and all that follows is variations.
 */

/** @typedef {(colour: AnyColour) => boolean} IsPerson Whether somebody at this device plays a side. */

/** A game and its variations, with a cursor on one position. */
export class MoveTree {
  /** From the root to the cursor. @type {Node[]} */
  #path;

  /**
   * @param {View} game
   * @param {number} at How many of its moves stand before the cursor.
   */
  constructor(game, at = game.moves.length) {
    this.#path = [grown(game, 0)];
    this.goTo(at);
  }

  get root() {
    return this.#path[0];
  }

  /** The cursor's. */
  get node() {
    return this.#path[this.at];
  }

  /** How many moves stand before the cursor. */
  get at() {
    return this.#path.length - 1;
  }

  /** The position at the cursor. */
  get view() {
    return viewOf(this.node);
  }

  /** The position at the end of the line that the cursor is on. */
  get end() {
    return endOf(this.#whole());
  }

  /** The position at the end of the main line. */
  get main() {
    return endOf(lineFrom(this.root));
  }

  /** After how many moves the way to the cursor leaves the main line, if it does. */
  get fork() {
    return this.#forks()[0];
  }

  /** How many variations the cursor is inside. */
  get depth() {
    return this.#forks().length;
  }

  /** After how many moves each of those begins. */
  #forks() {
    const forks = [];
    let line = lineFrom(this.root);
    for (const node of this.#path) {
      if (line[node.at - line[0].at] === node) continue;
      forks.push(node.at - 1);
      line = lineFrom(node);
    }
    return forks;
  }

  #whole() {
    return this.depth === 0 ? lineFrom(this.root) : [...this.#path.slice(0, -1), ...lineFrom(this.node)];
  }

  /** @param {number} n Moves the cursor along its line, as near as it can to n moves. */
  goTo(n) {
    this.#path = this.#whole().slice(0, Math.max(n, 0) + 1);
  }

  /**
   * Puts the cursor after as many of some moves as the tree holds.
   * @param {string[]} lines
   * @param {Node} root Another tree, or this one as it once was.
   */
  visit(lines, root = this.root) {
    this.#path = [root];
    for (const line of lines) {
      const next = this.node.children.find((child) => moveOf(child).line === line);
      if (!next) return;
      this.#path.push(next);
    }
  }

  /** Whether another move was tried in place of the last. */
  get hasSiblings() {
    return this.#path[this.at - 1]?.children.length > 1;
  }

  /**
   * Goes to another move that was tried in place of the last.
   * @param {1 | -1} by
   * @returns {boolean} Whether there is one.
   */
  sideways(by) {
    if (!this.hasSiblings) return false;
    const { children } = this.#path[this.at - 1];
    this.#path[this.at] = children[(children.indexOf(this.node) + by + children.length) % children.length];
    return true;
  }

  /**
   * Puts the cursor at the end of a game that has the tree's set-up, and adds the moves that are new.
   * @param {View} view
   * @param {boolean} [aside] Moves after the main line's last start a variation, and do not lengthen it.
   */
  play(view, aside) {
    this.visit(view.game.moves);
    const { node, at } = this;
    if (at === view.moves.length) return;
    const lengthens = node.children.length === 0 && this.depth === 0;
    this.#change(at, { children: [...node.children, grown(view, at + 1)] });
    if (lengthens) this.#change(0, { stop: aside && at > 0 ? at : undefined });
    this.visit(view.game.moves);
  }

  /** @param {Pick<Node, "comment" | "glyph">} notes On the move before the cursor. */
  annotate(notes) {
    this.#change(this.at, notes);
  }

  /** Has the cursor's variation change places with the line that it leaves. */
  promote() {
    const forks = this.#forks();
    const at = forks.at(-1);
    if (at === undefined) return;
    const [{ children }, first] = this.#path.slice(at);
    this.#change(at, { children: [first, ...children.filter((child) => child !== first)] });
    if (forks.length === 1) this.#change(0, { stop: undefined });
  }

  /** Removes the move before the cursor, and all that follows it. */
  remove() {
    if (this.at === 0) return;
    const [{ node }, main] = [this, this.depth === 0];
    this.#path.pop();
    this.#change(this.at, { children: this.node.children.filter((child) => child !== node) });
    if (main) this.#change(0, { stop: undefined });
  }

  /**
   * Replaces a node on the way to the cursor, and so all those before it.
   * @param {number} at
   * @param {Partial<Node>} change
   */
  #change(at, change) {
    const [old, node] = [this.#path[at], { ...this.#path[at], ...change }];
    this.#path[at] = node;
    if (at > 0) this.#change(at - 1, { children: this.#path[at - 1].children.map((c) => (c === old ? node : c)) });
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
    const next = moves.findIndex(({ by }, i) => i > this.at && by !== moves[i - 1].by && isPerson(by));
    return next < 0 ? moves.length : next;
  }
}

/**
 * A game's nodes, from the one after so many moves.
 * @param {View} view
 * @param {number} at
 * @returns {Node}
 */
function grown(view, at) {
  return { view, at, children: at < view.moves.length ? [grown(view, at + 1)] : [] };
}

/**
 * The main line from the root, or a variation from its first node.
 * @param {Node} first
 */
export function lineFrom(first) {
  const line = [];
  for (let node = first; node && node.at <= (first.stop ?? Infinity); node = node.children[0]) line.push(node);
  return line;
}

/**
 * The first nodes of the variations that leave a line at one of its own.
 * @param {Node[]} line
 * @param {number} i
 */
export function branches(line, i) {
  return line[i].children.filter((child) => child !== line[i + 1]);
}

/** @param {Node} node Any but the root. */
export function moveOf({ view, at }) {
  return view.moves[at - 1];
}

/** @param {Node} node */
export function viewOf({ view, at }) {
  return viewAt(view, at);
}

/** @param {Node[]} line */
export function endOf(line) {
  return viewOf(line[line.length - 1]);
}
