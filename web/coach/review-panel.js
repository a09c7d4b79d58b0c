/** @import { Verdict } from "../lib/wire.js" */
/** @import { Child } from "../ui/dom.js" */
/** @import { ReviewMode } from "./review.js" */
import { playerName } from "../lib/game.js";
import { say, t } from "../lib/messages.js";
import { button, div, h, set, smallPrint } from "../ui/dom.js";
import { Graph } from "./graph.js";
import { failure, section, show, tagged } from "./parts.js";
import { verdictWords } from "./verdict.js";

/** The graph, the verdict on the move that is looked at, the deciding move and the list of mistakes. */
export class ReviewPanel {
  #progress = h("progress", { "aria-label": t("review.progress") });
  #verdict = section(t("review.this-move"), "verdict");
  #decider = section(t("review.decider"));
  #list = section(t("review.mistakes"), "mistakes");
  /** Kept from one drawing to the next, so that a press is not lost while verdicts arrive. @type {Map<Verdict, HTMLElement>} */
  #rows = new Map();
  #trouble = div("coach-section");
  #graph;
  #steps;
  #element;
  #review;

  /** @param {ReviewMode} review */
  constructor(review) {
    this.#review = review;
    this.#graph = new Graph((index) => review.goTo(index));
    /** @type {[string, string, () => number | undefined][]} */
    const steps = [
      [t("review.previous.short"), t("review.previous"), () => this.#indices().findLast((i) => i < review.at)],
      ["‹", t("moves.previous"), () => (review.at > 0 ? review.at - 1 : undefined)],
      ["›", t("moves.next"), () => (review.at < review.game.view.moves.length ? review.at + 1 : undefined)],
      [t("review.next.short"), t("review.next"), () => this.#indices().find((i) => i > review.at)],
    ];
    this.#steps = steps.map(([label, name, target]) => ({
      target,
      element: set(button({ label, run: () => review.goTo(target() ?? review.at) }), { "aria-label": name }),
    }));
    this.#element = div(
      "coach review",
      div("coach-tools", ...this.#steps.map(({ element }) => element)),
      this.#trouble,
      div("graph-frame", this.#graph.element, this.#progress),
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
    show(this.#trouble, inquiry.problem && failure(inquiry.problem, () => inquiry.askAgain(), t("review.again")));
    show(this.#verdict, ...this.#verdictWords());
    const said = decider?.exact && decider.number === at + 1;
    show(this.#decider, decider && !said && h("p", {}, tagged(decider.exact ? "proved" : "likely", say(decider.says))));
    this.#drawList();
    return this.#element;
  }

  /** @returns {Child[]} */
  #verdictWords() {
    const { game, verdicts, at, decider, inquiry } = this.#review;
    const verdict = verdicts[at];
    if (verdict) return verdictWords(verdict, game.view, decider?.number === verdict.number);
    return [smallPrint(t(inquiry.busy ? "review.working" : "review.choose"))];
  }

  /** @param {Verdict} verdict */
  #choose({ number }) {
    this.#review.goTo(number - 1);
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
    const count = turningPoints.filter((verdict) => verdict.mistake).length;
    const [found, reach] = /** @type {const} */ ([
      count > 0 ? "mistakes" : "no-mistakes",
      proved === 1 ? "all" : "from",
    ]);
    const summary = inquiry.busy || !proved ? "" : t(`review.${found}.${reach}`, { count, number: proved });
    const heading = this.#list.querySelector("p") ?? this.#list.appendChild(smallPrint());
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
    h("b", { class: by }, `${number} ${playerName(by)}`),
    h("span", {}, t(mistake ? `mistake.${mistake.kind}` : "review.likely")),
    mistake && h("span", { class: "cost" }, t("count.boxes", { count: mistake.cost })),
  );
}
