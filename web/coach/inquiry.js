/** @import { App } from "../core/app.js" */
/** @import { Spec } from "../core/types.js" */
import { ApiError } from "../core/api.js";
import { isAbort, sleep } from "../core/async.js";
import { sentence } from "../core/words.js";

/**
 * One question about a game, and the replies so far. The page is drawn again at each.
 * @template Reply
 */
export class Inquiry {
  /** @type {Reply[]} */
  replies = [];
  busy = true;
  /** Why it failed, if it did. */
  problem = "";
  #work = new AbortController();
  #onRetract;

  /**
   * @param {App} app
   * @param {string} call
   * @param {Spec} game
   * @param {{afterMs?: number, onReply?: (reply: Reply) => void, onRetract?: () => void}} [options]
   */
  constructor(app, call, game, { afterMs = 0, onReply, onRetract } = {}) {
    this.#onRetract = onRetract;
    this.#ask(app, call, game, afterMs, (reply) => {
      this.replies.push(reply);
      onReply?.(reply);
      app.render();
    });
  }

  cancel() {
    this.#work.abort();
  }

  /**
   * @param {App} app
   * @param {string} call
   * @param {Spec} game
   * @param {number} afterMs
   * @param {(reply: Reply) => void} hear
   */
  async #ask(app, call, game, afterMs, hear) {
    const { signal } = this.#work;
    try {
      if (afterMs > 0) await sleep(afterMs, signal);
      await app.api.stream(call, { game }, hear, { signal });
      if (this.replies.length === 0) this.problem = "No answer came.";
    } catch (error) {
      if (error instanceof ApiError) this.#fail(error);
      else if (!isAbort(error)) throw error;
    } finally {
      this.busy = false;
      if (!signal.aborted) app.render();
    }
  }

  /** @param {ApiError} error */
  #fail(error) {
    this.problem = sentence(error);
    if (error.code !== "internal") return;
    // After a fault in the program, what the call has said so far is not proved.
    this.replies = [];
    this.#onRetract?.();
  }
}
