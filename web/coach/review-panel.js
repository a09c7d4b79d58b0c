/** @import { Child } from "../core/dom.js" */
/** @import { View } from "../core/types.js" */
/** @import { Review } from "./review.js" */
/** @import { Verdict } from "./types.js" */
import { button, h, set } from "../core/dom.js";
import { colourNames, count } from "../core/words.js";
import { Graph } from "./graph.js";
import { bestPlay, failure, percent, resultInWords, show, sureness } from "./parts.js";

/** The graph, the verdict on the move that is looked at, the deciding move and the list of mistakes. */
export class ReviewPanel {
  #progress = h("progress", { "aria-label": "Moves reviewed" });
  #verdict = h("div", { class: "coach-section verdict", role: "group", "aria-label": "This move" });
  #decider = h("div", { class: "coach-section", role: "group", "aria-label": "The deciding move" });
  #list = h("div", { class: "coach-section mistakes", role: "group", "aria-label": "Mistakes" });
  /** Kept from one drawing to the next, so that a press is not lost while verdicts arrive. @type {Map<Verdict, HTMLElement>} */
  #rows = new Map();
  #trouble = h("div", { class: "coach-section" });
  #graph;
  #steps;
  #element;
  #review;

  /** @param {Review} review */
  constructor(review) {
    this.#review = review;
    this.#graph = new Graph((index) => review.go(index));
    /** @type {[string, string, () => number | undefined][]} */
    const steps = [
      ["« Mistake", "Previous mistake", () => this.#indices().findLast((i) => i < review.at)],
      ["‹", "Previous move", () => (review.at > 0 ? review.at - 1 : undefined)],
      ["›", "Next move", () => (review.at < review.game.view.moves.length ? review.at + 1 : undefined)],
      ["Mistake »", "Next mistake", () => this.#indices().find((i) => i > review.at)],
    ];
    this.#steps = steps.map(([label, name, target]) => ({
      target,
      element: set(button({ label, run: () => review.go(target() ?? review.at) }), { "aria-label": name }),
    }));
    this.#element = h(
      "div",
      { class: "coach review" },
      h("div", { class: "coach-tools" }, ...this.#steps.map(({ element }) => element)),
      this.#trouble,
      h("div", { class: "graph-frame" }, this.#graph.element, this.#progress),
      this.#verdict,
      this.#decider,
      this.#list,
    );
  }

  #indices() {
    return this.#review.turningPoints.map((verdict) => verdict.number - 1);
  }

  draw() {
    const { game, verdicts, decider, at, inquiry } = this.#review;
    const done = verdicts.filter(Boolean).length;
    set(this.#progress, { max: game.view.moves.length, value: done, hidden: !inquiry.busy });
    for (const { element, target } of this.#steps) set(element, { "aria-disabled": String(target() === undefined) });
    this.#graph.draw(game.view.moves.length, verdicts, at, decider);
    show(
      this.#trouble,
      inquiry.problem && failure(inquiry.problem, () => inquiry.askAgain(), "Start the review again"),
    );
    show(this.#verdict, ...this.#verdictWords());
    const said = decider?.exact && decider.number === at + 1;
    show(this.#decider, decider && !said && h("p", {}, sureness(decider.exact, "Likely"), ` ${decider.text}`));
    this.#drawList();
    return this.#element;
  }

  /** @returns {Child[]} */
  #verdictWords() {
    const { game, verdicts, at, decider, inquiry } = this.#review;
    const verdict = verdicts[at];
    if (verdict) return verdictWords(verdict, game.view, decider?.number === verdict.number);
    if (inquiry.busy) return [h("p", { class: "hint" }, "Working back from the last move…")];
    return [h("p", { class: "hint" }, "Choose a move on the graph, or step with the arrows.")];
  }

  /** @param {Verdict} verdict */
  #choose({ number }) {
    this.#review.go(number - 1);
    this.#element.scrollIntoView({ block: "start" });
  }

  #drawList() {
    const { turningPoints, verdicts, decider, at, inquiry } = this.#review;
    const rows = turningPoints.map((verdict) => {
      const row = this.#rows.get(verdict) ?? mistakeRow(verdict, () => this.#choose(verdict));
      this.#rows.set(verdict, row);
      return set(row, {
        "aria-current": verdict.number === at + 1 && "true",
        "data-decisive": verdict.number === decider?.number,
      });
    });
    const proved = verdicts.find((verdict) => verdict?.exact)?.number;
    const mistakes = turningPoints.filter((verdict) => verdict.mistake).length;
    const from = proved === 1 ? "in the whole game" : `from move ${proved} on. Earlier moves are only estimated`;
    const summary =
      inquiry.busy || !proved ? "" : `${mistakes > 0 ? count(mistakes, "mistake") : "No mistakes"} ${from}.`;
    const heading = this.#list.querySelector("p") ?? this.#list.appendChild(h("p", { class: "hint" }));
    heading.textContent = summary;
    for (const row of [...this.#list.children].slice(1)) if (!rows.some((r) => r === row)) row.remove();
    for (const [i, row] of rows.entries()) if (this.#list.children[i + 1] !== row) this.#list.children[i].after(row);
  }
}

/**
 * @param {Verdict} verdict
 * @param {() => void} go
 */
function mistakeRow({ number, by, mistake }, go) {
  return h(
    "button",
    { type: "button", onclick: go },
    h("b", { class: by }, `${number} ${colourNames[by]}`),
    h("span", {}, mistake?.title ?? "Likely decided the game"),
    mistake && h("span", { class: "cost" }, count(mistake.cost, "box")),
  );
}

/** @param {Verdict} verdict */
export function verdictInBrief({ exact, mistake }) {
  if (mistake) return `${mistake.title}. ${mistake.text} Better was ${mistake.better}.`;
  return exact ? "No line was better." : "Too early to prove.";
}

/**
 * @param {Verdict} verdict
 * @param {View} view
 * @param {boolean} [decisive]
 * @returns {Child[]}
 */
export function verdictWords({ line, by, after, mistake, guess }, view, decisive) {
  const who = h("b", { class: by }, `${colourNames[by]} ${line}: `);
  const name = colourNames[by];
  if (mistake) {
    const { title, text, better, outlookBefore, outlookAfter, play } = mistake;
    return [
      h("p", {}, who, h("b", {}, `${title}. `), text, decisive && h("b", {}, " This decided the game.")),
      h(
        "p",
        { class: "hint" },
        sureness(true),
        ` With best play, ${name} would ${outlookBefore} after ${better}, and ${outlookAfter} after ${line}.`,
      ),
      bestPlay(play),
    ];
  }
  if (after !== undefined) {
    return [
      h("p", {}, who, "No line was better."),
      h("p", { class: "hint" }, sureness(true), ` With best play ${resultInWords(view, by, after)}.`),
    ];
  }
  if (!guess) return [h("p", {}, who, "It is too early to prove whether that was best.")];
  const rival =
    guess.best.chance > guess.played.chance ? `, and ${percent(guess.best.chance)} after ${guess.line}` : "";
  return [
    h("p", {}, who, decisive ? "This likely decided the game." : "Too early to prove."),
    h(
      "p",
      { class: "hint" },
      sureness(false),
      ` ${name}’s chance is about ${percent(guess.played.chance)} after it${rival}.`,
    ),
  ];
}
