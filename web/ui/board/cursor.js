/** @import { Point } from "../../lib/lattice.js" */
/** @import { Board } from "./board.js" */
import { cellOf, kindOf, nameOf } from "../../lib/lattice.js";
import { t } from "../../lib/messages.js";
import { set } from "../dom.js";

/** The board's one tab stop, which the arrow keys move. */
export class Cursor {
  /** @type {Point} */
  #cell = { x: 1, y: 0 };
  /** @type {SVGElement | undefined} */
  #stop;
  #onBoxes = false;
  #hadFocus = false;
  #board;
  #activate;

  /**
   * @param {Board} board
   * @param {(name: string) => void} activate
   */
  constructor(board, activate) {
    this.#board = board;
    this.#activate = activate;
    set(board.element, {
      role: "application",
      "aria-label": t("board.keys"),
      onkeydown: (event) => this.#onKey(event),
    });
    // WebKit also rings what a script has focused after a click, and a ring on a line looks like a hint.
    for (const type of ["pointerdown", "keydown", "keyup"])
      addEventListener(type, () => set(board.element, { "data-pointer": type === "pointerdown" }), { capture: true });
    // Listening for focus on an SVG element would make that element itself a tab stop.
    addEventListener("focusin", ({ target }) => {
      const name = cellNameAt(target);
      this.#hadFocus = name !== undefined;
      if (name) this.moveTo(cellOf(name));
    });
  }

  /**
   * To be called after each drawing of the board. Says whether that has been built anew.
   * @param {boolean} onBoxes Whether it stops on boxes too.
   */
  update(onBoxes) {
    const rebuilt = !this.#stop?.isConnected;
    this.#onBoxes = onBoxes;
    this.moveTo(rebuilt ? { x: 1, y: 2 * this.#board.size.rows } : this.#cell);
    // A frame must not take the focus back from the page around it.
    const dropped = this.#hadFocus && document.activeElement === document.body && document.hasFocus();
    if (rebuilt && dropped) this.#stop?.focus();
    return rebuilt;
  }

  /** @param {KeyboardEvent} event */
  #onKey(event) {
    if (event.defaultPrevented || event.altKey || event.ctrlKey || event.metaKey) return;
    const next = this.#cellAfter(event.key);
    if (next) {
      this.moveTo(next);
      this.#stop?.focus();
    } else if (event.key !== "Enter" && event.key !== " ") {
      return;
    } else if (!event.repeat) {
      this.#activate(nameOf(this.#cell));
    }
    event.preventDefault();
  }

  /**
   * Left and right keep to a row. Up and down go by turns to lines across and lines down, in one column of boxes.
   * @param {string} key
   * @returns {Point | undefined}
   */
  #cellAfter(key) {
    const { x, y } = this.#cell;
    const stride = this.#onBoxes && y % 2 === 1 ? 1 : 2;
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
  moveTo(cell) {
    const { cols, rows } = this.#board.size;
    if (cell.y < 0 || cell.y > 2 * rows) return;
    const next = { x: Math.min(Math.max(cell.x, 0), 2 * cols), y: cell.y };
    const kind = kindOf(next);
    if (kind === "dot" || (kind === "box" && !this.#onBoxes)) next.x += next.x === 0 ? 1 : -1;
    this.#cell = next;
    const stop = this.#board.elementOf(nameOf(next));
    if (stop !== this.#stop) this.#stop?.setAttribute("tabindex", "-1");
    stop?.setAttribute("tabindex", "0");
    this.#stop = stop;
  }
}

/** @param {EventTarget | null} target */
export function cellNameAt(target) {
  const cell = target instanceof Element ? target.closest("[data-line], [data-box]") : null;
  return cell instanceof SVGElement ? (cell.dataset.line ?? cell.dataset.box) : undefined;
}
