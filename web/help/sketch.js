/** @import { Marks, View } from "../core/types.js" */
import { diagram } from "../board/board.js";
import { cellsOf, nameOf } from "../board/lattice.js";
import { h } from "../core/dom.js";
import { blankView } from "../core/view.js";

/**
 * A captioned diagram from rows of text, one character a cell:
 *
 *     + a dot       - | a line     b r a blue or red line     B R a blue or red box
 *     ! a good line to draw        ? a bad one                o a box to look at
 *
 * @param {string} caption
 * @param {string[]} rows
 */
export function sketch(caption, ...rows) {
  const size = { cols: (rows[0].length - 1) / 2, rows: (rows.length - 1) / 2 };
  /** @type {View} */
  const view = blankView({ size: `${size.cols}x${size.rows}`, moves: [] });
  /** @type {Required<Marks>} */
  const marks = { lines: {}, boxes: {}, labels: {}, bands: [] };
  const signs = rows.join("");
  for (const [i, name] of cellsOf(size).map(nameOf).entries()) {
    const sign = signs[i];
    const colour = sign.toLowerCase() === "b" ? "blue" : "red";
    if ("-|".includes(sign)) view.preset.push(name);
    if ("br".includes(sign)) view.moves.push({ line: name, by: colour, boxes: [] });
    if ("BR".includes(sign)) view.presetBoxes[name] = colour;
    if (sign === "o") marks.boxes[name] = "warn";
    if (sign === "!") marks.labels[name] = { text: "✓", tone: "good" };
    if (sign === "?") marks.labels[name] = { text: "✗", tone: "bad" };
  }
  return h("figure", {}, diagram({ view, marks: [marks] }, `Diagram: ${caption}`), h("figcaption", {}, caption));
}
