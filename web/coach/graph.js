/** @import { Game } from "../lib/game.js" */
/** @import { Decider, Verdict } from "../lib/wire.js" */
import { sentences, t } from "../lib/messages.js";
import { colours, other } from "../lib/view.js";
import { fill, h, set, svg } from "../ui/dom.js";
import { sayOf } from "./personal.js";

/** @typedef {{x: number, y: number, exact: boolean}} Point */

/** Who was winning at each move: Blue above the middle, Red below. Proved is filled; estimated is dashed. */
export class Graph {
  #plot = svg("svg", { "aria-hidden": "true" });
  #shapes = svg("svg", { viewBox: "0 0 100 100", preserveAspectRatio: "none" });
  element;
  #moves = 1;

  /**
   * @param {Game} game
   * @param {(index: number) => void} pick
   */
  constructor(game, pick) {
    const sides = colours.map((colour) => h("span", { class: colour }, sayOf(game, colour, "review.graph.side")));
    this.element = h("div", { class: "graph", role: "img" }, ...sides, this.#plot);
    /** @param {MouseEvent} event */
    const point = ({ clientX }) => {
      const { left, width } = this.#plot.getBoundingClientRect();
      pick(Math.floor(((clientX - left) / width) * this.#moves));
    };
    set(this.element, { onclick: point, onpointermove: (event) => event.buttons === 1 && point(event) });
  }

  /**
   * @param {number} moves
   * @param {(Verdict | undefined)[]} verdicts
   * @param {number} at
   * @param {Decider | undefined} decider
   */
  draw(moves, verdicts, at, decider) {
    this.#moves = Math.max(moves, 1);
    const known = verdicts.flatMap((verdict) => verdict ?? []);
    const points = pointsOf(known, this.#moves);
    const proved = points.filter(({ exact }) => exact);
    const guessed = points.slice(0, points.length - proved.length + 1);
    /** @param {number} index */
    const middle = (index) => Math.min(100, (100 * (index + 0.5)) / this.#moves);
    fill(
      this.#shapes,
      svg("path", { class: "lead blue", d: area(proved, Math.min) }),
      svg("path", { class: "lead red", d: area(proved, Math.max) }),
      svg("path", { class: "level", d: "M0 50H100" }),
      svg("path", { class: "cursor", d: `M${middle(at)} 0V100` }),
      svg("path", { class: "curve", "data-estimate": true, d: line(guessed) }),
      svg("path", { class: "curve", d: line(proved) }),
    );
    const dots = known.flatMap(({ number, by, exact, mistake }) => {
      const decisive = number === decider?.number;
      const [from, to] = points.slice(number - known[0].number);
      const place = { cx: `${middle(number - 1)}%`, cy: `${(from.y + to.y) / 2}%`, r: decisive ? 5.5 : 3.5 };
      return mistake || decisive ? svg("circle", { ...place, class: by, "data-estimate": !exact }) : [];
    });
    fill(this.#plot, this.#shapes, ...dots);
    set(this.element, { "aria-label": sentences(t("review.graph"), ...leaders(known)) });
  }
}

/**
 * How Blue stands before the first verdict and after each: by the final margin where it is proved, and by the
 * chance of winning where it is not.
 * @param {Verdict[]} verdicts
 * @param {number} moves
 * @returns {Point[]}
 */
function pointsOf(verdicts, moves) {
  const widest = Math.max(5, ...verdicts.flatMap(({ before = 0, after = 0 }) => [before, after].map(Math.abs)));
  return verdicts.flatMap(({ number, by, exact, before, after, guess }, i) => {
    /** @type {(n: number, margin?: number) => Point} */
    const point = (n, margin = 0) => {
      // A win by one box must stand clear of a tie, so the scale is a square root.
      const lead = guess ? guess.played.chance - 0.5 : Math.sign(margin) * Math.sqrt(Math.abs(margin) / widest);
      return { x: (100 * n) / moves, y: 50 - 44 * (by === "blue" ? lead : -lead), exact };
    };
    // The last estimate gives way to the first proof, which is of the same position.
    const superseded = !exact && verdicts[i + 1]?.exact;
    const opens = i === 0 || (exact && !verdicts[i - 1].exact);
    return [...(opens ? [point(number - 1, before)] : []), ...(superseded ? [] : [point(number, after)])];
  });
}

/** @param {{x: number, y: number}[]} points */
function line(points) {
  return points.map(({ x, y }, i) => `${i === 0 ? "M" : "L"}${x.toFixed(2)} ${y.toFixed(2)}`).join("");
}

/**
 * The part between the curve and the middle, on one side of it.
 * @param {Point[]} points
 * @param {(a: number, b: number) => number} side
 */
function area(points, side) {
  const outline = points.flatMap(({ x, y }, i) => {
    const last = points[Math.max(i - 1, 0)];
    const crosses = (last.y - 50) * (y - 50) < 0;
    const crossing = crosses ? [{ x: last.x + ((x - last.x) * (50 - last.y)) / (y - last.y), y: 50 }] : [];
    return [...crossing, { x, y: side(y, 50) }];
  });
  return points.length > 0 ? `${line(outline)}V50H${points[0].x}Z` : "";
}

/**
 * The proved part of the graph in words.
 * @param {Verdict[]} verdicts
 */
function leaders(verdicts) {
  const spells = verdicts.flatMap(({ number, by, after }) => {
    if (after === undefined) return [];
    return { number, who: after === 0 ? /** @type {const} */ ("tie") : after > 0 ? by : other(by) };
  });
  const changes = spells.filter(({ who }, i) => who !== spells[i - 1]?.who);
  return changes.map(({ who, number }) => t(`review.graph.after.${who}`, { number }));
}
