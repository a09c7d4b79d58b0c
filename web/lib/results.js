// Wins and losses as numbers. Each browser's are kept apart under its own ID, so that those of two browsers add up,
// and the same ones met twice do not: a grow-only counter.

/** @import { Level } from "./wire.js" */
import { levels, maxStrength } from "./constants.js";
import { countOf, itemsOf } from "./storage.js";

/** @typedef {{won: number, lost: number, tied: number}} Counts */
/**
 * @typedef {object} Row
 * @property {Counts} all
 * @property {Counts} helped The games with help are among all.
 * @property {number} [strength] Master's highest that was beaten without help.
 */
/** @typedef {Record<Level, Row>} Results */
/** @typedef {{id: string, levels: Results}} Source One browser's results. */

const maxSources = 100;

/** @type {(row: (level: Level) => Row) => Results} */
const byLevel = (row) => /** @type {Results} */ (Object.fromEntries(levels.map((level) => [level, row(level)])));

/** @param {any} data */
export function cleanResults(data) {
  /** @param {any} c */
  const counts = (c) => ({ won: countOf(c?.won), lost: countOf(c?.lost), tied: countOf(c?.tied) });
  return byLevel((level) => {
    const row = data?.[level];
    const strength = Math.min(countOf(row?.strength), maxStrength);
    return { all: counts(row?.all), helped: counts(row?.helped), ...(strength > 0 && { strength }) };
  });
}

/**
 * @param {unknown} list
 * @returns {Source[]}
 */
export function cleanSources(list) {
  return itemsOf(list)
    .filter((source) => typeof source?.id === "string" && /^\w{1,32}$/.test(source.id))
    .slice(0, maxSources)
    .map(({ id, levels }) => ({ id, levels: cleanResults(levels) }));
}

/**
 * Keeps the higher counts of a browser that both lists have.
 * @param {Source[]} own
 * @param {Source[]} more
 */
export function mergeSources(own, more) {
  const merged = new Map(own.map(({ id, levels }) => [id, levels]));
  for (const { id, levels } of more) merged.set(id, combine(merged.get(id) ?? levels, levels, Math.max));
  return [...merged].slice(0, maxSources).map(([id, levels]) => ({ id, levels }));
}

/** @param {Results[]} all */
export function total(all) {
  return all.reduce((sum, results) => combine(sum, results, (a, b) => a + b));
}

/**
 * @param {Results} a
 * @param {Results} b
 * @param {(a: number, b: number) => number} join
 */
function combine(a, b, join) {
  /** @type {(x: Counts, y: Counts) => Counts} */
  const counts = (x, y) => ({ won: join(x.won, y.won), lost: join(x.lost, y.lost), tied: join(x.tied, y.tied) });
  return byLevel((level) => {
    const [x, y] = [a[level], b[level]];
    const strength = Math.max(x.strength ?? 0, y.strength ?? 0);
    return { all: counts(x.all, y.all), helped: counts(x.helped, y.helped), ...(strength > 0 && { strength }) };
  });
}
