/** @import { Marks } from "../ui/board/marks.js" */
import { namesOf } from "../lib/game.js";
import { t } from "../lib/messages.js";
import { blankView, colours } from "../lib/view.js";
import { diagram } from "../ui/board/board.js";
import { h } from "../ui/dom.js";
import { diagrams, readDiagram } from "./diagrams.js";

/**
 * Draws a diagram with its caption.
 * @param {keyof typeof diagrams} name
 */
export function sketch(name) {
  const { size, cells } = readDiagram(diagrams[name]);
  const view = { ...blankView({ size, moves: [] }), preset: cells("-|") };
  for (const by of colours) {
    for (const line of cells(by[0])) view.moves.push({ line, by, boxes: [] });
    for (const box of cells(by[0].toUpperCase())) view.presetBoxes[box] = by;
  }
  /** @type {Required<Marks>} */
  const marks = { lines: {}, boxes: {}, labels: {}, bands: [] };
  for (const box of cells("o")) marks.boxes[box] = "warn";
  for (const line of cells("!")) marks.labels[line] = { text: "✓", tone: "good" };
  for (const line of cells("?")) marks.labels[line] = { text: "✗", tone: "bad" };
  const caption = t(`help.diagram.${name}`);
  return h(
    "figure",
    {},
    diagram({ view, names: namesOf({}), marks: [marks] }, t("help.diagram", { caption })),
    h("figcaption", {}, caption),
  );
}
