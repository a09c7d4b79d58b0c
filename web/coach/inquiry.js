/** @import { App } from "../core/app.js" */
/** @import { Spec } from "../core/types.js" */
import { ApiError } from "../core/api.js";
import { isAbort, sleep, Work } from "../core/async.js";
import { sentence } from "../core/words.js";

/**
 * One question about a game, and the replies so far. The page is drawn again at each. If it fails, it is asked
 * again on request, or as soon as another call shows that the engine answers.
 * @template Reply
 */
export class Inquiry {
  /** @type {Reply[]} */
  replies = [];
  busy = true;
  /** Why it failed, if it did. */
  problem = "";
  #work = new Work();
  #question;
  #listeners;
  #app;

  /**
   * @param {App} app
   * @param {string} call
   * @param {Spec} game
   * @param {{afterMs?: number, onReply?: (reply: Reply) => void, onRetract?: () => void}} [options]
   */
  constructor(app, call, game, { afterMs = 0, ...listeners } = {}) {
    this.#app = app;
    this.#question = { call, game };
    this.#listeners = listeners;
    this.#ask(afterMs);
  }

  cancel() {
    this.#work.abort();
  }

  /** Does nothing unless it has failed. */
  askAgain() {
    if (!this.problem) return;
    this.#work.restart();
    [this.replies, this.busy, this.problem] = [[], true, ""];
    this.#ask(0);
    this.#app.render();
  }

  /** @param {number} afterMs */
  async #ask(afterMs) {
    const [app, { call, game }, { signal }] = [this.#app, this.#question, this.#work];
    /** @param {Reply} reply */
    const hear = (reply) => {
      this.replies.push(reply);
      this.#listeners.onReply?.(reply);
      app.render();
    };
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
    this.#app.api.answered.listen(() => this.askAgain(), this.#work.signal);
    if (error.code !== "internal") return;
    // After a fault in the program, what the call has said so far is not proved.
    this.replies = [];
    this.#listeners.onRetract?.();
  }
}
