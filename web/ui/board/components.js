/** @import { Component, Structure } from "../../lib/wire.js" */
/** @import { Marks, Tone } from "./marks.js" */
import { t } from "../../lib/messages.js";

/** @type {Record<Component["kind"], Tone>} */
const tones = { short: "plain", long: "info", loop: "warn", ring: "warn", open: "good" };

/**
 * A position's chains, loops and safe lines, as marks.
 * @param {Structure} structure
 * @returns {Marks}
 */
export function structureMarks({ links: components, safe }) {
  const labels = components.map(({ kind, boxes }) => {
    const count = boxes.length;
    return [
      boxes[count >> 1],
      { text: String(count), tone: tones[kind], spoken: t(`board.component.${kind}`, { count }) },
    ];
  });
  return {
    lines: Object.fromEntries(safe.map((line) => [line, "good"])),
    labels: Object.fromEntries(labels),
    bands: components.map(({ kind, boxes }) => ({ path: boxes, closed: kind === "loop", tone: tones[kind] })),
  };
}
