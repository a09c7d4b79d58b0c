import { h } from "../core/dom.js";
import { diagrams } from "./diagrams.js";
import { sketch } from "./sketch.js";

/**
 * A heading with its paragraphs, and a diagram beside them if there is one.
 * @param {string} heading
 * @param {(string | HTMLElement)[]} parts
 */
function topic(heading, ...parts) {
  const text = parts.filter((part) => typeof part === "string").map((part) => h("p", {}, part));
  const figures = parts.filter((part) => typeof part !== "string");
  return h("div", { class: "topic" }, h("div", {}, h("h3", {}, heading), ...text), ...figures);
}

const rules = () => [
  topic(
    "Take turns to draw a line",
    "Join two neighbouring dots, across or down, by clicking or tapping between them. Blue goes first. You may not pass.",
    sketch(diagrams.turns),
  ),
  topic(
    "Close a box, and move again",
    "Draw the fourth side of a box and it is yours, whoever drew the other three. Then you must draw another line. One line can close two boxes. You never have to take a box.",
    sketch(diagrams.secondBox),
  ),
  topic(
    "The most boxes wins",
    "The game ends with the last line. The classic board has 25 boxes, so somebody always wins.",
  ),
  topic(
    "The point of the game",
    "At first nothing seems to happen. But the lines are building corridors of boxes, called chains, and sooner or later somebody has to open one to the other player. The whole quiet part is a fight over who that will be.",
    sketch(diagrams.twoChains),
  ),
  topic(
    "By keyboard",
    "Tab to the board, move with the arrow keys, and draw with Enter. F2 starts a new game, Ctrl+Z takes back a turn, and F10 goes to the menus.",
  ),
];

const strategy = () => [
  topic(
    "Keep to safe lines",
    "A line is safe if it gives no box a third side. Play safe lines for as long as there are any.",
    sketch(diagrams.safeLine),
  ),
  topic(
    "A third side gives away the whole chain",
    "Taking one box of a chain makes the third side of the next, so they all fall in a single turn.",
    sketch(diagrams.wholeChain),
  ),
  topic(
    "When you must, open the shortest",
    "With no safe line left, count each chain and give away the smallest. Then it is the other player who has to open one.",
    sketch(diagrams.shortest),
  ),
  topic(
    "The double-cross",
    "When a long chain is opened for you, take all but the last two boxes, and draw the line at the far end. Your opponent gets those two, but then has to open the next chain. You lose two boxes and keep control.",
    sketch(diagrams.doubleCross),
  ),
  topic(
    "A loop costs four",
    "A loop is a chain that joins up with itself. To keep control there you must leave four boxes, as two pairs. Check that the chains to come are worth it.",
    sketch(diagrams.loop),
  ),
  topic("Eat the last chain whole", "After the last chain there is nothing left to control, so take every box."),
  topic(
    "Count chains, not boxes",
    "From the middle game on, the score tells you little. Count the untouched chains, and work out whose turn it will be to open one.",
  ),
];

const levels = () => [
  topic(
    "Easy",
    "Takes any box that it can, and otherwise draws a safe line at random.",
    "Weak spot: with no safe line left it opens any chain, even the longest. It never double-crosses.",
    sketch(diagrams.easy),
  ),
  topic(
    "Hard",
    "Plays like Easy, but counts before it gives anything away, and opens the cheapest chain.",
    "Weak spot: it takes everything that it is offered. Double-cross it, and it has to open chain after chain for you.",
  ),
  topic(
    "Expert",
    "Knows the double-cross, and works out the last 14 lines exactly.",
    "Weak spots: it plays the middle game by rule and never fights for control. It judges a double-cross by a rough guess, and takes loops for ordinary chains. Its exact play starts late, and gives up after a third of a second.",
    sketch(diagrams.expert),
  ),
  topic(
    "Master",
    "Draws its first lines at random among the safe ones. Then it searches ahead, gives away boxes to win control, and plays perfectly once it can see to the end.",
    "Choose its strength in the Level menu. Strength 1 is just above Expert, and 2 and 3 see further. At 4 it thinks for about a second with all its skill, and at 5 for about four.",
    "Weak spot: the opening, which on a big board is most of the game. After that it can only estimate for a while. The lower strengths play as Expert does until nearer the end, but never blunder on purpose.",
  ),
];

const history = () => [
  topic(
    "La pipopipette",
    "The French mathematician Édouard Lucas published this game in 1889. He called it la pipopipette, and dedicated it to the students of the École Polytechnique.",
    "You may have met him before: he is also known for the Lucas numbers and for the Tower of Hanoi puzzle.",
    sketch(diagrams.pencil),
  ),
  topic(
    "More than a children’s game",
    "The simple rules hide a deep theory of chains, loops and the double-cross. To read it, start with the chapter on the game in Winning Ways for Your Mathematical Plays (1982), and go on to Elwyn Berlekamp’s book, The Dots and Boxes Game.",
  ),
];

export const pages = [
  { tab: "Rules", item: "&Rules", shortcut: "F1", content: rules },
  { tab: "Play better", item: "How to play &better", content: strategy },
  { tab: "Levels", item: "About the &levels", content: levels },
  { tab: "History", item: "&History", content: history },
];
