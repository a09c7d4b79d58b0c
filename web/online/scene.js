/** @import { App } from "../core/app.js" */
/** @import { Action, Colour, Scene } from "../core/types.js" */
/** @import { Match } from "./match.js" */
/** @import { State } from "./types.js" */
import { blankView, other } from "../core/view.js";
import { recap } from "../core/words.js";
import { gameOf, isOffered, matchInWords, offerInWords, resultInWords, situation } from "./words.js";

/**
 * @param {App} app
 * @param {Match} match
 * @returns {Scene}
 */
export function matchScene(app, match) {
  const { state } = match;
  if (!state) return { view: blankView({ size: "5x5", moves: [] }), headline: "Finding the game…", status: "" };
  const game = gameOf(state);
  return {
    ...game,
    // A game that ends by resignation or on time still has free lines.
    view: state.result ? { ...state.view, turn: "over", winner: state.result.winner } : state.view,
    playable: state.status === "playing" && state.view.turn === game.you,
    pending: match.clicks.lines,
    notes: { blue: note(match, state, "blue"), red: note(match, state, "red") },
    headline: situation(state),
    status: status(state),
    detail: matchInWords(state) || undefined,
    actions: actions(app, match, state),
  };
}

/**
 * @param {Match} match
 * @param {State} state
 * @param {Colour} colour
 */
function note(match, state, colour) {
  const { seated, present } = state[colour];
  if (!seated) return "free seat";
  const own = match.connected ? "you" : "offline";
  const who = state.you === colour ? own : match.connected && (present ? "here" : "away");
  return [match.clock.text(colour), who].filter(Boolean).join(" · ");
}

/** @param {State} state */
function status(state) {
  const game = gameOf(state);
  if (state.status === "waiting") return game.you ? "Nobody has joined yet." : "One seat is free.";
  const offer = offerInWords(state);
  if (offer) return offer === situation(state) ? resultInWords(state) || recap(game) : offer;
  if (state.status === "playing" && state.clock?.running === "nobody") return "The clocks start with the first line.";
  return recap(game) || (game.you ? `You play ${game.you}.` : "You are watching.");
}

/**
 * @param {App} app
 * @param {Match} match
 * @param {State} state
 * @returns {Action[]}
 */
function actions(app, match, state) {
  const game = gameOf(state);
  const disabled = !match.connected;
  /** @type {(label: string, type: string, more?: Partial<Action>) => Action} */
  const request = (label, type, more) => ({ label, disabled, run: () => match.request(type), ...more });
  const afterwards = state.result ? app.resultActions(game) : [];
  const link = { label: "Link", run: () => match.showLink() };

  if (state.status === "waiting") {
    return game.you
      ? [request("Cancel invitation", "cancel")]
      : [{ label: "Join", primary: true, disabled, run: () => match.join() }];
  }
  if (!game.you) return afterwards;
  if (isOffered(state, other(game.you))) {
    const yes = state.offer?.kind === "rematch" ? "Play again" : "Allow";
    return [request(yes, "accept", { primary: true }), request("No thanks", "decline"), ...afterwards];
  }
  if (state.result) {
    return [
      request("Rematch", "rematch", { primary: true, disabled: disabled || isOffered(state, game.you) }),
      ...afterwards,
    ];
  }
  return [
    request("Take back", "takeback", { disabled: !match.undo.can() }),
    { label: "Resign", disabled, run: () => match.resign() },
    link,
  ];
}
