/** @import { Band, Label, Marks } from "../core/types.js" */
import { svg } from "../core/dom.js";
import { cellOf, centreOf, kindOf } from "./lattice.js";

/**
 * Lays marks over each other. Where two mark the same cell, the later wins.
 * @param {Marks[]} layers
 * @returns {Required<Marks>}
 */
export function merge(layers) {
  return {
    lines: Object.assign({}, ...layers.map((marks) => marks.lines)),
    boxes: Object.assign({}, ...layers.map((marks) => marks.boxes)),
    labels: Object.assign({}, ...layers.map((marks) => marks.labels)),
    bands: layers.flatMap((marks) => marks.bands ?? []),
  };
}

/** @param {Band} band */
export function drawBand({ path, closed, tone = "info" }) {
  const points = path.map((name) => centreOf(cellOf(name))).map(({ x, y }) => `${x} ${y}`);
  // The first point is given twice so that a band of one box is a disc.
  const d = `M${points[0]}L${points.join("L")}${closed ? "Z" : ""}`;
  return svg("g", { class: "band", "data-tone": tone }, svg("path", { d, class: "edge" }), svg("path", { d }));
}

/**
 * @param {string} name
 * @param {Label} label
 */
export function drawLabel(name, { text, tone, estimate }) {
  const cell = cellOf(name);
  const { x, y } = centreOf(cell);
  const width = Math.max(30, 10 + 12 * [...text].length);
  const inBox = kindOf(cell) === "box";
  const transform = `translate(${x} ${y}) scale(${inBox ? 1.5 : 1})`;
  return svg(
    "g",
    { class: "tag", transform, "data-label": name, "data-tone": tone, "data-estimate": estimate },
    svg("rect", { x: -width / 2, y: -15, width, height: 30, rx: estimate || inBox ? 15 : 4 }),
    svg("text", {}, text),
  );
}
