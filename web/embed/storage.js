// A frame's own game, kept apart from the site's and from other frames'.

/** @import { Area } from "../lib/storage.js" */
import { storeApart } from "../lib/storage.js";
import { embedded, framed } from "../shell/query.js";

/** The games of so many frames are kept: those that were played last. */
const capacity = 30;

const prefix = "dotsboxes.frame-";

/** What an embedded page shares with the site. It stores nothing else but its game. */
const shared = ["options", "drawn", "learn"];

/**
 * Gives a frame, or an embedded page, a place of its own for its game.
 * @param {boolean} inherits Whether a frame that has none yet starts from a copy of the site's. Frames used to keep
 *   theirs there.
 * @returns {boolean} Whether it has one from an earlier visit.
 */
export function keepOwnGame(inherits) {
  if (!framed && !embedded) return false;
  const own = prefix + digest(identity());
  // The tab's copy comes first, so that the same frame in two tabs plays two games. The other outlasts the tab.
  const found = itemIn("sessionStorage", own) ?? itemIn("localStorage", own);
  let text = found;
  /** @type {Area} */
  const game = {
    getItem: (key) => text ?? (inherits ? asAnotherGame(itemIn("localStorage", key)) : null),
    setItem(_, value) {
      text = value;
      keep("sessionStorage", own, value);
      keep("localStorage", own, value);
    },
  };
  const passing = inMemory();
  storeApart((name) => (name === "game" ? game : embedded && !shared.includes(name) ? passing : undefined));
  return found !== null;
}

/**
 * Without its ID a stored game gets a new one, so the tally and the shelf do not take a copy for the original.
 * @param {string | null} text
 */
function asAnotherGame(text) {
  const stored = JSON.parse(text ?? "null");
  return stored && JSON.stringify({ ...stored, data: { ...stored.data, id: undefined } });
}

/** What tells this frame from others, and is the same after its parent is reloaded. */
function identity() {
  return JSON.stringify(
    framed ? [document.referrer, location.search, window.name || place(window)] : [location.search],
  );
}

/**
 * A frame's number among its parent's frames, and so on up. Another origin may be asked this much.
 * @param {Window} frame
 * @returns {number[]}
 */
function place(frame) {
  const { parent } = frame;
  if (parent === frame) return [];
  return [...place(parent), Array.from({ length: parent.length }, (_, i) => parent[i]).indexOf(frame)];
}

/**
 * FNV-1a in 64 bits: a key is short, and does not list the pages that were visited.
 * @param {string} text
 */
function digest(text) {
  let hash = 0xcbf29ce484222325n;
  for (const byte of new TextEncoder().encode(text)) hash = BigInt.asUintN(64, (hash ^ BigInt(byte)) * 0x100000001b3n);
  return hash.toString(36);
}

/** @type {(area: "localStorage" | "sessionStorage", key: string) => string | null} */
function itemIn(area, key) {
  try {
    return globalThis[area].getItem(key);
  } catch {
    return null;
  }
}

/**
 * Stores a frame's game with the time, and drops those that are over the capacity.
 * @type {(area: "localStorage" | "sessionStorage", key: string, text: string) => void}
 */
function keep(area, key, text) {
  try {
    const storage = globalThis[area];
    const others = Object.keys(storage).filter((other) => other.startsWith(prefix) && other !== key);
    if (others.length >= capacity) {
      const dated = others.map((other) => ({ other, at: Number(/^\{"at":(\d+)/.exec(storage[other])?.[1] ?? 0) }));
      for (const { other } of dated.sort((a, b) => b.at - a.at).slice(capacity - 1)) storage.removeItem(other);
    }
    storage.setItem(key, JSON.stringify({ at: Date.now(), ...JSON.parse(text) }));
  } catch {
    // Storage is blocked or full, and the game lasts as long as the frame.
  }
}

/** @returns {Area} */
function inMemory() {
  const items = new Map();
  return { getItem: (key) => items.get(key) ?? null, setItem: (key, value) => void items.set(key, value) };
}
