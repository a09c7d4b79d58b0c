/** @import { Point, Size } from "../../lib/lattice.js" */
import { centreOf, place } from "../../lib/lattice.js";
import { fill, svg } from "../dom.js";

/**
 * A line that is being made.
 * @typedef {object} Sketch
 * @property {Point} [dot] The dot that it starts from, ringed.
 * @property {Point[]} [neighbours] The dots that it may go to.
 * @property {Point[]} [trail] Its two ends so far.
 * @property {boolean} [snapped] Letting go now would draw it.
 */

/**
 * @param {SVGGElement} layer
 * @param {Sketch} sketch
 */
export function drawSketch(layer, { dot, neighbours = [], trail, snapped }) {
  const d = trail?.map(centreOf).map(({ x, y }) => `${x} ${y}`);
  fill(
    layer,
    d && svg("path", { class: "trail", "data-snapped": snapped, d: `M${d.join("L")}` }),
    ...neighbours.map((cell) => svg("circle", { class: "neighbour", r: 19, transform: place(cell) })),
    dot && svg("circle", { class: "chosen", r: 17, transform: place(dot) }),
  );
}

// A hand that points up, with its fingertip at the origin.
const hand =
  "M-7 4a7 7 0 0 1 14 0V22a6 6 0 0 1 12 2a6 6 0 0 1 12 3a5.5 5.5 0 0 1 11 3V46Q42 58 35 68H3Q-6 58-20 41a6.5 6.5 0 0 1 9-9L-7 37Z";

/**
 * A finger that draws a line in the middle of a board.
 * @param {Size} size
 */
export function ghostFinger({ cols, rows }) {
  const from = { x: 2 * Math.floor((cols - 1) / 2), y: 2 * Math.ceil(rows / 2) };
  return svg(
    "g",
    { class: "ghost", transform: place(from), "aria-hidden": "true" },
    svg("path", { class: "trail", d: "M0 0H100" }),
    svg("path", { class: "hand", d: hand }),
  );
}
