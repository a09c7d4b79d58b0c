/** @import { ClientMessage, Colour, State } from "../lib/wire.js" */
/** @import { Scene } from "../shell/types.js" */
/** @import { Action } from "../ui/dom.js" */
/** @import { MatchNeeds } from "./index.js" */
/** @import { MatchMode } from "./match.js" */
import { t } from "../lib/messages.js";
import { blankView, byColour, other } from "../lib/view.js";
import { recap } from "../lib/words.js";
import { gameOf, resultInWords, seatInWords, shownView } from "../online/words.js";
import { isOffered, matchInWords, offerInWords, situation } from "./words.js";

/**
 * @param {MatchMode} match
 * @param {MatchNeeds} needs
 * @returns {Scene}
 */
export function matchScene(match, { resultActions, modes }) {
  const { state } = match;
  if (!state) return { view: blankView(), headline: t("friends.finding"), status: "" };
  const game = gameOf(state);
  return {
    ...game,
    view: shownView(state),
    playable: state.status === "playing" && state.view.turn === game.you,
    pending: match.moves.clicks.lines,
    captions: byColour((colour) => note(match, state, colour)),
    headline: situation(state),
    status: status(state, modes.coordinates),
    detail: matchInWords(state) || undefined,
    actions: actions(match, state, state.result ? resultActions(game) : []),
  };
}

/**
 * @param {MatchMode} match
 * @param {State} state
 * @param {Colour} colour
 */
function note(match, state, colour) {
  const { seated, present } = state[colour];
  if (!seated) return t("friends.seat.free");
  return seatInWords({
    clock: match.clock.text(colour),
    own: state.you === colour,
    present,
    connected: match.connected,
  });
}

/**
 * @param {State} state
 * @param {boolean} coordinates
 */
function status(state, coordinates) {
  const game = gameOf(state);
  if (state.status === "waiting") return t(game.you ? "friends.status.nobody" : "friends.status.free");
  const offer = offerInWords(state);
  if (offer) return offer === situation(state) ? resultInWords(state) || recap(game, coordinates) : offer;
  if (state.status === "playing" && state.clock?.running === "nobody") return t("friends.status.clocks");
  return recap(game, coordinates) || (game.you ? t(`friends.you-play.${game.you}`) : t("friends.status.watching"));
}

/**
 * @param {MatchMode} match
 * @param {State} state
 * @param {Action[]} afterwards
 * @returns {Action[]}
 */
function actions(match, state, afterwards) {
  const game = gameOf(state);
  const disabled = !match.connected;
  /** @type {(label: string, type: ClientMessage["type"], more?: Partial<Action>) => Action} */
  const request = (label, type, more) => ({ label, disabled, run: () => match.request(type), ...more });
  const link = { label: t("friends.link"), run: () => match.showLink() };

  if (state.status === "waiting") {
    return game.you
      ? [request(t("friends.cancel"), "cancel")]
      : [{ label: t("friends.join"), primary: true, disabled, run: () => match.join() }];
  }
  if (!game.you) return afterwards;
  if (isOffered(state, other(game.you))) {
    const yes = t(state.offer?.kind === "rematch" ? "friends.accept.rematch" : "friends.accept.takeback");
    return [request(yes, "accept", { primary: true }), request(t("friends.decline"), "decline"), ...afterwards];
  }
  if (state.result) {
    return [
      request(t("button.rematch"), "rematch", { primary: true, disabled: disabled || isOffered(state, game.you) }),
      ...afterwards,
    ];
  }
  return [
    request(t("friends.take-back"), "takeback", { disabled: !match.undo.can() }),
    { label: t("friends.resign"), disabled, run: () => match.resign() },
    link,
  ];
}
