// What the address says of the game: "?size=3x3&level=hard&start=swedish&lang=en".

/** @import { Level, Spec } from "../lib/wire.js" */
/** @import { SoloGame } from "./types.js" */
import { levels, maxSide, starts } from "../lib/constants.js";
import { chooseLanguage } from "../lib/languages.js";
import { listOf, t } from "../lib/messages.js";

/** @typedef {{size?: string, start?: Spec["start"], level?: Level | "person"}} Presets */

const opponents = [...levels, /** @type {const} */ ("person")];

/**
 * Leaves out each bad value, and has a sentence on it.
 * @param {URLSearchParams} query
 * @param {string[]} languages Those that have a catalogue.
 * @returns {{presets: Presets, faults: string[]}}
 */
export function readPresets(query, languages) {
  /** @type {string[]} */
  const faults = [];
  /** @type {<T>(name: string, parse: (text: string) => T | undefined, fault: (given: string) => string) => T | undefined} */
  const read = (name, parse, fault) => {
    const text = query.get(name);
    if (text === null) return undefined;
    const value = parse(text.trim().toLowerCase());
    if (value === undefined) faults.push(fault(`${name}=${text.length > 24 ? `${text.slice(0, 24)}…` : text}`));
    return value;
  };
  /** @type {<T extends string>(name: string, choices: T[]) => T | undefined} */
  const choose = (name, choices) =>
    read(
      name,
      (text) => choices.find((choice) => choice === text),
      (given) => t("embed.bad-choice", { given, choices: listOf(choices) }),
    );
  const presets = {
    size: read("size", parseSize, (given) => t("embed.bad-size", { given, largest: `${maxSide}x${maxSide}` })),
    level: choose("level", opponents),
    start: choose("start", starts),
  };
  read(
    "lang",
    (tag) => chooseLanguage(tag, languages),
    (given) => t("embed.bad-language", { given, choices: listOf(languages) }),
  );
  return { presets, faults };
}

/**
 * The level that would preset a game's players, if any would.
 * @param {SoloGame["state"]} state
 */
export function levelOf({ opponent, seats }) {
  return seats ? undefined : opponents.find((name) => name === opponent);
}

/** @param {string} text */
function parseSize(text) {
  const sides = /^(\d+)[x×](\d+)$/.exec(text)?.slice(1).map(Number);
  return sides?.every((n) => n >= 1 && n <= maxSide) ? sides.join("x") : undefined;
}
