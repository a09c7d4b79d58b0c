/** @import { diagrams } from "./diagrams.js" */
import { say } from "../lib/messages.js";
import { h } from "../ui/dom.js";
import { sketch } from "./sketch.js";

/**
 * Help's pages and their topics, in order, each with its diagram. The words are under "help.PAGE.TOPIC" in the
 * catalogue, a paragraph to a line.
 * @satisfies {Record<string, Record<string, keyof typeof diagrams | undefined>>}
 */
const topics = {
  rules: { turns: "turns", boxes: "second-box", winning: undefined, point: "two-chains", keyboard: undefined },
  strategy: {
    safe: "safe-line",
    chain: "whole-chain",
    shortest: "shortest",
    "double-cross": "double-cross",
    loop: "loop",
    last: undefined,
    count: undefined,
  },
  levels: { easy: "easy", hard: undefined, expert: "expert", master: undefined },
  history: { origin: "pencil", theory: undefined },
};

export const pages = /** @type {(keyof typeof topics)[]} */ (Object.keys(topics));

/** @param {keyof typeof topics} page */
export function pageContent(page) {
  return Object.entries(topics[page]).map(([topic, figure]) => {
    const [title, text] = ["title", "text"].map((part) => say({ kind: `help.${page}.${topic}.${part}` }));
    const words = h("div", {}, h("h3", {}, title), ...text.split("\n").map((paragraph) => h("p", {}, paragraph)));
    return h("div", { class: "topic" }, words, figure && sketch(figure));
  });
}
