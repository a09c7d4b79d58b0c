import { closeDialogs } from "../ui/dialog.js";
import { attempt } from "../ui/trouble.js";

/**
 * The whole address of a route.
 * @param {string} route
 */
export function urlOf(route) {
  return location.href.split("#")[0] + (route ? `#${route}` : "");
}

/** Addresses of the form "#NAME" or "#NAME/REST". A plain file host serves them all alike. */
export class Routes {
  /** @type {Map<string, (rest: string) => unknown>} */
  #handlers = new Map();

  /**
   * @param {string} name The empty name stands for the address without a route.
   * @param {(rest: string) => unknown} open Gets what follows the first slash, still percent-encoded.
   */
  add(name, open) {
    this.#handlers.set(name, open);
  }

  /**
   * Puts a route in the address bar without opening it. Leaving the plain game adds one entry to the history,
   * so that Back returns to it.
   * @param {string} route
   * @param {boolean} [push] Adds an entry whatever is left.
   */
  show(route, push) {
    if (location.hash.slice(1) === route) return;
    if (location.hash && !push) history.replaceState(null, "", urlOf(route));
    else history.pushState(null, "", urlOf(route));
  }

  /**
   * Opens the present address, and each later one, which leaves any dialog behind.
   * @param {() => void} unknown Called for an address that nothing here opens.
   */
  start(unknown) {
    const open = () => {
      const [name, ...rest] = location.hash.slice(1).split("/");
      attempt(() => (this.#handlers.get(name) ?? unknown)(rest.join("/")));
    };
    addEventListener("hashchange", () => {
      closeDialogs();
      open();
    });
    if (location.hash) open();
  }
}
