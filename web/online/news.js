/** @import { App } from "../core/app.js" */
/** @import { Match } from "./match.js" */
/** @import { State } from "./types.js" */
import { announce, notify } from "../core/notices.js";
import { other } from "../core/view.js";
import { fetchReach, openLabel } from "./share.js";
import { gameOf, isWatching, offerInWords, resultInWords, situation } from "./words.js";

/** Tells what happens in a match beside its moves: in notices, to screen readers and in the tab's title. */
export class News {
  #app;
  #until;
  #title = document.title;
  /** @type {{close: () => void, explained: boolean} | undefined} */
  #notice;

  /**
   * @param {App} app
   * @param {Match} match
   * @param {AbortSignal} until
   */
  constructor(app, match, until) {
    this.#app = app;
    this.#until = until;
    until.addEventListener("abort", () => {
      this.#clear();
      document.title = this.#title;
      if (match.state && match.state.you !== "nobody" && app.mode.name !== match.name) offerReturn(app, match);
    });
  }

  /**
   * Shows why the match is out of reach, until it is back.
   * @param {string} text
   * @param {boolean} [explained] The server has given this reason, so it stands over a mere loss of connection.
   */
  trouble(text, explained = false) {
    if (this.#notice?.explained || (this.#notice && !explained)) return;
    this.#clear();
    this.#notice = { ...notify(text, { sticky: true }), explained };
  }

  /**
   * @param {State} state
   * @param {State | undefined} before
   * @param {boolean} reconnected
   */
  tell(state, before, reconnected) {
    this.#clear();
    const { names, you } = gameOf(state);
    const yourTurn = state.status === "playing" && state.view.turn === you;
    const topic = isWatching(state) ? `${names.blue} v ${names.red}` : yourTurn && "Your turn";
    document.title = topic ? `${topic} – ${this.#title}` : this.#title;
    for (const text of before ? changes(state, before) : [situation(state)]) if (text) announce(text);
    if (reconnected && you && state.status === "playing" && !state[other(you)].present) this.#offerToOpen();
  }

  #clear() {
    this.#notice?.close();
    this.#notice = undefined;
  }

  /** A server that was opened to the network is private again after a restart. */
  async #offerToOpen() {
    const { canOpen } = await fetchReach(this.#app, this.#until);
    if (!canOpen || this.#notice) return;
    const action = { label: openLabel, run: () => this.#app.api.call("friends/open", {}) };
    this.#notice = { ...notify("Other devices cannot reach this game.", { action, sticky: true }), explained: false };
  }
}

/**
 * @param {State} state
 * @param {State} before
 */
function changes(state, before) {
  const { names, you } = gameOf(state);
  if (before.status === "waiting" || before.round !== state.round) {
    return state.status === "playing" ? [`${names.blue} plays blue, ${names.red} red. ${situation(state)}`] : [];
  }
  const opponent = you && other(you);
  return [
    !before.result && state.result?.reason !== "boxes" && resultInWords(state),
    offerInWords(state) !== offerInWords(before) && offerInWords(state),
    state.view.moves.length < before.view.moves.length && `The turn was taken back. ${situation(state)}`,
    opponent &&
      state[opponent].present !== before[opponent].present &&
      `${names[opponent]} is ${state[opponent].present ? "back" : "away"}.`,
  ];
}

/**
 * @param {App} app
 * @param {Match} match
 */
function offerReturn(app, { route, state }) {
  if (state?.result && app.mode === app.solo) return; // whereas a review may be followed by a rematch
  const running = state?.clock && !state.result ? " Its clock does not stop." : "";
  const action = { label: "Return", run: () => location.assign(`#${route}`) };
  notify(`That game is kept under Game > Games with friends.${running}`, { action });
}
