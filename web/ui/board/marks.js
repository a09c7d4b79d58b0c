import { cellOf, centreOf, kindOf, place } from "../../lib/lattice.js";
import { set, setText, svg } from "../dom.js";

/** @typedef {"good" | "bad" | "warn" | "info" | "hint" | "plain"} Tone */

/**
 * @typedef {object} Label
 * @property {string} text A few characters.
 * @property {Tone} [tone]
 * @property {boolean} [estimate] Not proved: drawn dashed and in italics.
 * @property {string} [spoken] What a screen reader says in place of the text.
 */

/**
 * A band along a chain or round a loop.
 * @typedef {object} Band
 * @property {string[]} path Its boxes in order, with the line at either end if it should reach them.
 * @property {boolean} [closed]
 * @property {Tone} [tone]
 */

/**
 * What is drawn over a position. Keys are names of lines and boxes.
 * @typedef {object} Marks
 * @property {Record<string, Tone>} [lines]
 * @property {Record<string, Tone>} [boxes]
 * @property {Record<string, Label>} [labels]
 * @property {Band[]} [bands]
 */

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

/** The labels on lines and boxes. An analysis changes hundreds many times a second, so their elements are kept. */
export class Labels {
  element = svg("g", { "aria-hidden": "true" });
  /** @type {Map<string, SVGGElement>} */
  #tags = new Map();

  /** @param {Record<string, Label>} labels */
  draw(labels) {
    for (const [name, tag] of this.#tags) {
      if (name in labels) continue;
      tag.remove();
      this.#tags.delete(name);
    }
    for (const [name, { text, tone, estimate }] of Object.entries(labels)) {
      const tag = this.#tags.get(name) ?? this.#add(name);
      const [plate, words] = tag.children;
      const width = Math.max(30, 10 + 12 * [...text].length);
      set(tag, { "data-tone": tone, "data-estimate": estimate });
      set(plate, { x: -width / 2, width, rx: estimate || kindOf(cellOf(name)) === "box" ? 15 : 4 });
      setText(words, text);
    }
  }

  /** @param {string} name */
  #add(name) {
    const cell = cellOf(name);
    const transform = `${place(cell)} scale(${kindOf(cell) === "box" ? 1.5 : 1})`;
    const tag = svg(
      "g",
      { class: "tag", transform, "data-label": name },
      svg("rect", { y: -15, height: 30 }),
      svg("text"),
    );
    this.#tags.set(name, this.element.appendChild(tag));
    return tag;
  }
}
