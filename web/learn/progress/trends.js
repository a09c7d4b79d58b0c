// Which kinds of mistake are getting rarer.

/** @import { MistakeKind } from "../../lib/wire.js" */
/** @import { Mistakes, Played } from "./mistakes.js" */

/** Each half of the comparison needs so many games and turns, and takes no more than `most` games. */
const half = { games: 3, turns: 30, most: 10 };

/**
 * @typedef {object} Trend
 * @property {MistakeKind} kind
 * @property {string} lesson
 * @property {number} count In the games looked at.
 * @property {{way: "rarer" | "same" | "commoner", before: number, now: number}} [change] The rates are for 100 turns.
 */

/**
 * Sets the latest games against as many before them. Kinds that were never made are left out.
 * @param {Mistakes} mistakes
 * @returns {Trend[]}
 */
export function trends({ games, kinds }) {
  const lately = games.slice(-2 * half.most);
  const middle = Math.floor(lately.length / 2);
  const halves = [lately.slice(0, middle), lately.slice(middle)];
  /** @param {(game: Played) => number} of */
  const sums = (of) => halves.map((some) => some.reduce((sum, game) => sum + of(game), 0));
  const turns = sums((game) => game.turns);
  const enough = middle >= half.games && Math.min(...turns) >= half.turns;
  return kinds.flatMap(({ id: kind, lesson }) => {
    const counts = sums((game) => game.counts[kind] ?? 0);
    const count = counts[0] + counts[1];
    return count > 0 ? [{ kind, lesson, count, change: enough ? compare(counts, turns) : undefined }] : [];
  });
}

/**
 * At a steady rate, mistakes would fall in the two halves as the turns do: a binomial. A change is named only if
 * chance would give it about one time in twenty or less, by the normal approximation with a continuity correction.
 * @param {number[]} counts Earlier, and then recent.
 * @param {number[]} turns
 * @returns {Trend["change"]}
 */
function compare(counts, turns) {
  const [n, share] = [counts[0] + counts[1], turns[1] / (turns[0] + turns[1])];
  const excess = counts[1] - n * share;
  const clear = Math.abs(excess) - 0.5 > 1.645 * Math.sqrt(n * share * (1 - share));
  const [before, now] = counts.map((count, i) => (100 * count) / turns[i]);
  return { way: clear ? (excess < 0 ? "rarer" : "commoner") : "same", before, now };
}
