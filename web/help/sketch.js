/** @import { Marks } from "../core/types.js" */
import { diagram } from "../board/board.js";
import { h } from "../core/dom.js";
import { blankView } from "../core/view.js";
import { readDiagram } from "./diagrams.js";

/**
 * Draws a diagram with its caption.
 * @param {import("./diagrams.js").Diagram} source
 */
export function sketch(source) {
  const { size, cells } = readDiagram(source);
  const view = { ...blankView({ size, moves: [] }), preset: cells("-|") };
  for (const by of /** @type {const} */ (["blue", "red"])) {
    for (const line of cells(by[0])) view.moves.push({ line, by, boxes: [] });
    for (const box of cells(by[0].toUpperCase())) view.presetBoxes[box] = by;
  }
  /** @type {Required<Marks>} */
  const marks = { lines: {}, boxes: {}, labels: {}, bands: [] };
  for (const box of cells("o")) marks.boxes[box] = "warn";
  for (const line of cells("!")) marks.labels[line] = { text: "✓", tone: "good" };
  for (const line of cells("?")) marks.labels[line] = { text: "✗", tone: "bad" };
  const { caption } = source;
  return h("figure", {}, diagram({ view, marks: [marks] }, `Diagram: ${caption}`), h("figcaption", {}, caption));
}
