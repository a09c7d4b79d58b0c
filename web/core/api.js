import { Listeners, sleep } from "./async.js";
import { isRefusal, isReplyTo } from "./replies.js";

/**
 * Carries one call to the Go code and hands over each reply as it comes.
 * @typedef {(name: string, body: string, onReply: (json: string) => void, signal: AbortSignal) => Promise<void>} Transport
 */

/**
 * @typedef {object} CallOptions
 * @property {AbortSignal} [signal] Cancels the call, which then rejects with an AbortError and gives no more replies.
 * @property {boolean} [patient] Keep trying unless the request itself is at fault, and have the page say so.
 */

/** A refusal by the Go code, or, with the code "unreachable", the failure to get to it. */
export class ApiError extends Error {
  /**
   * @param {string} code
   * @param {string} message
   */
  constructor(code, message) {
    super(message);
    this.code = code;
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
   * @param {string} name
   * @param {object} request
   * @param {CallOptions} [options]
   * @returns {Promise<any>}
   */
  async call(name, request, { signal, patient } = {}) {
    try {
      return await this.#once(name, request, signal);
    } catch (error) {
      if (!patient || !mayPass(error)) throw error;
      return this.#retry(name, request, signal, error);
    }
  }

  /**
   * Makes a call that replies as it goes, and resolves after the last reply.
   * @param {string} name
   * @param {object} request
   * @param {(reply: any) => void} onReply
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

  /**
   * @param {string} name
   * @param {object} request
   * @param {AbortSignal | undefined} signal
   */
  async #once(name, request, signal) {
    /** @type {unknown[]} */
    const replies = [];
    await this.stream(name, request, (reply) => replies.push(reply), { signal, patience: patienceMs.call });
    if (replies.length === 0) throw unreachable();
    return replies[0];
  }

  /**
   * @param {string} name
   * @param {object} request
   * @param {AbortSignal | undefined} signal
   * @param {ApiError} cause
   */
  async #retry(name, request, signal, cause) {
    this.#waiting++;
    try {
      for (let pause = 250; ; pause = Math.min(2 * pause, 2000)) {
        this.trouble.tell(cause);
        await sleep(pause, signal);
        try {
          return await this.#once(name, request, signal);
        } catch (error) {
          if (!mayPass(error)) throw error;
          cause = error;
        }
      }
    } finally {
      if (--this.#waiting === 0) this.trouble.tell(undefined);
    }
  }
}

/**
 * Whether the same call may yet succeed.
 * @param {unknown} error
 * @returns {error is ApiError}
 */
function mayPass(error) {
  return error instanceof ApiError && !["bad_request", "too_large", "no_engine"].includes(error.code);
}

/**
 * @param {string} call
 * @param {string} json
 */
function replyIn(call, json) {
  /** @type {unknown} */
  let reply;
  try {
    reply = JSON.parse(json);
  } catch {
    throw unreachable();
  }
  if (isRefusal(reply)) throw new ApiError(reply.error.code, reply.error.message);
  if (!isReplyTo(call, reply)) throw unreachable();
  return reply;
}

function unreachable() {
  return new ApiError("unreachable", "the server cannot be reached");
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
