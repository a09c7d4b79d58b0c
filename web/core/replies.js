// Tells the Go code's replies from the JSON of a proxy or a portal that answers in the server's place.

import { isView } from "./view.js";

const withView = ["move", "read", "attempt", "puzzle"];

/** A field that each of the other calls' replies has. @type {Record<string, string | undefined>} */
const fields = {
  write: "text",
  structure: "links",
  hint: "line",
  judge: "line",
  lessons: "lessons",
  puzzles: "puzzles",
  clue: "lines",
  "friends/invite": "id",
  "friends/peek": "states",
  "friends/qr": "rows",
};

/**
 * @param {string} call
 * @param {any} reply
 */
export function isReplyTo(call, reply) {
  if (call === "position") return isView(reply);
  if (withView.includes(call)) return isView(reply?.view);
  const field = fields[call];
  return reply instanceof Object && (field === undefined || field in reply);
}

/**
 * @param {any} reply
 * @returns {reply is {error: {code: string, message: string}}}
 */
export function isRefusal(reply) {
  return typeof reply?.error?.code === "string" && typeof reply.error.message === "string";
}
