/** @import { Game } from "../lib/game.js" */
/** @import { Verdict } from "../lib/wire.js" */
import { t } from "../lib/messages.js";
import { fill, h, set, setText, smallPrint } from "../ui/dom.js";
import { lessonLink, section } from "./parts.js";
import { titleOf } from "./verdict.js";

/** Mistakes to choose from. Its rows are kept, so that a press is not lost while verdicts arrive. */
export class MistakeList {
  #heading = smallPrint();
  #list = h("ol");
  /** @type {Map<Verdict, HTMLElement>} */
  #rows = new Map();
  #make;

  /**
   * @param {string} name
   * @param {Game} game
   * @param {(verdict: Verdict) => void} choose
   * @param {{lessons?: boolean}} [options] With `lessons`, each row links to its lesson.
   */
  constructor(name, game, choose, { lessons } = {}) {
    this.element = fill(section(name, "mistakes"), this.#heading, this.#list);
    /** @param {Verdict} verdict */
    this.#make = (verdict) => {
      const { number, by, mistake } = verdict;
      const pick = h(
        "button",
        { type: "button", onclick: () => choose(verdict) },
        h("b", { class: by }, t("review.move", { number })),
        h("span", { class: "what" }, mistake ? titleOf(verdict, game) : t("review.likely")),
        mistake && h("span", { class: "cost" }, t("count.boxes", { count: mistake.cost })),
      );
      return h("li", {}, pick, lessons && mistake && lessonLink(mistake.lesson));
    };
  }

  /**
   * @param {string} heading
   * @param {Verdict[]} verdicts
   * @param {number} at The index of the move that is looked at.
   * @param {number} [decisive] The number of the deciding move.
   */
  draw(heading, verdicts, at, decisive) {
    setText(this.#heading, heading);
    const rows = verdicts.map((verdict) => {
      const row = this.#rows.get(verdict) ?? this.#make(verdict);
      this.#rows.set(verdict, row);
      set(row.children[0], { "aria-current": verdict.number === at + 1 && "true" });
      return set(row, { "data-decisive": verdict.number === decisive });
    });
    for (const row of [...this.#list.children]) if (!rows.some((kept) => kept === row)) row.remove();
    for (const [i, row] of rows.entries())
      if (this.#list.children[i] !== row) this.#list.insertBefore(row, this.#list.children[i]);
  }
}
