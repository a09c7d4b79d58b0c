// What a mode gives the window.

/** @import { Game } from "../lib/game.js" */
/** @import { MoveTree } from "../lib/tree.js" */
/** @import { AnyColour, View } from "../lib/wire.js" */
/** @import { Marks } from "../ui/board/marks.js" */
/** @import { Action } from "../ui/dom.js" */

/**
 * All that the window shows at one moment.
 * @typedef {Game & Staging} Scene
 */

/**
 * @typedef {object} Staging
 * @property {Partial<Record<AnyColour, string>>} [captions] Small text under a name, such as a clock.
 * @property {boolean} [playable] Whether a free line may be clicked now.
 * @property {boolean} [thinking] Whether the computer is choosing its line.
 * @property {string[]} [pending] Lines clicked and not yet confirmed.
 * @property {Marks} [marks]
 * @property {string[]} [recent] The lines that are striped as the latest. Default: the opponent's last turn.
 * @property {string} [headline] Default: whose turn it is, "move again", or the result.
 * @property {string} [status] Default: the opponent's last turn.
 * @property {string} [detail] The right-hand cell of the status bar. Default: the size.
 * @property {Action[]} [actions] Buttons under the headline.
 */

/**
 * Whatever has the board: the solo game, or something that has taken over from it.
 * @typedef {object} Mode
 * @property {string} name For style sheets, which find it in the body's `data-mode`.
 * @property {string} title Shown in the tool bar beside the way back.
 * @property {string} [exit] The label of the way back. Default: "Back to my game".
 * @property {() => void} [onExit] Called when that way back is taken, and not when anything else ends the mode.
 * @property {Action} [comeBack] The way back from the modes that follow this one, in place of that to the solo game.
 * @property {() => Scene} scene Called on every render.
 * @property {() => Game | undefined} [whole] The game as it really is, where the scene shows something else.
 * @property {() => unknown} [share] Offers a link to the mode itself, in place of one to the game on the board.
 * @property {string} [route] The address after "#" while the mode lasts.
 * @property {(line: string) => void} [onLine]
 * @property {(box: string) => void} [onBox]
 * @property {{at: number, goTo: (n: number) => void, sideways?: (by: 1 | -1) => boolean}} [cursor] Has the arrow keys,
 *   Home and End step through a game, and up and down between its variations.
 * @property {(view: View) => void} [keep] Keeps a game that carries on from the board's position, as a variation.
 * @property {boolean} [editing] Drawn lines can be clicked too, and no click needs confirming.
 * @property {boolean} [coordinates] The mode names lines, so the board shows its coordinates whatever the option says.
 * @property {boolean} [live] The game is played here, and not just looked at: the coach may speak when it ends.
 * @property {() => boolean} [unaided] True while the coach must stay off.
 * @property {{can: () => boolean, run: () => void}} [undo]
 * @property {{can: () => boolean, run: () => void}} [redo]
 */

/** @typedef {Pick<Mode, "scene" | "cursor">} Preview What the board shows for a while in a mode's place. */

/** @typedef {Mode & {pause: () => void, resume: () => void}} Home The mode that all others return to. */

/**
 * What the study board gives a review.
 * @typedef {object} StudyBoard
 * @property {MoveTree} tree
 * @property {Game} game Its main line.
 * @property {(lines: string[]) => void} visit Takes the reader to the position after some moves.
 * @property {(view: View) => boolean} play Adds a game's moves and goes to its end, unless the tree is full.
 * @property {() => void} moved Has the window and the address follow the cursor.
 */

/**
 * @typedef {object} ReviewPlace
 * @property {boolean} [all] Every move is listed, and not just your worst.
 * @property {number} [at] The index of the move that is shown. Without it, the review chooses.
 */

/**
 * What a review gives the study board.
 * @typedef {object} Review
 * @property {string} title
 * @property {Game} game The main line that it is of.
 * @property {ReviewPlace} place
 * @property {boolean} brief It keeps to the reader's own worst mistakes.
 * @property {(scene: Scene) => Scene} scene Adds its marks, words and buttons to the position at the cursor.
 * @property {() => HTMLElement} draw Brings its panel up to date.
 * @property {(number: number) => boolean} isMistake Whether a move of the main line is proved to be one.
 * @property {() => void} stepped Hears that the reader has moved the cursor.
 * @property {() => void} stop
 * @property {Pick<Mode, "scene" | "onLine" | "undo">} [retry] A game against the computer, which has the board meanwhile.
 */

export {};
