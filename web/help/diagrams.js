// Help's diagrams. e2e/help.spec.js holds each against the rule or the level that it shows.

import { cellsOf, nameOf } from "../lib/lattice.js";

/**
 * Rows of text, one character a cell:
 *
 *     + a dot       - | a line     b r a blue or red line     B R a blue or red box
 *     ! a good line to draw        ? a bad one                o a box to look at
 *
 * @typedef {string[]} Diagram
 */

/** @satisfies {Record<string, Diagram>} */
export const diagrams = {
  turns: ["+b+ + +", "    r  ", "+ + + +"],
  "second-box": ["+-+-+ +", "|Bb !  ", "+-+-+ +"],
  "two-chains": ["+-+-+-+", " o o o ", "+-+-+-+", " o o o ", "+-+-+-+"],
  "safe-line": ["+-+ +!+", "| ?    ", "+ + + +"],
  "whole-chain": ["+-+-+-+-+", "ro o o o ", "+-+-+-+-+"],
  shortest: ["+-+-+-+", "?     |", "+-+-+ +", "!o|   |", "+ + +-+"],
  "double-cross": ["+-+-+-+-+", "rBbBbo o!", "+-+-+-+-+", "         ", "+-+-+-+-+"],
  loop: ["+-+-+-+", "|Bbo o|", "+r+-+!+", "|Bbo o|", "+-+-+-+", "      |", "+-+-+ +", "      |", "+-+-+-+"],
  easy: ["+-+-+-+", "ro o o ", "+-+-+-+", "  |    ", "+ + +-+"],
  expert: [
    "+-+-+ +-+",
    "|o o|   |",
    "+b+ +-+ +",
    "|o o|   |",
    "+-+-+ +-+",
    "|   |   |",
    "+ + +-+ +",
    "| |     |",
    "+ +-+-+-+",
  ],
  pencil: ["+b+r+ +", "rBb    ", "+b+r+b+", "  rRr  ", "+ +b+ +"],
};

/**
 * A diagram's size, and a way to list the cells that have some signs.
 * @param {Diagram} rows
 */
export function readDiagram(rows) {
  const size = { cols: (rows[0].length - 1) / 2, rows: (rows.length - 1) / 2 };
  const [names, all] = [cellsOf(size).map(nameOf), rows.join("")];
  /** @param {string} signs */
  const cells = (signs) => names.filter((_, i) => signs.includes(all[i]));
  return { size: `${size.cols}x${size.rows}`, cells };
}
