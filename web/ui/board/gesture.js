// What a stroke of a finger, a pen or a mouse means. Distances are in cells: a box is two wide.

/** @import { Point } from "../../lib/lattice.js" */

/** How far from a dot a drag may begin, and how far beside a gap. That leaves the middle of each box. */
const start = { dot: 0.85, gap: 0.45 };
/** How far a drag's ends may be beside its line and beyond its dots. On the way it may stray further. */
const ends = { aside: 0.85, beyond: 1 };
const stray = 0.5;
/** The steepest drag that is not a diagonal: 35°. */
const slope = 0.7;
/** The least that a drag travels. */
const least = 0.4;

/** @type {(a: Point, b: Point) => number} */
export const distance = (a, b) => Math.hypot(a.x - b.x, a.y - b.y);

/** @param {number} n */
const nearestEven = (n) => 2 * Math.round(n / 2) + 0; // never −0

/** @param {Point} point */
export function nearestDot({ x, y }) {
  return { x: nearestEven(x), y: nearestEven(y) };
}

/**
 * Whether a point is on a dot or a gap, so that a drag may begin there.
 * @param {Point} point
 */
export function beginsDrag(point) {
  const dot = nearestDot(point);
  const aside = Math.min(Math.abs(point.x - dot.x), Math.abs(point.y - dot.y));
  return distance(point, dot) <= start.dot || aside <= start.gap;
}

/**
 * Whether a stroke has stayed where it began.
 * @param {Point[]} path
 * @param {number} slip How far a finger slips, which does not shrink with the board.
 */
export function isTap(path, slip) {
  return path.every((point) => distance(point, path[0]) <= Math.max(slip, least));
}

/**
 * Whether a stroke has gone further than any one line, whatever it does next.
 * @param {Point[]} path
 */
export function isTooLong(path) {
  return path.some((point) => distance(point, path[0]) > 2 * (1 + ends.beyond) + stray);
}

/**
 * The line that a drag means, or none if that is unclear. It may lie off the board.
 * @param {Point[]} path
 * @returns {Point | undefined}
 */
export function lineOf(path) {
  const [first, last] = [path[0], path[path.length - 1]];
  if (!beginsDrag(first)) return undefined;
  const across = Math.abs(last.x - first.x) > Math.abs(last.y - first.y);
  const [x, y] = [(first.x + last.x) / 2, (first.y + last.y) / 2];
  const line = across
    ? { x: nearestEven(x - 1) + 1, y: nearestEven(y) }
    : { x: nearestEven(x), y: nearestEven(y - 1) + 1 };

  // Seen from the line's middle, facing the way that the drag went: its dots are at −1 and 1.
  const [along, aside] = /** @type {("x" | "y")[]} */ (across ? ["x", "y"] : ["y", "x"]);
  const way = Math.sign(last[along] - first[along]);
  const seen = path.map((point) => ({ on: way * (point[along] - line[along]), off: point[aside] - line[aside] }));
  const [from, to] = [seen[0], seen[seen.length - 1]];
  /** @type {(point: typeof from, more: number) => boolean} */
  const isNear = ({ on, off }, more) => Math.abs(on) <= 1 + ends.beyond + more && Math.abs(off) <= ends.aside + more;

  const length = to.on - from.on;
  const inGap = Math.min(to.on, 1) - Math.max(from.on, -1);
  const inNextGap = Math.max(to.on - 1, -1 - from.on);
  const wentBack = Math.max(...seen.map(({ on }) => on)) - to.on;
  const clear =
    length >= least &&
    Math.abs(to.off - from.off) <= slope * length &&
    from.on <= 0.25 && // it did not begin at the far dot
    to.on >= 0 &&
    inNextGap <= 0.7 * inGap &&
    wentBack <= length / 2 &&
    isNear(from, 0) &&
    isNear(to, 0) &&
    seen.every((point) => isNear(point, stray));
  return clear ? line : undefined;
}
