// Where things are on a board. Dots, lines and boxes are cells of one lattice, and a cell's name is its place:
// a letter from the left and a number from the bottom.

/** @typedef {{x: number, y: number}} Point */
/** @typedef {{cols: number, rows: number}} Size */

/** The drawing's units from one cell to the next: half a box. */
export const step = 50;

/** @param {Point} cell */
export function nameOf({ x, y }) {
  return String.fromCharCode(97 + x) + (y + 1);
}

/** @param {string} name */
export function cellOf(name) {
  return { x: name.charCodeAt(0) - 97, y: Number(name.slice(1)) - 1 };
}

/** @param {Point} cell */
export function kindOf({ x, y }) {
  return /** @type {const} */ (["dot", "line", "box"])[(x % 2) + (y % 2)];
}

/**
 * Whether a line is horizontal.
 * @param {Point} line
 */
export function isAcross(line) {
  return line.y % 2 === 0;
}

/**
 * Every cell, in reading order.
 * @param {Size} size
 * @returns {Point[]}
 */
export function cellsOf({ cols, rows }) {
  const width = 2 * cols + 1;
  return Array.from({ length: width * (2 * rows + 1) }, (_, i) => ({
    x: i % width,
    y: 2 * rows - Math.floor(i / width),
  }));
}

/**
 * A cell's centre in the drawing, whose origin is the bottom left dot.
 * @param {Point} cell
 */
export function centreOf({ x, y }) {
  return { x: x * step, y: -y * step };
}

/**
 * The SVG transform that moves a shape to a cell's centre.
 * @param {Point} cell
 */
export function place(cell) {
  const { x, y } = centreOf(cell);
  return `translate(${x} ${y})`;
}

/**
 * How far a point of the lattice is from a line, in cells.
 * @param {Point} point
 * @param {Point} line
 */
export function distanceTo(point, line) {
  const [dx, dy] = [Math.abs(point.x - line.x), Math.abs(point.y - line.y)];
  const [along, aside] = isAcross(line) ? [dx, dy] : [dy, dx];
  return Math.hypot(Math.max(0, along - 1), aside);
}

/**
 * The four cells next to one: above, below, left and right.
 * @param {Point} cell
 */
export function around({ x, y }) {
  return [
    { x, y: y + 1 },
    { x, y: y - 1 },
    { x: x - 1, y },
    { x: x + 1, y },
  ];
}

/**
 * The two dots that a line joins.
 * @param {Point} line
 */
export function endsOf(line) {
  return around(line).filter((cell) => (cell.y === line.y) === isAcross(line));
}
