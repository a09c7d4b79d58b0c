// The shapes that the parts of the page hand to each other.

/** @typedef {"blue" | "red"} Colour */
/** @typedef {"easy" | "hard" | "expert" | "master"} Level */

/**
 * A game in words: its set-up and its lines.
 * @typedef {object} Spec
 * @property {string} size
 * @property {string} [start]
 * @property {string[]} [drawn]
 * @property {string[]} [blue]
 * @property {string[]} [red]
 * @property {Colour} [turn]
 * @property {string[]} moves
 */

/** @typedef {{line: string, by: Colour, boxes: string[]}} Move */

/**
 * A game with all that the rules derive from it, as the `position` call gives it.
 * @typedef {object} View
 * @property {Spec} game
 * @property {number} cols
 * @property {number} rows
 * @property {string[]} preset
 * @property {Record<string, Colour | "nobody">} presetBoxes
 * @property {Move[]} moves
 * @property {Colour | "over"} turn
 * @property {Record<Colour, number>} score
 * @property {Colour | "tie"} [winner]
 */

/**
 * A game as features pass it around.
 * @typedef {object} Game
 * @property {View} view
 * @property {Record<Colour, string>} names
 * @property {Colour} [you] The side of the person at this device, if they have just one.
 * @property {Record<string, string>} [drawnBy] By line, the name of whoever drew it, if another now has their side.
 * @property {Colour | "tie"} [awarded] The result of a game that ended before its last line.
 * @property {"time" | "resignation"} [reason] Why it did.
 * @property {Details} [details] Those of the record that it came from.
 */

/**
 * What a record holds beside the game, as the `read` and `write` calls carry it.
 * @typedef {object} Details
 * @property {string} [blue]
 * @property {string} [red]
 * @property {string} [event]
 * @property {string} [date]
 * @property {Colour | "tie"} [awarded]
 * @property {{name: string, value: string}[]} [other]
 * @property {Record<number, string>} [comments] By how many moves stand before them.
 */

/** @typedef {"good" | "bad" | "warn" | "info" | "hint" | "plain"} Tone */

/**
 * @typedef {object} Label
 * @property {string} text A few characters.
 * @property {Tone} [tone]
 * @property {boolean} [estimate] Not proved: drawn dashed and in italics.
 * @property {string} [spoken] What a screen reader says in place of the text.
 */

/**
 * A band along a chain or round a loop.
 * @typedef {object} Band
 * @property {string[]} path Its boxes in order, with the line at either end if it should reach them.
 * @property {boolean} [closed]
 * @property {Tone} [tone]
 */

/**
 * What is drawn over a position. Keys are names of lines and boxes.
 * @typedef {object} Marks
 * @property {Record<string, Tone>} [lines]
 * @property {Record<string, Tone>} [boxes]
 * @property {Record<string, Label>} [labels]
 * @property {Band[]} [bands]
 */

/**
 * A button.
 * @typedef {object} Action
 * @property {string} label
 * @property {() => unknown} run
 * @property {boolean} [primary]
 * @property {boolean} [disabled]
 */

/**
 * All that the window shows at one moment.
 * @typedef {object} Scene
 * @property {View} view
 * @property {Record<Colour, string>} [names] Default: Blue and Red.
 * @property {Game["drawnBy"]} [drawnBy]
 * @property {Colour} [you]
 * @property {Partial<Record<Colour, string>>} [notes] Small text under a name, such as a clock.
 * @property {boolean} [playable] Whether a free line may be clicked now.
 * @property {string[]} [pending] Lines clicked and not yet confirmed.
 * @property {Marks} [marks]
 * @property {string[]} [recent] The lines that glow. Default: the opponent's last turn.
 * @property {string} [headline] Default: whose turn it is, "move again", or the result.
 * @property {string} [status] Default: the opponent's last turn.
 * @property {string} [detail] The right-hand cell of the status bar. Default: the size.
 * @property {Action[]} [actions] Buttons under the headline.
 */

/**
 * Whatever has the board: the solo game, or something that has taken over from it.
 * @typedef {object} Mode
 * @property {string} name Such as "solo", "lesson" or "online".
 * @property {string} title Shown in the tool bar beside the way back.
 * @property {string} [exit] The label of the way back. Default: "Back to my game".
 * @property {Action} [comeBack] The way back from the modes that follow this one, in place of that to the solo game.
 * @property {() => Scene} scene Called on every render.
 * @property {() => Game | undefined} [whole] The game as it really is, where the scene shows something else.
 * @property {() => unknown} [share] Offers a link to the mode itself, in place of one to the game on the board.
 * @property {string} [route] The address after "#" while the mode lasts.
 * @property {(line: string) => void} [onLine]
 * @property {(box: string) => void} [onBox]
 * @property {(event: KeyboardEvent) => boolean} [onKey] Sees keys before the board does. True if it used the key.
 * @property {boolean} [editing] Drawn lines can be clicked too, and no click needs confirming.
 * @property {() => boolean} [unaided] True while the coach must stay off.
 * @property {{can: () => boolean, run: () => void}} [undo]
 * @property {{can: () => boolean, run: () => void}} [redo]
 */

/**
 * What features do for each other. Each is missing until its feature is installed.
 * @typedef {object} Offers
 * @property {(game: Game) => void} [review] Review a game.
 * @property {(game: Game) => void} [analyse] Turn analysis on for a game's last position.
 * @property {(game: Game) => void} [browse] Step through a game.
 * @property {(game: Game, id?: string) => void} [keep] Add a finished game to this browser's list.
 * @property {() => void} [lessons] Open the list of lessons.
 * @property {() => Promise<string | undefined>} [address] The page's address for other devices, if it has one.
 */

export {};
