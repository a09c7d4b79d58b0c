/** @import { Transport } from "../lib/api.js" */
/** @import { Engine } from "./load.js" */
import { ApiError } from "../lib/api.js";
import { t } from "../lib/messages.js";

// Enough for a move, an analysis and a quick call at once, and few enough for a phone's memory.
const mostBusy = 3;
const mostIdle = 2;
// A cancelled call gets this long to finish, which spares most of them the cost of a new worker.
const graceMs = 40;

/**
 * Runs calls in workers, one call to a worker. A search never yields its thread, so it cannot be told to stop:
 * cancelling one ends its worker.
 */
export class Workers {
  /** The latest last: its table is the warmest. @type {Worker[]} */
  #idle = [];
  /** @type {(() => void)[]} */
  #waiting = [];
  #busy = 0;
  #engine;

  /** @param {() => Promise<Engine>} engine */
  constructor(engine) {
    this.#engine = engine;
  }

  /** @type {Transport} */
  transport = (name, body, onReply, signal) =>
    new Promise((resolve, reject) => {
      const abort = () => reject(signal.reason);
      signal.addEventListener("abort", abort);
      this.#run({ name, body }, onReply, signal)
        .then(resolve, reject)
        .finally(() => signal.removeEventListener("abort", abort));
    });

  /**
   * @param {{name: string, body: string}} call
   * @param {(json: string) => void} onReply
   * @param {AbortSignal} signal
   */
  async #run(call, onReply, signal) {
    const engine = await this.#engine();
    if (this.#busy < mostBusy) this.#busy++;
    else await new Promise((resolve) => this.#waiting.push(() => resolve(undefined)));
    try {
      signal.throwIfAborted();
      const worker = this.#idle.pop() ?? spawn(engine);
      const { sound, failure } = await converse(worker, call, onReply, signal);
      if (sound && this.#idle.length < mostIdle) this.#idle.push(worker);
      else worker.terminate();
      if (failure) throw failure;
    } finally {
      const next = this.#waiting.shift();
      if (next) next();
      else this.#busy--;
    }
  }
}

/** @param {Engine} engine */
function spawn({ script, module }) {
  const worker = new Worker(script);
  worker.postMessage(module);
  return worker;
}

/**
 * Has a worker answer one call, and says whether it is fit for another.
 * @param {Worker} worker
 * @param {{name: string, body: string}} call
 * @param {(json: string) => void} onReply
 * @param {AbortSignal} signal
 * @returns {Promise<{sound: boolean, failure: unknown}>}
 */
function converse(worker, call, onReply, signal) {
  return new Promise((resolve) => {
    /** @type {unknown} */
    let failure;
    /** @param {boolean} sound */
    const end = (sound) => {
      signal.removeEventListener("abort", giveUp);
      resolve({ sound, failure });
    };
    const giveUp = () => setTimeout(end, graceMs, false);
    signal.addEventListener("abort", giveUp);
    worker.onmessage = ({ data }) => {
      try {
        if (data === null) end(true);
        else if (!failure) onReply(data);
      } catch (error) {
        failure = error;
        giveUp();
      }
    };
    worker.onerror = (event) => {
      event.preventDefault();
      failure = new ApiError("internal", t("site.stopped"));
      end(false);
    };
    worker.postMessage(call);
  });
}
