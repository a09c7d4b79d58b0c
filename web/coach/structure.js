// A position's chains, loops and safe lines, in words.

/** @import { Colour, Structure } from "../lib/wire.js" */
import { playerName } from "../lib/game.js";
import { rich, t } from "../lib/messages.js";
import { byColour, other } from "../lib/view.js";
import { legend } from "../ui/board/marks.js";
import { h } from "../ui/dom.js";

/**
 * @param {Structure} structure
 * @param {Colour} mover
 */
export function structureWords(structure, mover) {
  const { longChains, loops, links } = structure;
  const [long, rings] = ["long", "ring"].map((kind) => links.filter((link) => link.kind === kind).length);
  return [
    keyed("safe", safeWords(structure)),
    keyed("long", t(long === longChains ? "chains.long" : "chains.long.joined", { count: long, total: longChains })),
    loops > 0 && keyed("loop", t("chains.loops", { count: loops })),
    rings > 0 && keyed("ring", t("chains.rings", { count: rings })),
    h("p", {}, ...controlWords(structure, mover)),
  ];
}

/**
 * A sentence after a sample of its mark on the board.
 * @param {Parameters<typeof legend>[0]} kind
 * @param {string} text
 */
function keyed(kind, text) {
  return h("p", {}, legend(kind), text);
}

/** @param {Structure} structure */
function safeWords({ safe, safeMoves: { fewest, most } }) {
  if (safe.length === 0) return t("chains.safe.none");
  const args = { count: most, fewest: fewest ?? 0, lines: t("count.safe-lines", { count: safe.length }) };
  return t(`chains.safe.${fewest === most ? "exact" : fewest === undefined ? "most" : "range"}`, args);
}

/**
 * @param {Structure} structure
 * @param {Colour} mover
 */
function controlWords({ price, wants, links, safe }, mover) {
  const names = byColour((colour) => h("b", { class: colour }, playerName(colour)));
  const args = { mover: names[mover], rival: names[other(mover)] };
  if (safe.length === 0 && links.every(({ kind }) => kind === "open")) return rich("chains.take-all", args);
  if (price > 0) return rich(price === 2 ? "chains.leave-two" : "chains.leave-four", args);
  return rich(`chains.wants.${wants.blue}`, names);
}
