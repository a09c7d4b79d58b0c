/** @import { GameRecord } from "../shell/record.js" */

import { cleanPlayer, credits } from "../lib/game.js";
import { itemsOf, Stored } from "../lib/storage.js";
import { glyphs } from "../lib/variations.js";
import { byPlayer, coloursOf, isForTwo, isNames, isView } from "../lib/view.js";
import { cleanSideAndResult } from "../shell/record.js";

/** Characters of JSON. The rest of what a browser allows is left for the game in progress and for progress. */
const room = 1_500_000;

/**
 * @typedef {object} Entry
 * @property {string} id
 * @property {number} changed When, in milliseconds since 1970.
 * @property {string[]} cursor The moves that lead to the position that was on the board then.
 * @property {GameRecord} record
 */

/** The studies kept in this browser, the last changed first. Only the user removes one. */
export class Studies {
  // Version 2 adds games for three and four.
  #stored = new Stored("studies", 2, clean, {
    versionOf: (entries) => (entries.every(({ record }) => isForTwo(record.view.game)) ? 1 : 2),
  });
  changedElsewhere = this.#stored.changedElsewhere;

  list() {
    return this.#stored.read().toSorted((a, b) => b.changed - a.changed);
  }

  /** @param {string} id */
  find(id) {
    return this.#stored.read().find((entry) => entry.id === id);
  }

  /**
   * @param {Entry} entry
   * @returns {boolean} Whether it will outlast the tab.
   */
  keep({ record, ...entry }) {
    const { view, you, awarded, reason, details, variations } = record;
    const kept = { ...entry, record: { view, players: credits(record), you, awarded, reason, details, variations } };
    const entries = [kept, ...this.#without(entry.id)];
    return JSON.stringify(entries).length <= room && this.#stored.write(entries);
  }

  /** @param {string} id */
  remove(id) {
    this.#stored.write(this.#without(id));
  }

  /** @param {string} id */
  #without(id) {
    return this.#stored.read().filter((entry) => entry.id !== id);
  }
}

/** Unlike `randomUUID`, this works over plain HTTP. */
export function newId() {
  return crypto.getRandomValues(new BigUint64Array(1))[0].toString(36);
}

/**
 * @param {any} data
 * @returns {Entry[]}
 */
function clean(data) {
  return itemsOf(data)
    .filter((entry) => typeof entry?.id === "string" && isNames(entry.cursor) && isSound(entry.record))
    .map(({ id, changed, cursor, record }) => ({
      id,
      cursor,
      changed: Number.isNaN(new Date(Number(changed)).getTime()) ? 0 : Number(changed),
      record: {
        ...record,
        players: byPlayer(coloursOf(record.view.game), (colour) => cleanPlayer(record.players?.[colour])),
        ...cleanSideAndResult(record),
      },
    }));
}

/** @param {any} record */
function isSound(record) {
  /** @param {any} line */
  const hasNotes = (line) =>
    line instanceof Object &&
    Object.values(line.comments ?? {}).every((text) => typeof text === "string") &&
    Object.values(line.glyphs ?? {}).every((glyph) => glyphs.includes(glyph));
  /** @type {(variation: any, i: number) => boolean} */
  const isVariation = (variation, i) =>
    hasNotes(variation) &&
    [variation.parent, variation.after].every((n) => Number.isInteger(n) && n >= 0) &&
    variation.parent <= i &&
    record.variations?.[i] instanceof Object &&
    isView({ ...record.view, ...record.variations[i], game: { ...record.view.game, moves: variation.moves } });
  return (
    isView(record?.view) &&
    hasNotes(record.details) &&
    typeof (record.details.event ?? "") === "string" &&
    Array.isArray(record.details.variations) &&
    record.details.variations.every(isVariation)
  );
}
