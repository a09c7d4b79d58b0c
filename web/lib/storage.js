import { Listeners } from "./async.js";

/** @typedef {Pick<Storage, "getItem" | "setItem">} Area */

/** @type {(name: string) => Area | undefined} */
let areaFor = () => undefined;

/**
 * Keeps some values apart from the site's own, as a frame must. Call it before any is read.
 * @param {typeof areaFor} choose Gives a value's place by its name, or nothing for the usual one.
 */
export function storeApart(choose) {
  areaFor = choose;
}

/**
 * One value in the browser's storage, kept as `{"version": N, "data": ...}` under "dotsboxes.NAME".
 * Where storage is missing or full, or holds a newer version, the value lasts as long as the tab.
 * @template T
 */
export class Stored {
  /** Tells of a value that another tab has written. @type {Listeners<T>} */
  changedElsewhere = new Listeners();
  #key;
  #version;
  #versionOf;
  #clean;
  #area;
  /** @type {{data: T} | undefined} */
  #unsaved;

  /**
   * @param {string} name
   * @param {number} version
   * @param {(data: any, version: number) => T} clean Makes a sound value of whatever was found: undefined,
   *   damaged data, or data of an older version. If it throws, it is called again with undefined.
   * @param {object} [options]
   * @param {"localStorage" | "sessionStorage"} [options.area] The second is this tab's alone.
   * @param {(data: T) => number} [options.versionOf] Writes an older version, for a value that needs nothing newer.
   */
  constructor(name, version, clean, { area = "localStorage", versionOf = () => version } = {}) {
    this.#area = () => areaFor(name) ?? globalThis[area];
    this.#key = `dotsboxes.${name}`;
    this.#version = version;
    this.#versionOf = versionOf;
    this.#clean = clean;
    const tell = () => !areaFor(name) && this.#found() && !this.#isNewer() && this.changedElsewhere.tell(this.read());
    addEventListener("storage", ({ key }) => key === this.#key && tell());
    // A page that the Back button brings out of the browser's cache has missed every change since.
    let last = "";
    addEventListener("pagehide", () => {
      last = JSON.stringify(this.#found());
    });
    addEventListener("pageshow", ({ persisted }) => persisted && JSON.stringify(this.#found()) !== last && tell());
  }

  /** @returns {T} */
  read() {
    if (this.#unsaved) return this.#unsaved.data;
    const found = this.#found();
    try {
      if (found && found.version <= this.#version) return this.#clean(found.data, found.version);
    } catch {
      // Damaged beyond what clean expected: the same as nothing stored.
    }
    return this.#clean(undefined, this.#version);
  }

  /**
   * @param {T} data
   * @returns {boolean} Whether the value will outlast the tab.
   */
  write(data) {
    this.#unsaved = { data };
    if (this.#isNewer()) return false;
    try {
      this.#area().setItem(this.#key, JSON.stringify({ version: this.#versionOf(data), data }));
    } catch {
      return false;
    }
    this.#unsaved = undefined;
    return true;
  }

  /**
   * Changes the value as it is stored now, so that what another tab wrote is kept.
   * @param {(data: T) => T} change
   */
  update(change) {
    return this.write(change(this.read()));
  }

  #isNewer() {
    return (this.#found()?.version ?? 0) > this.#version;
  }

  /** @returns {{version: number, data: unknown} | undefined} */
  #found() {
    try {
      const found = JSON.parse(this.#area().getItem(this.#key) ?? "null");
      return Number.isInteger(found?.version) ? found : undefined;
    } catch {
      return undefined;
    }
  }
}

/**
 * The value if it is one of the choices, else the fallback.
 * @template T
 * @param {unknown} value
 * @param {readonly T[]} choices
 * @param {T} fallback
 */
export function oneOf(value, choices, fallback) {
  return choices.find((choice) => choice === value) ?? fallback;
}

/**
 * The value if it is a count that play could have reached, else 0.
 * @param {unknown} value
 */
export function countOf(value) {
  return typeof value === "number" && Number.isInteger(value) && value > 0 && value <= 1e6 ? value : 0;
}

/**
 * The value if it is a list, else an empty one.
 * @param {unknown} value
 * @returns {any[]}
 */
export function itemsOf(value) {
  return Array.isArray(value) ? value : [];
}

/**
 * The first of the items with each ID.
 * @template {{id: string}} T
 * @param {T[]} items
 */
export function uniqueById(items) {
  const seen = new Set();
  return items.filter(({ id }) => !seen.has(id) && seen.add(id));
}

/** Whether the browser takes what is stored just now. */
export function storageWorks() {
  try {
    localStorage.setItem("dotsboxes.probe", "x".repeat(1000));
    localStorage.removeItem("dotsboxes.probe");
    return true;
  } catch {
    return false;
  }
}
