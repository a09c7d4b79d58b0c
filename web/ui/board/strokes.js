import { set } from "../dom.js";

/**
 * @typedef {object} StrokeHandlers
 * @property {(event: PointerEvent) => void} begin
 * @property {(event: PointerEvent) => void} move
 * @property {(event: PointerEvent) => void} end
 * @property {() => void} cancel
 * @property {() => boolean} holds Whether the stroke may yet draw a line, so that the page must not move under it.
 * @property {(event: MouseEvent) => void} activate A click that no stroke made: a script's or a screen reader's.
 */

const doubleTap = { ms: 350, px: 24 };
const clickLagMs = 500;

/** Follows one pointer at a time from its press on an element to its release, and leaves panning and zooming to the browser. */
export class Strokes {
  /** @type {number | undefined} */
  #pointer;
  /** @type {PointerEvent | undefined} */
  #pressElsewhere;
  /** False while a double click that closed a menu or a dialog goes on over the element. */
  #clicksBeganHere = true;
  #releasedAt = -Infinity;
  #element;
  #on;

  /**
   * @param {SVGElement} element
   * @param {StrokeHandlers} on
   */
  constructor(element, on) {
    this.#element = element;
    this.#on = on;
    addEventListener("pointerdown", (event) => this.#press(event), { capture: true });
    addEventListener("pointermove", (event) => event.pointerId === this.#pointer && on.move(event));
    addEventListener("pointerup", (event) => this.#release(event));
    addEventListener("pointercancel", ({ pointerId }) => pointerId === this.#pointer && this.cancel());
    for (const type of ["blur", "contextmenu"]) addEventListener(type, () => this.cancel());
    addEventListener("mousedown", (event) => {
      if (event.detail === 1) this.#clicksBeganHere = this.#isHere(event);
    });
    element.addEventListener("click", (event) => {
      if (!event.isTrusted || event.timeStamp - this.#releasedAt > clickLagMs) on.activate(event);
    });

    // Safari heeds these only if they were listening before the touch began.
    /** @type {(type: "touchstart" | "touchmove" | "touchend", listener: (event: TouchEvent) => unknown) => void} */
    const onTouch = (type, listener) => element.addEventListener(type, listener, { passive: false });
    const pans = () => element.hasAttribute("data-pans");
    // A touch that cannot be cancelled is one that stops the page from gliding.
    onTouch("touchstart", (event) => pans() && !event.cancelable && this.cancel());
    onTouch("touchmove", (event) => pans() && on.holds() && event.cancelable && event.preventDefault());
    // The click that would follow could land on a dialog that the stroke has opened.
    onTouch("touchend", (event) => event.cancelable && event.preventDefault());
    for (const view of [window, visualViewport]) view?.addEventListener("resize", () => this.measure());
    new ResizeObserver(() => this.measure()).observe(element);
  }

  /**
   * Notes whether one finger could move the page. A browser reads touch-action before a touch begins, so it cannot
   * depend on where the finger lands: it gives one finger to the page only then, and touchmove takes it back to draw.
   */
  measure() {
    let pans = window !== top || (visualViewport?.scale ?? 1) > 1.01;
    for (let e = this.#element.parentElement; e && !pans; e = e.parentElement)
      pans = e.scrollHeight > e.clientHeight + 1 || e.scrollWidth > e.clientWidth + 1;
    set(this.#element, { "data-pans": pans });
  }

  cancel() {
    if (this.#pointer === undefined) return;
    this.#pointer = undefined;
    this.#on.cancel();
  }

  /** @param {Event} event */
  #isHere({ target }) {
    return target instanceof Node && this.#element.contains(target);
  }

  /** @param {PointerEvent} event */
  #press(event) {
    this.cancel(); // as by a second finger, anywhere
    const here = this.#isHere(event);
    const last = this.#pressElsewhere;
    this.#pressElsewhere = here ? undefined : event;
    const doubled =
      last?.pointerType === "touch" &&
      event.timeStamp - last.timeStamp < doubleTap.ms &&
      Math.hypot(event.clientX - last.clientX, event.clientY - last.clientY) < doubleTap.px;
    if (!here || doubled || !event.isPrimary || event.button !== 0) return;
    this.#pointer = event.pointerId;
    this.#on.begin(event);
  }

  /** @param {PointerEvent} event */
  #release(event) {
    if (this.#isHere(event)) this.#releasedAt = event.timeStamp;
    if (event.pointerId !== this.#pointer) return;
    if (event.pointerType === "mouse" && !this.#clicksBeganHere) return this.cancel();
    this.#pointer = undefined;
    this.#on.end(event);
  }
}
