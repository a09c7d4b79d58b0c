import { ApiError } from "./api.js";
import { isAbort } from "./async.js";
import { notify } from "./notices.js";
import { sentence } from "./words.js";

/**
 * Has the page say when it is waiting for the server, and when a call that nobody catches has failed.
 * @param {import("./app.js").App} app
 */
export function reportTrouble(app) {
  /** @type {{close: () => void} | undefined} */
  let notice;
  app.api.trouble.listen((cause) => {
    if (cause) {
      notice ??= notify(`${sentence(cause)} Your game is safe. Trying again…`, { sticky: true });
    } else {
      notice?.close();
      notice = undefined;
    }
  });
  addEventListener("unhandledrejection", (event) => {
    if (event.reason instanceof ApiError) notify(sentence(event.reason));
    else if (!isAbort(event.reason)) return;
    event.preventDefault();
  });
}
