// The mistakes of the player's own games, as data: how many each game had, and the queue of those to practise.

/** @import { Colour, Debrief, MistakeKind, Spec } from "../../lib/wire.js" */
import { mistakeKinds } from "../../lib/constants.js";
import { countOf, itemsOf, uniqueById } from "../../lib/storage.js";
import { isSpec } from "../../lib/view.js";

/** @typedef {{id: string, at: number, turns: number, counts: Partial<Record<MistakeKind, number>>}} Played */
/** @typedef {{id: string, at: number, game: Spec, kind: MistakeKind, cost: number, lesson: string}} Waiting */
/**
 * @typedef {object} Mistakes
 * @property {Played[]} games The latest last.
 * @property {{id: MistakeKind, lesson: string}[]} kinds The lesson for each, the most basic first.
 * @property {Waiting[]} waiting The next first.
 * @property {string[]} solved The latest last.
 */

export const maxWaiting = 100;
const maxGames = 200;
const maxSolved = 2000;

/** @type {(name: unknown) => boolean} */
const isName = (name) => typeof name === "string" && /^[a-z\d-]{1,32}$/.test(name);

/**
 * @param {any} data
 * @returns {Mistakes}
 */
export function cleanMistakes(data) {
  /** @param {any} at */
  const time = (at) => (Number.isSafeInteger(at) ? at : 0);
  /** @param {any} counts */
  const cleanCounts = (counts) =>
    Object.fromEntries(mistakeKinds.filter((kind) => countOf(counts?.[kind])).map((kind) => [kind, counts[kind]]));
  const games = itemsOf(data?.games)
    .filter((game) => isName(game?.id) && countOf(game.turns) && game.turns < 1000)
    .map(({ id, at, turns, counts }) => ({ id, at: time(at), turns, counts: cleanCounts(counts) }))
    .filter(({ counts }) => Object.values(counts).every((count) => count < 1000));
  const kinds = itemsOf(data?.kinds)
    .filter((kind) => mistakeKinds.includes(kind?.id) && isName(kind.lesson))
    .map(({ id, lesson }) => ({ id, lesson }));
  const waiting = itemsOf(data?.waiting)
    .filter((m) => isName(m?.id) && isGame(m.game) && mistakeKinds.includes(m.kind) && isName(m.lesson))
    .filter(({ cost }) => countOf(cost) && cost < 1000)
    .map(({ id, at, game, kind, cost, lesson }) => ({ id, at: time(at), game: bareSpec(game), kind, cost, lesson }));
  const solved = itemsOf(data?.solved).filter(isName);
  return { games: uniqueById(games), kinds: uniqueById(kinds), waiting: uniqueById(waiting), solved };
}

/**
 * Only the Go code can say whether it is legal. The largest game is half as long as this allows.
 * @param {any} game
 */
function isGame(game) {
  return isSpec(game) && game.moves.length > 0 && JSON.stringify(bareSpec(game)).length < 5000;
}

/**
 * A game without any field that a call would refuse.
 * @param {Spec} game
 * @returns {Spec}
 */
function bareSpec({ size, start, drawn, blue, red, turn, moves }) {
  return { size, start, drawn, blue, red, turn, moves };
}

/**
 * A short name for a value: its FNV-1a hash.
 * @param {unknown} value
 */
function idOf(value) {
  let hash = 0x811c9dc5;
  for (const letter of JSON.stringify(value)) hash = Math.imul(hash ^ letter.charCodeAt(0), 0x01000193);
  return (hash >>> 0).toString(36);
}

/**
 * Counts a game once, and puts its proved mistakes at the front of the queue.
 * @param {Mistakes} mistakes
 * @param {{game: Spec, side?: Colour, at: number}} played
 * @param {Debrief} debrief
 * @returns {Mistakes}
 */
export function withGame({ games, kinds, waiting, solved }, { game, side, at }, debrief) {
  // A game goes by its first half, so that undoing its end does not count the earlier mistakes again.
  const id = idOf([bareSpec({ ...game, moves: game.moves.slice(0, Math.ceil(game.moves.length / 2)) }), side]);
  const counts = Object.fromEntries(debrief.mistakes.map(({ kind, count }) => [kind, count]));
  const fresh = debrief.practice
    .map(({ game, kind, cost, lesson }) => ({ id: idOf(bareSpec(game)), at, game, kind, cost, lesson: lesson.id }))
    .filter(({ id }) => !solved.includes(id) && !waiting.some((mistake) => mistake.id === id));
  const queue = [...fresh, ...waiting];
  const newest = new Set([...queue].sort((a, b) => b.at - a.at).slice(0, maxWaiting));
  return cleanMistakes({
    games: uniqueById([...games, { id, at, turns: debrief.turns, counts }]).slice(-maxGames),
    kinds: [...debrief.mistakes.map(({ kind, lesson }) => ({ id: kind, lesson: lesson.id })), ...kinds],
    waiting: queue.filter((mistake) => newest.has(mistake)),
    solved,
  });
}

/**
 * The first in the queue that has not been seen, and of the lesson if it has any.
 * @param {Mistakes} mistakes
 * @param {{lesson?: string, seen: string[]}} round
 * @returns {Waiting | undefined}
 */
export function nextMistake({ waiting }, { lesson, seen }) {
  const unseen = waiting.filter(({ id }) => !seen.includes(id));
  return unseen.find((mistake) => mistake.lesson === lesson) ?? unseen[0];
}

/** @typedef {(mistakes: Mistakes, id: string) => Mistakes} Change */

/** @type {Change} */
export const without = (all, id) => ({ ...all, waiting: all.waiting.filter((mistake) => mistake.id !== id) });

/** @type {Change} */
export const withSolved = (all, id) => ({ ...without(all, id), solved: [...all.solved, id].slice(-maxSolved) });

/** @type {(order: number) => Change} */
const move = (order) => (all, id) => ({
  ...all,
  waiting: [...all.waiting].sort((a, b) => order * (Number(a.id === id) - Number(b.id === id))),
});
export const [toFront, toBack] = [move(-1), move(1)];

/**
 * What is solved on either side is solved. Past a bound it is `more` that is cut.
 * @param {Mistakes} own
 * @param {Mistakes} more
 * @returns {Mistakes}
 */
export function mergeMistakes(own, more) {
  const done = new Set([...own.solved, ...more.solved]);
  const games = uniqueById([...own.games, ...more.games]).slice(0, 2 * maxGames);
  return {
    games: games.sort((a, b) => a.at - b.at),
    kinds: uniqueById([...own.kinds, ...more.kinds]),
    waiting: uniqueById([...own.waiting, ...more.waiting])
      .filter(({ id }) => !done.has(id))
      .slice(0, maxWaiting),
    solved: [...done].slice(0, maxSolved),
  };
}
