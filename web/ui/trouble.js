// What the page says of calls that fail.

/** @import { Api } from "../lib/api.js" */
import { ApiError } from "../lib/api.js";
import { isAbort } from "../lib/async.js";
import { sentences, t } from "../lib/messages.js";
import { nextAction, notify, StickyNotice } from "./notices.js";

/** The latest failure that is not being retried. @type {{close: () => void, code: string} | undefined} */
let failure;

/**
 * Has the page say when it is waiting for the server, and when a call that nobody catches has failed.
 * @param {Api} api
 */
export function reportTrouble(api) {
  const waiting = new StickyNotice();
  api.trouble.listen((cause) => waiting.show(cause ? sentences(cause.message, t("trouble.retrying")) : ""));
  api.answered.listen(() => failure?.code === "unreachable" && failure.close());
  addEventListener("unhandledrejection", (event) => {
    if (event.reason instanceof ApiError) notify(event.reason.message);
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
  const options = { action: { label: t("button.try-again"), run }, sticky: true, until: until ?? nextAction() };
  failure = { ...notify(error.message, options), code: error.code };
}
