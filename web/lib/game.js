// A game with its players, and what to call them.

/** @import { AnyColour, Colour, Details, Level, Move, Outcome, View } from "./wire.js" */
import { levels } from "./constants.js";
import { t } from "./messages.js";
import { oneOf } from "./storage.js";
import { allColours, byPlayer, coloursOf, isColour, other } from "./view.js";

/**
 * Whoever plays a side: a person with a name, a level, or "You". One who is none of these goes by colour.
 * @typedef {{name?: string, level?: Level, self?: boolean}} Player
 */

/**
 * A game as features pass it around.
 * @typedef {object} Game
 * @property {View} view
 * @property {Partial<Record<AnyColour, Player>>} [players]
 * @property {Colour} [you] The side of the person at this device, if they have just one of two.
 * @property {Record<string, Player>} [drawnBy] By line, whoever drew it, if another now has their side.
 * @property {Outcome} [awarded] The outcome of a game that ended before its last line.
 * @property {"time" | "resignation" | "teacher"} [reason] Why it did.
 * @property {Details} [details] Those of the record that it came from.
 */

/**
 * The person at this device, on one side, against somebody on the other.
 * @param {Colour} you
 * @param {Player} opponent
 */
export function versus(you, opponent) {
  return { you, players: { [you]: { self: true }, [other(you)]: opponent } };
}

/**
 * @param {AnyColour} colour
 * @param {Player} [player]
 */
export function playerName(colour, { name, level, self } = {}) {
  return name || t(level ? `level.${level}` : self ? "player.you" : `colour.${colour}`);
}

/**
 * Whether a player's name tells a stranger anything. Their colour does not, and nor does "You".
 * @param {AnyColour} colour
 * @param {Player} player
 */
export function isNamed(colour, player) {
  return !player.self && playerName(colour, player) !== playerName(colour);
}

/** @param {Partial<Pick<Game, "players" | "view">>} game */
export function namesOf({ players, view }) {
  const playing = view ? coloursOf(view.game) : allColours.filter((colour) => isColour(colour) || players?.[colour]);
  return byPlayer(playing, (colour) => playerName(colour, players?.[colour]));
}

/**
 * A player in a sentence about them. One who has typed a pronoun would read as somebody else, so goes by colour.
 * @param {Pick<Game, "players">} game
 * @param {AnyColour} colour
 */
export function called({ players }, colour, player = players?.[colour]) {
  const name = playerName(colour, player);
  return t("player.pronouns")
    .split(/[\p{P}\s]+/u)
    .includes(name.toLowerCase())
    ? playerName(colour)
    : name;
}

/**
 * Who drew a line.
 * @param {Move} move
 * @param {Game} game
 * @returns {Player}
 */
export function authorOf({ line, by }, { drawnBy, you, players }) {
  return drawnBy?.[line] ?? (by === you ? { self: true } : (players?.[by] ?? {}));
}

/**
 * Who drew each line so far, to keep when a side changes hands.
 * @param {Game} game
 */
export function authors(game) {
  return Object.fromEntries(game.view.moves.map((move) => [move.line, authorOf(move, game)]));
}

/**
 * The players for a list or a record. A side that changed hands names all who played it.
 * @param {Game} game
 * @returns {Record<AnyColour, Player>}
 */
export function credits(game) {
  return byPlayer(coloursOf(game.view.game), (colour) => {
    const own = game.view.moves.filter(({ by }) => by === colour && by !== game.you);
    const named = own.map((move) => authorOf(move, game)).filter((player) => isNamed(colour, player));
    const names = new Set(named.map((player) => playerName(colour, player)));
    return names.size > 1 ? { name: [...names].join(" / ") } : (named[0] ?? game.players?.[colour] ?? {});
  });
}

/**
 * Makes a sound player of whatever was stored. Earlier versions stored the name that they showed, in English.
 * @param {any} data
 * @returns {Player}
 */
export function cleanPlayer(data) {
  if (typeof data === "string") return data === "You" ? { self: true } : { name: data };
  const name = typeof data?.name === "string" ? data.name : undefined;
  return { name, level: oneOf(data?.level, levels, undefined), self: data?.self === true || undefined };
}
