/** @import { Point } from "../../lib/lattice.js" */
/** @import { Board } from "./board.js" */
import { around, cellOf, distanceTo, endsOf, kindOf, nameOf, step } from "../../lib/lattice.js";
import { set } from "../dom.js";
import { Cursor, cellNameAt } from "./cursor.js";
import { beginsDrag, distance, isTap, isTooLong, lineOf, nearestDot } from "./gesture.js";
import { drawSketch } from "./sketch.js";
import { Strokes } from "./strokes.js";

/** @typedef {{line: string} | {box: string}} Target */

// Distances are in cells: a box is two wide, so its centre is out of every line's reach.
const reach = 0.85;
const onTheLine = 0.3;
/** Half the side of the square in which a tap means a dot, and the radius for a neighbour of the chosen dot. */
const onTheDot = { any: 0.55, neighbour: 0.8 };
const doubleClick = { ms: 500, distance: 0.45 };
const slipPx = 10;

/** Turns the pointer into picks of lines and boxes, and leaves the keyboard to a cursor. */
export class BoardInput {
  /** @type {{open: (line: string) => boolean, boxes: boolean}} */
  #accepts = { open: () => false, boxes: false };
  /** Where the mouse is, while it is over the board. @type {Point | undefined} */
  #mouse;
  /** The press under way. @type {{path: Point[], slip: number} | undefined} */
  #stroke;
  /** The dot that waits for a tap on its neighbour, and the lines that were free then. @type {{dot: Point, free: string} | undefined} */
  #chosen;
  /** @type {{name: string, point: Point, time: number} | undefined} */
  #lastClick;
  /** @type {(Element | undefined)[]} */
  #lit = [];
  #cursor;
  #strokes;
  #board;
  #pick;

  /**
   * @param {Board} board
   * @param {(target: Target) => void} pick
   */
  constructor(board, pick) {
    this.#board = board;
    this.#pick = pick;
    this.#cursor = new Cursor(board, (name) => this.#activate(name));
    set(board.element, {
      onpointermove: (event) => this.#hover(event.pointerType === "touch" ? undefined : this.#pointOf(event)),
      onpointerleave: () => this.#hover(undefined),
    });
    this.#strokes = new Strokes(board.element, {
      begin: (event) => {
        const slip = slipPx / step / (board.element.getScreenCTM()?.a ?? 1) / (visualViewport?.scale ?? 1);
        this.#stroke = { path: [this.#pointOf(event)], slip };
        this.#show();
      },
      move: (event) => {
        this.#stroke?.path.push(this.#pointOf(event));
        this.#show();
      },
      end: (event) => this.#onRelease(event),
      cancel: () => {
        this.#stroke = undefined;
        this.#show();
      },
      holds: () => this.#origin() !== undefined,
      activate: ({ target }) => this.#activate(cellNameAt(target)),
    });
    addEventListener("keydown", ({ key }) => {
      if (key !== "Escape") return;
      this.letGo();
      this.#show();
    });
  }

  /**
   * Takes note of what may be picked. To be called after each drawing of the board.
   * @param {{open: (line: string) => boolean, boxes: boolean}} accepts
   */
  update(accepts) {
    const { lines, boxes } = this.#board;
    const rebuilt = this.#cursor.update(accepts.boxes);
    this.#accepts = accepts;
    for (const [name, line] of lines) set(line, { "aria-disabled": !accepts.open(name) && "true" });
    for (const box of boxes.values()) set(box, { role: accepts.boxes ? "button" : "img" });
    if (rebuilt) {
      this.#lastClick = undefined;
      this.letGo();
    }
    if (this.#chosen && this.#chosen.free !== this.#freeLines()) this.#chosen = undefined;
    this.#strokes.measure();
    this.#show();
  }

  /** Forgets the chosen dot and any drag under way. */
  letGo() {
    this.#chosen = undefined;
    this.#strokes.cancel();
  }

  /** @param {MouseEvent} event */
  #pointOf({ clientX, clientY }) {
    const { x, y } = new DOMPoint(clientX, clientY).matrixTransform(this.#board.element.getScreenCTM()?.inverse());
    return { x: x / step, y: -y / step };
  }

  /**
   * Whether a line may be drawn now. The editor also accepts drawn ones, but only a tap rubs one out.
   * @param {Point} cell
   */
  #isFree(cell) {
    const name = nameOf(cell);
    return this.#board.lines.get(name)?.hasAttribute("data-drawn") === false && this.#accepts.open(name);
  }

  #freeLines() {
    return String([...this.#board.lines.keys()].filter((name) => this.#isFree(cellOf(name))));
  }

  /**
   * The dots that a free line would join to one.
   * @param {Point} dot
   */
  #neighbours(dot) {
    const lines = around(dot).filter((line) => this.#isFree(line));
    return lines.map(({ x, y }) => ({ x: 2 * x - dot.x, y: 2 * y - dot.y }));
  }

  /**
   * What a tap at a point would pick.
   * @param {Point} point
   * @returns {Target | {dot: Point} | undefined}
   */
  #targetAt(point) {
    const from = this.#chosen?.dot;
    const to = from && this.#neighbours(from).find((dot) => distance(dot, point) <= onTheDot.neighbour);
    if (from && to) return { line: nameOf({ x: (from.x + to.x) / 2, y: (from.y + to.y) / 2 }) };
    const dot = nearestDot(point);
    if (Math.max(Math.abs(point.x - dot.x), Math.abs(point.y - dot.y)) <= onTheDot.any)
      return this.#neighbours(dot).length > 0 ? { dot } : undefined;

    const near = [...this.#board.lines.keys()]
      .map((line) => ({ line, distance: distanceTo(point, cellOf(line)) }))
      .filter(({ distance }) => distance <= reach)
      .sort((a, b) => a.distance - b.distance);
    const [nearest] = near;
    const box = nameOf({ x: Math.round(point.x), y: Math.round(point.y) });
    if (this.#accepts.boxes && this.#board.boxes.has(box)) return { box };
    if (!nearest || this.#accepts.open(nearest.line)) return nearest;
    // A click on a drawn line, or where the last one was drawn, must not spill over to a neighbour.
    if (nearest.distance < onTheLine || nearest.line === this.#lastClick?.name) return undefined;
    return near.find(({ line }) => this.#accepts.open(line));
  }

  /** The dot or the place in a gap where the stroke began, as long as it may yet draw a line from there. */
  #origin() {
    const path = this.#stroke?.path;
    if (!path || !beginsDrag(path[0]) || isTooLong(path)) return undefined;
    const [point, dot] = [path[0], nearestDot(path[0])];
    if (distance(point, dot) <= reach && this.#neighbours(dot).length > 0) return dot;
    return around(dot).some((line) => this.#isFree(line) && distanceTo(point, line) < 0.5) ? point : undefined;
  }

  /**
   * The free line that a drag means.
   * @param {Point[]} path
   */
  #dragged(path) {
    const line = lineOf(path);
    return line && this.#isFree(line) ? line : undefined;
  }

  /** @param {Point | undefined} point */
  #hover(point) {
    this.#mouse = point;
    if (!this.#stroke) this.#show();
  }

  /** Shows what letting go, or a click where the mouse is, would do. */
  #show() {
    const { element, sketch, labels } = this.#board;
    const { path = [], slip = 0 } = this.#stroke ?? {};
    const dragging = !isTap(path, slip);
    const point = dragging ? undefined : (path[0] ?? this.#mouse);
    const target = point && this.#targetAt(point);
    const name = target && nameOfTarget(target);
    for (const lit of this.#lit) lit?.removeAttribute("data-hover");
    this.#lit = name ? [this.#board.elementOf(name), labels.tags.get(name)] : [];
    for (const lit of this.#lit) lit?.setAttribute("data-hover", "");
    element.classList.toggle("pointing", target !== undefined);
    element.classList.toggle("sketching", Boolean(this.#stroke ?? this.#chosen));

    const pressed = this.#stroke && target && "dot" in target ? target.dot : undefined;
    const [line, origin] = dragging ? [this.#dragged(path), this.#origin()] : [];
    const dot = dragging
      ? origin && distance(origin, nearestDot(origin)) === 0 && origin
      : (pressed ?? this.#chosen?.dot);
    if (line) drawSketch(sketch, { trail: endsOf(line), snapped: true });
    else
      drawSketch(sketch, {
        ...(dot && { dot, neighbours: this.#neighbours(dot) }),
        trail: origin && [origin, path[path.length - 1]],
      });
  }

  /** @param {PointerEvent} event */
  #onRelease(event) {
    if (!this.#stroke) return;
    const path = [...this.#stroke.path, this.#pointOf(event)];
    const tapped = isTap(path, this.#stroke.slip);
    const line = tapped ? undefined : this.#dragged(path);
    const target = tapped ? this.#targetAt(path[0]) : line && { line: nameOf(line) };
    this.#stroke = undefined;
    if (tapped && target && !("box" in target) && this.#slipped(nameOfTarget(target), path[0], event.timeStamp))
      return this.#show();

    const chosen = this.#chosen?.dot;
    const chooses = target && "dot" in target && !(chosen && distance(chosen, target.dot) === 0);
    this.#chosen = chooses ? { dot: target.dot, free: this.#freeLines() } : undefined;
    if (target && "line" in target) this.#cursor.moveTo(cellOf(target.line));
    this.#show();
    if (target && !("dot" in target)) this.#pick(target);
  }

  /**
   * Whether a tap is the second half of a double click that has slipped on to something else. If not, notes it.
   * @param {string} name
   * @param {Point} point
   * @param {number} time
   */
  #slipped(name, point, time) {
    const last = this.#lastClick;
    const doubled = last && time - last.time < doubleClick.ms && distance(point, last.point) < doubleClick.distance;
    // The dot at which a line has just ended may begin the next.
    if (doubled && last.name !== name && kindOf(cellOf(name)) === "line") return true;
    this.#lastClick = { name, point, time };
    return false;
  }

  /** @param {string | undefined} name */
  #activate(name) {
    if (!name) return;
    if (this.#board.boxes.has(name)) this.#pick({ box: name });
    else if (this.#accepts.open(name)) this.#pick({ line: name });
  }
}

/** @param {Target | {dot: Point}} target */
function nameOfTarget(target) {
  return "dot" in target ? nameOf(target.dot) : "line" in target ? target.line : target.box;
}
