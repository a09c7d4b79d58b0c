/** @import { App } from "../core/app.js" */
/** @import { State } from "./types.js" */
import { announce, StickyNotice } from "../core/notices.js";
import { attempt } from "../core/trouble.js";
import { other } from "../core/view.js";
import { called } from "../core/words.js";
import { fetchReach, openLabel } from "./share.js";
import { gameOf, isWatching, isYourTurn, offerInWords, resultInWords, situation } from "./words.js";

/** Tells what happens in a match beside its moves: in notices, to screen readers and in the tab's title. */
export class News {
  #app;
  #until;
  #title = document.title;
  #notice = new StickyNotice();

  /**
   * @param {App} app
   * @param {AbortSignal} until
   */
  constructor(app, until) {
    this.#app = app;
    this.#until = until;
    until.addEventListener("abort", () => {
      this.#notice.show("");
      document.title = this.#title;
    });
  }

  /**
   * Shows why the match is out of reach, until it is back.
   * @param {string} text
   */
  trouble(text) {
    this.#notice.show(text);
  }

  /**
   * @param {State} state
   * @param {State | undefined} before
   * @param {boolean} reconnected
   */
  tell(state, before, reconnected) {
    this.#notice.show("");
    const { names, you } = gameOf(state);
    const topic = isWatching(state) ? `${names.blue} v ${names.red}` : isYourTurn(state) && "Your turn";
    document.title = topic ? `${topic} – ${this.#title}` : this.#title;
    for (const text of before ? changes(state, before) : [situation(state)]) if (text) announce(text);
    if (reconnected && you && state.status === "playing" && !state[other(you)].present) this.#offerToOpen();
  }

  /** A server that was opened to the network is private again after a restart. */
  async #offerToOpen() {
    const { canOpen } = await fetchReach(this.#app, this.#until);
    if (!canOpen || this.#notice.text) return;
    const action = { label: openLabel, run: () => attempt(() => this.#app.api.call("friends/open", {})) };
    this.#notice.show("Other devices cannot reach this game.", action);
  }
}

/**
 * @param {State} state
 * @param {State} before
 */
function changes(state, before) {
  const game = gameOf(state);
  const [blue, red] = [called(game, "blue"), called(game, "red")];
  if (before.status === "waiting" || before.round !== state.round) {
    return state.status === "playing" ? [`${blue} plays blue, ${red} red. ${situation(state)}`] : [];
  }
  const opponent = game.you && other(game.you);
  return [
    !before.result && state.result?.reason !== "boxes" && resultInWords(state),
    offerInWords(state) !== offerInWords(before) && offerInWords(state),
    state.view.moves.length < before.view.moves.length && `The turn was taken back. ${situation(state)}`,
    opponent &&
      state[opponent].present !== before[opponent].present &&
      `${called(game, opponent)} is ${state[opponent].present ? "back" : "away"}.`,
  ];
}
