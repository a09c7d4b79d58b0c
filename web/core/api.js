import { Listeners, sleep } from "./async.js";

/**
 * Carries one call to the Go code and hands over each reply as it comes.
 * @typedef {(name: string, body: string, onReply: (json: string) => void, signal: AbortSignal) => Promise<void>} Transport
 */

/**
 * @typedef {object} CallOptions
 * @property {AbortSignal} [signal] Cancels the call, which then rejects with an AbortError and gives no more replies.
 * @property {boolean} [patient] Keep trying while the server is unreachable or busy, and have the page say so.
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

// No single reply takes this long: the connection has died without saying so.
const patienceMs = 20_000;

/** The page's one way to the rules and the engines. */
export class Api {
  /** Tells why a patient call is waiting, and then undefined once none is. @type {Listeners<ApiError | undefined>} */
  trouble = new Listeners();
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
      return await this.#once(name, request, signal, patient && this.hasServer);
    } catch (error) {
      if (!patient || !isPassing(error)) throw error;
      return this.#retry(name, request, signal, error);
    }
  }

  /**
   * Makes a call that replies as it goes, and resolves after the last reply.
   * @param {string} name
   * @param {object} request
   * @param {(reply: any) => void} onReply
   * @param {{signal?: AbortSignal}} [options]
   */
  async stream(name, request, onReply, { signal = new AbortController().signal } = {}) {
    /** @param {string} json */
    const deliver = (json) => {
      signal.throwIfAborted();
      const reply = JSON.parse(json);
      if (reply?.error?.code) throw new ApiError(reply.error.code, reply.error.message);
      onReply(reply);
    };
    signal.throwIfAborted();
    await this.#transport(name, JSON.stringify(request), deliver, signal);
    signal.throwIfAborted();
  }

  /**
   * @param {string} name
   * @param {object} request
   * @param {AbortSignal | undefined} signal
   * @param {boolean | undefined} timed
   */
  async #once(name, request, signal, timed) {
    signal?.throwIfAborted();
    const attempt = new AbortController();
    const abort = () => attempt.abort(signal?.reason);
    const timer = timed ? setTimeout(() => attempt.abort(unreachable()), patienceMs) : undefined;
    signal?.addEventListener("abort", abort);
    try {
      /** @type {unknown[]} */
      const replies = [];
      await this.stream(name, request, (reply) => replies.push(reply), { signal: attempt.signal });
      if (replies.length === 0) throw unreachable();
      return replies[0];
    } finally {
      clearTimeout(timer);
      signal?.removeEventListener("abort", abort);
    }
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
          return await this.#once(name, request, signal, this.hasServer);
        } catch (error) {
          if (!isPassing(error)) throw error;
          cause = error;
        }
      }
    } finally {
      if (--this.#waiting === 0) this.trouble.tell(undefined);
    }
  }
}

/**
 * @param {unknown} error
 * @returns {error is ApiError}
 */
function isPassing(error) {
  return error instanceof ApiError && ["unreachable", "busy", "too_many"].includes(error.code);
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
  // Anything but JSON is a proxy or a portal answering in the server's place.
  if (!response.body || !response.headers.get("Content-Type")?.includes("json")) return lost();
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
