// What there is to say of any game.

/** @import { Game } from "./game.js" */
/** @import { Size } from "./lattice.js" */
/** @import { MoveTree } from "./tree.js" */
/** @import { AnyColour, Move, Score } from "./wire.js" */
import { authorOf, called, namesOf } from "./game.js";
import { allOf, listOf, say, sentences, t } from "./messages.js";
import { coloursIn, isForTwo, lastTurn, other, ranking } from "./view.js";

/**
 * Whose turn it is, or the result.
 * @param {Game} game
 */
export function headline(game) {
  const { view, you } = game;
  if (view.turn === "over") return result(game);
  const again = view.moves.at(-1)?.by === view.turn;
  const name = called(game, view.turn);
  if (view.turn === you) return t(again ? "turn.you.again" : "turn.you");
  if (again) return t(you ? "turn.opponent.again" : "turn.again", { name });
  return t("turn.next", { name });
}

/** @param {Game} game */
function result(game) {
  const { winner, score } = game.view;
  if (!isForTwo(game.view.game)) {
    const first = ranking(score).filter(({ place }) => place === 1);
    const [names, count] = [first.map(({ colour }) => called(game, colour)), first[0].boxes];
    return winner === "tie"
      ? t("result.shared", { names: allOf(names), count })
      : t("result.first", { name: names[0], count });
  }
  if (!winner || winner === "tie") return t("result.tie", { score: `${score.blue}–${score.red}` });
  const args = { name: called(game, winner), score: `${score[winner]}–${score[other(winner)]}` };
  return t(winner === game.you ? "result.you" : "result.win", args);
}

/** @param {{place: number, shared: boolean}} rank */
export function placeInWords({ place, shared }) {
  return say({ kind: shared ? `place.shared.${place}` : `place.${place}` });
}

/**
 * Everybody's boxes, and at the end of a game for three or four their places.
 * @param {Game} game
 */
export function scoreInWords(game) {
  const [{ view }, names] = [game, namesOf(game)];
  if (isForTwo(view.game)) return t("turn.score", { ...names, blueScore: view.score.blue, redScore: view.score.red });
  const each = ranking(view.score).map((rank) => {
    const args = { name: names[rank.colour], count: rank.boxes };
    return view.turn === "over" ? t("score.placed", { ...args, place: placeInWords(rank) }) : t("score.so-far", args);
  });
  return sentences(...each);
}

/**
 * Who plays whom, as a title.
 * @param {Record<AnyColour, string>} names
 * @param {Score} score
 */
export function playersInWords(names, score) {
  const playing = coloursIn(score);
  return playing.length === 2 ? t("players", names) : listOf(playing.map((colour) => names[colour]));
}

/**
 * The result of a game that ended before its last line, if it did.
 * @param {Omit<Game, "view">} game
 */
export function earlyResult(game) {
  const { awarded, reason = "awarded", you } = game;
  if (!awarded) return undefined;
  if (awarded === "tie") return t("result.early.tie");
  return t(`result.early.${awarded === you ? "you" : "win"}.${reason}`, { name: called(game, awarded) });
}

/**
 * The name of whoever drew a line.
 * @param {Move} move
 * @param {Game} game
 */
export function authorName(move, game) {
  const author = authorOf(move, game);
  return author.self ? t("player.you") : called(game, move.by, author);
}

/**
 * Tells what was done with some lines in a row.
 * @param {Move[]} moves
 * @param {Game} game
 * @param {boolean} named Whether the reader can find a line by its name.
 * @returns {string}
 */
export function deeds(moves, game, named) {
  const name = authorName(moves[0], game);
  const next = moves.findIndex((move) => move.by !== moves[0].by || authorName(move, game) !== name);
  if (next > 0) return sentences(deeds(moves.slice(0, next), game, named), deeds(moves.slice(next), game, named));
  const count = moves.flatMap((move) => move.boxes).length;
  const who = authorOf(moves[0], game).self ? "you" : "other";
  if (!named) return t(`deeds.${who}.${count ? "boxes" : "line"}`, { name, count });
  const lines = moves.length > 4 ? t("count.lines", { count: moves.length }) : listOf(moves.map((move) => move.line));
  return t(`deeds.${who}.${count ? "took" : "drew"}`, { name, lines, count });
}

/**
 * The others' last turns, or nothing.
 * @param {Game} game
 * @param {boolean} named
 */
export function recap(game, named) {
  const moves = lastTurn(game.view, game.you);
  return moves.length > 0 ? deeds(moves, game, named) : "";
}

/** @param {MoveTree} tree */
export function cursorInWords({ at, end, depth }) {
  if (at === 0) return t("moves.place.start");
  return t(depth > 0 ? "moves.place.variation" : "moves.place", { number: at, total: end.moves.length });
}

/** @param {Size} size */
export function sizeInWords({ cols, rows }) {
  return t("board.size", { boxes: `${cols}×${rows}`, dots: `${cols + 1}×${rows + 1}` });
}

/** The date here, as in "2026-03-14". */
export function today() {
  const now = new Date();
  return new Date(now.getTime() - 60_000 * now.getTimezoneOffset()).toISOString().slice(0, 10);
}
