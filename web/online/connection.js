/** @import { Api } from "../lib/api.js" */
/** @import { Refusal } from "../lib/wire.js" */
import { ApiError } from "../lib/api.js";
import { Work } from "../lib/async.js";

// A connection can die without a word, as when a phone sleeps. So a quiet one is asked for the state, and one that
// leaves anything unanswered is replaced.
const quietMs = 10_000;
const answerMs = 8000;
const firstPauseMs = 250;
const longestPauseMs = 2000;

/**
 * @template News
 * @typedef {object} Listener
 * @property {"friends" | "class"} place
 * @property {() => object} hello The fields of the first message.
 * @property {(news: News) => boolean} [aside] Takes a message that answers no request, and says whether it did.
 * @property {(news: News, first: boolean) => void} onNews `first` is true once for each new socket.
 * @property {(error: ApiError) => void} onError
 * @property {(cause?: ApiError) => void} onLost Called for each attempt that fails.
 */

/**
 * A socket to one match or class, which comes back by itself.
 * @template {{type: string}} Request
 * @template {{error?: Refusal}} News
 */
export class Connection {
  /** Whether the present socket has brought news. */
  live = false;
  /** @type {WebSocket | undefined} */
  #socket;
  #api;
  #listener;
  #probing = new Work();
  #pause = firstPauseMs;
  #unanswered = false;
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  #timer;

  /**
   * @param {Api} api
   * @param {Listener<News>} listener
   * @param {AbortSignal} until
   */
  constructor(api, listener, until) {
    this.#api = api;
    this.#listener = listener;
    const check = () => (this.#socket ? this.send({ type: "sync" }) : this.reopen());
    for (const type of ["online", "offline"]) addEventListener(type, check, { signal: until });
    document.addEventListener("visibilitychange", () => document.hidden || check(), { signal: until });
    until.addEventListener("abort", () => this.#drop());
    this.reopen();
  }

  /**
   * @param {Request | {type: "sync"}} request
   * @returns {boolean} False if there is no connection to send it on.
   */
  send(request) {
    if (!this.live) return false;
    this.#socket?.send(JSON.stringify(request));
    this.#expectAnswer();
    return true;
  }

  /** Firefox delays a socket by up to a minute once some have failed, so a plain call first finds the server there. */
  reopen() {
    this.#drop();
    const signal = this.#probing.restart();
    this.#expectAnswer();
    this.#api.call("friends/peek", { matches: [] }, { signal }).then(
      () => signal.aborted || this.#open(),
      (error) => signal.aborted || this.#retry(error),
    );
  }

  #open() {
    this.#drop();
    const url = new URL(`api/v1/${this.#listener.place}/socket`, location.href);
    const socket = new WebSocket(url.href.replace(/^http/, "ws"));
    socket.onopen = () => socket.send(JSON.stringify({ type: "hello", ...this.#listener.hello() }));
    socket.onmessage = ({ data }) => this.#receive(JSON.parse(data));
    socket.onclose = () => this.#retry();
    this.#socket = socket;
    this.#expectAnswer();
  }

  /** @param {News} news */
  #receive(news) {
    if (this.#listener.aside?.(news)) return;
    this.#unanswered = false;
    this.#after(quietMs, () => this.send({ type: "sync" }) || this.#retry());
    if (news.error) {
      const error = ApiError.of(news.error);
      const refusedEntry = !this.live && error.code !== "not_found";
      return refusedEntry ? this.#retry(error) : this.#listener.onError(error);
    }
    const first = !this.live;
    this.live = true;
    this.#pause = firstPauseMs;
    this.#listener.onNews(news, first);
  }

  #expectAnswer() {
    if (!this.#unanswered) this.#after(answerMs, () => this.#retry());
    this.#unanswered = true;
  }

  /** @param {ApiError} [cause] */
  #retry(cause) {
    this.#drop();
    // At random, so that a whole classroom does not come back in the same instant.
    this.#after(this.#pause * (0.5 + Math.random() / 2), () => this.reopen());
    this.#pause = Math.min(2 * this.#pause, longestPauseMs);
    this.#listener.onLost(cause);
  }

  #drop() {
    clearTimeout(this.#timer);
    this.#probing.abort();
    if (this.#socket) Object.assign(this.#socket, { onopen: null, onmessage: null, onclose: null }).close();
    this.#socket = undefined;
    this.live = this.#unanswered = false;
  }

  /**
   * @param {number} ms
   * @param {() => void} next
   */
  #after(ms, next) {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(next, ms);
  }
}
