/** @import { Structure } from "../../lib/wire.js" */
/** @import { Marks } from "./marks.js" */
import { t } from "../../lib/messages.js";

/**
 * A position's chains, loops and safe lines, as marks.
 * @param {Structure} structure
 * @returns {Marks}
 */
export function structureMarks({ links: components, safe }) {
  const labels = components.map(({ kind, boxes }) => {
    const count = boxes.length;
    const spoken = t(`board.component.${kind}`, { count });
    return [boxes[count >> 1], { text: String(count), quiet: kind === "short", spoken }];
  });
  return {
    lines: Object.fromEntries(safe.map((line) => [line, "safe"])),
    labels: Object.fromEntries(labels),
    bands: components
      .filter(({ kind, boxes }) => kind !== "short" || boxes.length > 1)
      .map(({ kind, boxes }) => ({ path: boxes, kind })),
  };
}
