/** @import { Calls, Refusal } from "./wire.js" */
import { Listeners, sleep } from "./async.js";
import { replyFields } from "./constants.js";
import { saySentence, t } from "./messages.js";
import { isView } from "./view.js";

/**
 * Carries one call to the Go code and hands over each reply as it comes.
 * @typedef {(name: string, body: string, onReply: (json: string) => void, signal: AbortSignal) => Promise<void>} Transport
 */

/**
 * @typedef {object} CallOptions
 * @property {AbortSignal} [signal] Cancels the call, which then rejects with an AbortError and gives no more replies.
 * @property {boolean} [patient] Keep trying unless the request itself is at fault, and have the page say so.
 */

/** @typedef {keyof Calls} Call */

/**
 * A value with no field, at any depth, that a type lacks. The server refuses those, and tsc alone sees them only in
 * plain literals.
 * @template Value, Type
 * @typedef {Value extends (infer Item)[] ? Only<Item, NonNullable<Type>[number & keyof NonNullable<Type>]>[] : Value extends object ? {[Key in keyof Value]: Key extends keyof NonNullable<Type> ? Only<Value[Key], NonNullable<Type>[Key]> : never} : Value} Only
 */

/** A refusal by the Go code, or, with the code "unreachable", the failure to get to it. Its message is a sentence. */
export class ApiError extends Error {
  /**
   * @param {Refusal["code"] | "unreachable" | "no_engine"} code
   * @param {string} message
   */
  constructor(code, message) {
    super(message);
    this.code = code;
  }

  /** @param {Refusal} refusal */
  static of({ code, message, says = { kind: "verbatim", args: { text: message } } }) {
    return new ApiError(code, saySentence(says));
  }
}

// After so long a silence the connection has died without saying so. An analysis may think for 20 s between replies.
const patienceMs = { call: 20_000, stream: 40_000 };

/** The page's one way to the rules and the engines. */
export class Api {
  /** Tells why a patient call is waiting, and then undefined once none is. @type {Listeners<ApiError | undefined>} */
  trouble = new Listeners();
  /** Tells of each call that has succeeded. */
  answered = new Listeners();
  #transport;
  #waiting = 0;

  /** @param {Transport} [transport] Default: HTTP. */
  constructor(transport = overHttp) {
    this.#transport = transport;
    /** False on the static site. */
    this.hasServer = transport === overHttp;
  }

  /**
   * Makes a call that has one reply.
   * @template {Call} Name
   * @template {Calls[Name]["request"]} Request
   * @param {Name} name
   * @param {Request & Only<Request, Calls[Name]["request"]>} request
   * @param {CallOptions} [options]
   * @returns {Promise<Calls[Name]["reply"]>}
   */
  async call(name, request, { signal, patient } = {}) {
    let waiting = false;
    try {
      for (let pause = 250; ; pause = Math.min(2 * pause, 2000)) {
        /** @type {Calls[Name]["reply"][]} */
        const replies = [];
        try {
          await this.stream(name, request, (reply) => replies.push(reply), { signal, patience: patienceMs.call });
          if (replies.length === 0) throw unreachable();
          return replies[0];
        } catch (error) {
          if (!patient || !mayPass(error)) throw error;
          if (!waiting) this.#waiting++;
          waiting = true;
          this.trouble.tell(error);
        }
        await sleep(pause, signal);
      }
    } finally {
      if (waiting && --this.#waiting === 0) this.trouble.tell(undefined);
    }
  }

  /**
   * Makes a call that replies as it goes, and resolves after the last reply.
   * @template {Call} Name
   * @param {Name} name
   * @param {Calls[Name]["request"]} request
   * @param {(reply: Calls[Name]["reply"]) => void} onReply
   * @param {{signal?: AbortSignal, patience?: number}} [options]
   */
  async stream(name, request, onReply, { signal, patience = patienceMs.stream } = {}) {
    signal?.throwIfAborted();
    const attempt = new AbortController();
    const abort = () => attempt.abort(signal?.reason);
    const wait = () => (this.hasServer ? setTimeout(() => attempt.abort(unreachable()), patience) : undefined);
    let timer = wait();
    /** @param {string} json */
    const deliver = (json) => {
      attempt.signal.throwIfAborted();
      clearTimeout(timer);
      timer = wait();
      onReply(replyIn(name, json));
    };
    signal?.addEventListener("abort", abort);
    try {
      await this.#transport(name, JSON.stringify(request), deliver, attempt.signal);
      attempt.signal.throwIfAborted();
      this.answered.tell();
    } finally {
      clearTimeout(timer);
      signal?.removeEventListener("abort", abort);
    }
  }
}

/**
 * Whether the same call may yet succeed.
 * @param {unknown} error
 * @returns {error is ApiError}
 */
function mayPass(error) {
  return error instanceof ApiError && !["bad_request", "too_large", "no_engine", "bot_failed"].includes(error.code);
}

/**
 * Tells the Go code's reply from the JSON of a proxy or a portal that answers in the server's place.
 * @param {Call} call
 * @param {string} json
 */
function replyIn(call, json) {
  let reply;
  try {
    reply = JSON.parse(json);
  } catch {
    throw unreachable();
  }
  if (isRefusal(reply)) throw ApiError.of(reply.error);
  const whole = reply instanceof Object && replyFields[call].every((field) => field in reply);
  const view = call === "position" ? reply : reply?.view;
  if (!whole || (view !== undefined && !isView(view))) throw unreachable();
  return reply;
}

/**
 * @param {any} reply
 * @returns {reply is {error: Refusal}}
 */
function isRefusal(reply) {
  return typeof reply?.error?.code === "string" && typeof reply.error.message === "string";
}

export function unreachable() {
  return new ApiError("unreachable", t("trouble.unreachable"));
}

/** @type {Transport} */
async function overHttp(name, body, onReply, signal) {
  /** @returns {never} */
  const lost = () => {
    throw signal.aborted ? signal.reason : unreachable();
  };
  const headers = { "Content-Type": "application/json" };
  const response = await fetch(`api/v1/${name}`, { method: "POST", headers, body, signal }).catch(lost);
  if (!response.ok) {
    const failure = await response.json().catch(lost);
    const fromProxy = [502, 504].includes(response.status) || !isRefusal(failure);
    return fromProxy ? lost() : onReply(JSON.stringify(failure));
  }
  if (!response.body) return lost();
  const reader = response.body.pipeThrough(new TextDecoderStream()).getReader();
  let rest = "";
  for (;;) {
    const { done, value } = await reader.read().catch(lost);
    const lines = (rest + (value ?? "\n")).split("\n");
    rest = lines.pop() ?? "";
    for (const line of lines) if (line) onReply(line);
    if (done) return;
  }
}
