import { closeDialogs } from "../ui/dialog.js";
import { attempt } from "../ui/trouble.js";
import { embedded } from "./query.js";

/**
 * The whole address of a route, to give to others: the query, which set up this visit, is left out.
 * @param {string} route
 */
export function urlOf(route) {
  return location.href.split(/[?#]/)[0] + (route ? `#${route}` : "");
}

/** Addresses of the form "#NAME" or "#NAME/REST". A plain file host serves them all alike. */
export class Routes {
  /** @type {Map<string, (rest: string) => unknown>} */
  #handlers = new Map();
  #started = false;

  /**
   * @param {string} name The empty name stands for the address without a route.
   * @param {(rest: string) => unknown} open Gets what follows the first slash, still percent-encoded.
   */
  add(name, open) {
    this.#handlers.set(name, open);
  }

  /**
   * Puts a route in the address bar without opening it. Leaving the plain game adds one entry to the history,
   * so that Back returns to it. An embedded page keeps its address, as its history is its parent's.
   * @param {string} route
   * @param {boolean} [push] Adds an entry whatever is left.
   */
  show(route, push) {
    if (!this.#started || embedded || location.hash.slice(1) === route) return;
    const url = location.href.split("#")[0] + (route ? `#${route}` : "");
    if (location.hash && !push) history.replaceState(null, "", url);
    else history.pushState(null, "", url);
  }

  /**
   * Opens the present address, and each later one, which leaves any dialog behind.
   * @param {() => void} unknown Called for an address that nothing here opens.
   * @returns {Promise<void>} Settles once the present one is open, or has failed.
   */
  async start(unknown) {
    this.#started = true;
    const open = () => {
      const [name, ...rest] = location.hash.slice(1).split("/");
      return attempt(() => (this.#handlers.get(name) ?? unknown)(rest.join("/")));
    };
    addEventListener("hashchange", () => {
      closeDialogs();
      open();
    });
    if (location.hash) await open();
  }
}
