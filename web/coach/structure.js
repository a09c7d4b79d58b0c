// A position's chains, loops and safe lines, on the board and in words.

/** @import { Band, Colour, Marks, Tone } from "../core/types.js" */
/** @import { Structure } from "./types.js" */
import { h } from "../core/dom.js";
import { other } from "../core/view.js";
import { colourNames, count } from "../core/words.js";

/** @type {Record<Structure["links"][number]["kind"], {tone: Tone, name: string}>} */
const kinds = {
  short: { tone: "plain", name: "short chain of" },
  long: { tone: "info", name: "long chain of" },
  loop: { tone: "warn", name: "loop of" },
  ring: { tone: "warn", name: "ring, still tied on, of" },
  open: { tone: "good", name: "boxes on offer:" },
};

/**
 * @param {Structure} structure
 * @returns {Marks}
 */
export function structureMarks(structure) {
  const labels = structure.links.map(({ kind, boxes }) => {
    const { tone, name } = kinds[kind];
    return [boxes[boxes.length >> 1], { text: String(boxes.length), tone, spoken: `${name} ${boxes.length}` }];
  });
  return {
    lines: Object.fromEntries(structure.safe.map((line) => [line, "good"])),
    labels: Object.fromEntries(labels),
    bands: structure.links.map(band),
  };
}

/**
 * @param {Structure["links"][number]} link
 * @returns {Band}
 */
function band({ kind, boxes }) {
  return { path: boxes, closed: kind === "loop", tone: kinds[kind].tone };
}

/**
 * @param {Structure} structure
 * @param {Colour} mover
 */
export function structureWords(structure, mover) {
  const { longChains, loops, links } = structure;
  const [long, rings] = ["long", "ring"].map((kind) => links.filter((link) => link.kind === kind).length);
  return [
    keyed("good", safeWords(structure)),
    keyed(
      "info",
      `${count(long, "long chain")}${long === longChains ? "" : `, but where chains meet they join up. Count ${longChains}`}.`,
    ),
    loops > 0 && keyed("warn", `${count(loops, "loop")}. Loops do not count as chains.`),
    rings > 0 && keyed("warn", `${count(rings, "ring")} still tied on. Cut loose, a ring is a loop.`),
    h("p", {}, ...controlWords(structure, mover)),
  ];
}

/**
 * A sentence after a sample of its colour on the board.
 * @param {Tone} tone
 * @param {string} text
 */
function keyed(tone, text) {
  return h("p", { class: "keyed", "data-tone": tone }, text);
}

/** @param {Structure} structure */
function safeWords({ safe, safeMoves: { fewest, most } }) {
  if (safe.length === 0) return "No safe moves left.";
  const range = fewest === most ? "" : fewest === undefined ? "Up to " : `${fewest} to `;
  return `${range}${count(most, "safe move")} left, on ${count(safe.length, "safe line")}.`;
}

/**
 * @param {Structure} structure
 * @param {Colour} mover
 */
function controlWords({ price, wants, links, safe }, mover) {
  /** @param {Colour} colour */
  const name = (colour) => h("b", { class: colour }, colourNames[colour]);
  const offers = links.filter(({ kind }) => kind === "open");
  if (safe.length === 0 && offers.length === links.length) return [name(mover), " can take every box that is left."];
  if (price > 0) {
    const left = price === 2 ? "two" : "four";
    return [
      name(mover),
      ` can take all the boxes on offer, or leave ${left} to make `,
      name(other(mover)),
      " move next.",
    ];
  }
  return [name("blue"), ` wants an ${wants.blue} number of long chains, `, name("red"), ` an ${wants.red} number.`];
}
