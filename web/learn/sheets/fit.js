// How many empty boards go on a page. Lengths are in millimetres, and follow style.css.

/** @import { Size } from "../../lib/lattice.js" */

/** What the boards have of a page, with the gap after the last. */
const room = { width: 187, height: 225 };
/** What a board needs beyond its drawing: a gap and a frame, and under it two lines to write on. */
const extra = { width: 8, height: 23 };
/** From dot to dot. Any closer, and a child's initial does not fit in a box. */
const leastPitch = 9;
/** Of a board's frame, for a name and a score side by side. */
const leastWidth = 60;

/** @param {Size} size */
export function boardsOnPage({ cols, rows }) {
  /** @param {number} boxes The drawing has a margin of 0.3 boxes at each end. */
  const length = (boxes) => (boxes + 0.6) * leastPitch;
  return {
    across: Math.floor(room.width / Math.max(leastWidth, length(cols) + extra.width)),
    down: Math.floor(room.height / (length(rows) + extra.height)),
  };
}
