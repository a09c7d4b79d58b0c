// What has been done of lessons and puzzles, as data. It only ever grows.

import { itemsOf, uniqueById } from "../../lib/storage.js";
import { isDate } from "./streak.js";

/** @typedef {{id: string, right: boolean}} Try The first try at a puzzle. */
/**
 * @typedef {object} Learning
 * @property {string[]} steps As in "double-cross/1".
 * @property {string[]} solved
 * @property {string[]} unaided Those of the solved puzzles that needed no hint and no second try.
 * @property {Record<string, string>} helped By puzzle, the last day of a try with help.
 * @property {Try[]} tries In order.
 * @property {string[]} days Those whose puzzle was solved.
 */

/** @type {(...lists: string[][]) => string[]} */
export const union = (...lists) => [...new Set(lists.flat())];

/**
 * @param {any} data
 * @param {(name: string) => boolean} known Whether there is such a step or puzzle.
 * @returns {Learning}
 */
export function cleanLearning(data, known = () => true) {
  /** @param {unknown} name */
  const isName = (name) => typeof name === "string" && known(name);
  const [steps, solved, unaided] = [data?.steps, data?.solved, data?.unaided].map((l) => itemsOf(l).filter(isName));
  const helped = Object.fromEntries(Object.entries(data?.helped ?? {}).filter(([id, day]) => known(id) && isDate(day)));
  const noted = itemsOf(data?.tries).filter((one) => isName(one?.id));
  // The first release noted no tries, but what it did note tells how they went.
  const implied = union(solved, Object.keys(helped)).map((id) => ({ id, right: unaided.includes(id) && !helped[id] }));
  const tries = uniqueById([...noted, ...implied]).map(({ id, right }) => ({ id, right: right === true }));
  return { steps, solved, unaided, helped, tries, days: itemsOf(data?.days).filter(isDate) };
}

/**
 * Takes note of a hint or a wrong line.
 * @param {Learning} learning
 * @param {string} id
 * @param {string} today
 * @returns {Learning}
 */
export function withHelp(learning, id, today) {
  const tries = uniqueById([...learning.tries, { id, right: false }]);
  return { ...learning, helped: { ...learning.helped, [id]: today }, tries };
}

/**
 * Help counts until the puzzle is solved, and for the rest of that day.
 * @param {Learning} learning
 * @param {string} id
 * @param {string} today
 * @returns {Learning}
 */
export function withSolution(learning, id, today) {
  const { helped, unaided, tries } = learning;
  const solved = union(learning.solved, [id]);
  const aided = helped[id] && (!learning.solved.includes(id) || helped[id] === today);
  if (aided) return { ...withHelp(learning, id, today), solved };
  return { ...learning, solved, unaided: union(unaided, [id]), tries: uniqueById([...tries, { id, right: true }]) };
}

/**
 * Where both have tried a puzzle, the try that is already here stands.
 * @param {Learning} own
 * @param {Learning} more
 * @returns {Learning}
 */
export function mergeLearning(own, more) {
  return {
    steps: union(own.steps, more.steps),
    solved: union(own.solved, more.solved),
    unaided: union(own.unaided, more.unaided),
    helped: { ...more.helped, ...own.helped },
    tries: uniqueById([...own.tries, ...more.tries]),
    days: union(own.days, more.days),
  };
}
