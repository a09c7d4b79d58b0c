// What the page says of calls that fail.

import { ApiError } from "./api.js";
import { isAbort } from "./async.js";
import { nextAction, notify, StickyNotice } from "./notices.js";
import { sentence } from "./words.js";

/** The latest failure that is not being retried. @type {{close: () => void, code: string} | undefined} */
let failure;

/**
 * Has the page say when it is waiting for the server, and when a call that nobody catches has failed.
 * @param {import("./api.js").Api} api
 */
export function reportTrouble(api) {
  const waiting = new StickyNotice();
  api.trouble.listen((cause) => waiting.show(cause ? `${sentence(cause)} Trying again…` : ""));
  api.answered.listen(() => failure?.code === "unreachable" && failure.close());
  addEventListener("unhandledrejection", (event) => {
    if (event.reason instanceof ApiError) notify(sentence(event.reason));
    else if (!isAbort(event.reason)) return;
    event.preventDefault();
  });
}

/**
 * Does what the user has asked for. If one of its calls fails, the page says why and offers to do it again.
 * @param {() => unknown} action
 */
export async function attempt(action) {
  try {
    await action();
  } catch (error) {
    offerRetry(error, () => attempt(action));
  }
}

/**
 * @param {unknown} error Thrown on, unless it is a call's failure.
 * @param {() => unknown} run
 * @param {AbortSignal} [until] Default: the user's next action.
 */
export function offerRetry(error, run, until) {
  if (!(error instanceof ApiError) || error.code === "no_engine") throw error;
  failure?.close();
  const options = { action: { label: "Try again", run }, sticky: true, until: until ?? nextAction() };
  failure = { ...notify(sentence(error), options), code: error.code };
}
