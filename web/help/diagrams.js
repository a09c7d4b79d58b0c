// Help's diagrams. e2e/help.spec.js holds each against the rule or the level that it shows.

import { cellsOf, nameOf } from "../board/lattice.js";

/**
 * Rows of text, one character a cell:
 *
 *     + a dot       - | a line     b r a blue or red line     B R a blue or red box
 *     ! a good line to draw        ? a bad one                o a box to look at
 *
 * @typedef {{caption: string, rows: string[]}} Diagram
 */

/** @satisfies {Record<string, Diagram>} */
export const diagrams = {
  turns: { caption: "Blue drew a line, then Red.", rows: ["+b+ + +", "    r  ", "+ + + +"] },
  secondBox: { caption: "Blue can take a second box.", rows: ["+-+-+ +", "|Bb !  ", "+-+-+ +"] },
  twoChains: {
    caption: "Two chains. Whoever moves must open one.",
    rows: ["+-+-+-+", " o o o ", "+-+-+-+", " o o o ", "+-+-+-+"],
  },
  safeLine: { caption: "One safe line, and one that gives a box away.", rows: ["+-+ +!+", "| ?    ", "+ + + +"] },
  wholeChain: { caption: "Red’s line hands Blue four boxes.", rows: ["+-+-+-+-+", "ro o o o ", "+-+-+-+-+"] },
  shortest: { caption: "Give away one box, not five.", rows: ["+-+-+-+", "?     |", "+-+-+ +", "!o|   |", "+ + +-+"] },
  doubleCross: {
    caption: "Blue stops here and leaves two, to win the other chain.",
    rows: ["+-+-+-+-+", "rBbBbo o!", "+-+-+-+-+", "         ", "+-+-+-+-+"],
  },
  loop: {
    caption: "Blue leaves two pairs, to win the chain of six.",
    rows: ["+-+-+-+", "|Bbo o|", "+r+-+!+", "|Bbo o|", "+-+-+-+", "      |", "+-+-+ +", "      |", "+-+-+-+"],
  },
  easy: {
    caption: "Easy may open the long chain first.",
    rows: ["+-+-+-+", "ro o o ", "+-+-+-+", "  |    ", "+ + +-+"],
  },
  expert: {
    caption: "Expert takes these four, and has to open the other twelve.",
    rows: [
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
  },
  pencil: {
    caption: "All it takes is a pencil and some dots.",
    rows: ["+b+r+ +", "rBb    ", "+b+r+b+", "  rRr  ", "+ +b+ +"],
  },
};

/**
 * A diagram's size, and a way to list the cells that have some signs.
 * @param {Diagram} diagram
 */
export function readDiagram({ rows }) {
  const size = { cols: (rows[0].length - 1) / 2, rows: (rows.length - 1) / 2 };
  const [names, all] = [cellsOf(size).map(nameOf), rows.join("")];
  /** @param {string} signs */
  const cells = (signs) => names.filter((_, i) => signs.includes(all[i]));
  return { size: `${size.cols}x${size.rows}`, cells };
}
