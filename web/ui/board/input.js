/** @import { Point } from "../../lib/lattice.js" */
/** @import { Board } from "./board.js" */
import { cellOf, distanceTo, kindOf, nameOf, step } from "../../lib/lattice.js";
import { t } from "../../lib/messages.js";
import { set } from "../dom.js";

/** @typedef {{line: string} | {box: string}} Target */

// Distances are in cells: a box is two wide, so its centre is out of every line's reach.
const reach = 0.85;
const onTheLine = 0.3;
const doubleClick = { ms: 500, distance: 0.45 };

/** Turns the pointer and the keyboard into picks of lines and boxes. */
export class BoardInput {
  /** @type {{open: (line: string) => boolean, boxes: boolean}} */
  #accepts = { open: () => false, boxes: false };
  /** Where the mouse is, while it is over the board. @type {Point | undefined} */
  #mouse;
  /** @type {{line: string, point: Point, time: number} | undefined} */
  #lastClick;
  /** @type {Point} */
  #cursor = { x: 1, y: 0 };
  /** @type {{lit?: Element, stop?: SVGElement}} */
  #marked = {};
  #hadFocus = false;
  /** False while a double click that closed a menu or a dialog goes on over the board. */
  #clicksBeganHere = true;
  #board;
  #pick;

  /**
   * @param {Board} board
   * @param {(target: Target) => void} pick
   */
  constructor(board, pick) {
    this.#board = board;
    this.#pick = pick;
    set(board.element, {
      role: "application",
      "aria-label": t("board.keys"),
      onclick: (event) => this.#onClick(event),
      onkeydown: (event) => this.#onKey(event),
      onpointermove: (event) => this.#hover(event.pointerType === "touch" ? undefined : this.#pointOf(event)),
      onpointerleave: () => this.#hover(undefined),
    });
    addEventListener("mousedown", ({ detail, target }) => {
      if (detail === 1) this.#clicksBeganHere = target instanceof Node && board.element.contains(target);
    });
    // WebKit also rings what a script has focused after a click, and a ring on a line looks like a hint.
    for (const type of ["pointerdown", "keydown", "keyup"])
      addEventListener(type, () => set(board.element, { "data-pointer": type === "pointerdown" }), { capture: true });
    // Listening for focus on an SVG element would make that element itself a tab stop.
    addEventListener("focusin", ({ target }) => {
      const name = cellNameAt(target);
      this.#hadFocus = name !== undefined;
      if (name) this.#moveCursor(cellOf(name));
    });
  }

  /**
   * Takes note of what may be picked. To be called after each drawing of the board.
   * @param {{open: (line: string) => boolean, boxes: boolean}} accepts
   */
  update(accepts) {
    const { lines, boxes, size } = this.#board;
    const rebuilt = !this.#marked.stop?.isConnected;
    this.#accepts = accepts;
    for (const [name, line] of lines) set(line, { "aria-disabled": !accepts.open(name) && "true" });
    for (const box of boxes.values()) set(box, { role: accepts.boxes ? "button" : "img" });
    if (rebuilt) this.#lastClick = undefined;
    this.#moveCursor(rebuilt ? { x: 1, y: 2 * size.rows } : this.#cursor);
    if (rebuilt && this.#hadFocus && document.activeElement === document.body) this.#marked.stop?.focus();
    this.#hover(this.#mouse);
  }

  /** @param {MouseEvent} event */
  #pointOf({ clientX, clientY }) {
    const { x, y } = new DOMPoint(clientX, clientY).matrixTransform(this.#board.element.getScreenCTM()?.inverse());
    return { x: x / step, y: -y / step };
  }

  /**
   * What a click at a point would pick.
   * @param {Point} point
   * @returns {Target | undefined}
   */
  #targetAt(point) {
    const near = [...this.#board.lines.keys()]
      .map((line) => ({ line, distance: distanceTo(point, cellOf(line)) }))
      .filter(({ distance }) => distance <= reach)
      .sort((a, b) => a.distance - b.distance);
    const [nearest] = near;
    const box = nameOf({ x: Math.round(point.x), y: Math.round(point.y) });
    if (this.#accepts.boxes && this.#board.boxes.has(box)) return { box };
    if (!nearest || this.#accepts.open(nearest.line)) return nearest;
    // A click on a drawn line, or where the last one was drawn, must not spill over to a neighbour.
    if (nearest.distance < onTheLine || nearest.line === this.#lastClick?.line) return undefined;
    return near.find(({ line }) => this.#accepts.open(line));
  }

  /** @param {Point | undefined} point */
  #hover(point) {
    this.#mouse = point;
    const target = point && this.#targetAt(point);
    const lit = target && this.#elementOf("line" in target ? target.line : target.box);
    this.#marked.lit?.removeAttribute("data-hover");
    lit?.setAttribute("data-hover", "");
    this.#marked.lit = lit;
    this.#board.element.classList.toggle("pointing", lit !== undefined);
  }

  /** @param {MouseEvent} event */
  #onClick(event) {
    // A click made by a script or a screen reader has no place, only an element.
    if (event.detail === 0) return this.#activate(cellNameAt(event.target));
    const point = this.#pointOf(event);
    const target = this.#targetAt(point);
    if (!target || !this.#clicksBeganHere) return;
    if ("line" in target) {
      const last = this.#lastClick;
      const slipped =
        last &&
        last.line !== target.line &&
        event.timeStamp - last.time < doubleClick.ms &&
        Math.hypot(point.x - last.point.x, point.y - last.point.y) < doubleClick.distance;
      if (slipped) return;
      this.#lastClick = { line: target.line, point, time: event.timeStamp };
      this.#moveCursor(cellOf(target.line));
    }
    this.#pick(target);
  }

  /** @param {string | undefined} name */
  #activate(name) {
    if (!name) return;
    if (this.#board.boxes.has(name)) this.#pick({ box: name });
    else if (this.#accepts.open(name)) this.#pick({ line: name });
  }

  /** @param {KeyboardEvent} event */
  #onKey(event) {
    if (event.defaultPrevented || event.altKey || event.ctrlKey || event.metaKey) return;
    const next = this.#cellAfter(event.key);
    if (next) {
      this.#moveCursor(next);
      this.#marked.stop?.focus();
    } else if (event.key !== "Enter" && event.key !== " ") {
      return;
    } else if (!event.repeat) {
      this.#activate(nameOf(this.#cursor));
    }
    event.preventDefault();
  }

  /**
   * Left and right keep to a row. Up and down go by turns to lines across and lines down, in one column of boxes.
   * @param {string} key
   * @returns {Point | undefined}
   */
  #cellAfter(key) {
    const { x, y } = this.#cursor;
    const stride = this.#accepts.boxes && y % 2 === 1 ? 1 : 2;
    const column = x - (x % 2);
    return {
      ArrowLeft: { x: x - stride, y },
      ArrowRight: { x: x + stride, y },
      ArrowUp: { x: column + (y % 2), y: y + 1 },
      ArrowDown: { x: column + (y % 2), y: y - 1 },
      Home: { x: 0, y },
      End: { x: 2 * this.#board.size.cols, y },
    }[key];
  }

  /**
   * Makes the nearest cell that can take focus the board's one tab stop.
   * @param {Point} cell
   */
  #moveCursor(cell) {
    const { cols, rows } = this.#board.size;
    if (cell.y < 0 || cell.y > 2 * rows) return;
    const next = { x: Math.min(Math.max(cell.x, 0), 2 * cols), y: cell.y };
    const kind = kindOf(next);
    if (kind === "dot" || (kind === "box" && !this.#accepts.boxes)) next.x += next.x === 0 ? 1 : -1;
    this.#cursor = next;
    const stop = this.#elementOf(nameOf(next));
    if (stop !== this.#marked.stop) this.#marked.stop?.setAttribute("tabindex", "-1");
    stop?.setAttribute("tabindex", "0");
    this.#marked.stop = stop;
  }

  /** @param {string} name */
  #elementOf(name) {
    return this.#board.lines.get(name) ?? this.#board.boxes.get(name);
  }
}

/** @param {EventTarget | null} target */
function cellNameAt(target) {
  const cell = target instanceof Element ? target.closest("[data-line], [data-box]") : null;
  return cell instanceof SVGElement ? (cell.dataset.line ?? cell.dataset.box) : undefined;
}
