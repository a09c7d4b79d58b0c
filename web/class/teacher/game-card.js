/** @import { Colour, Table } from "../../lib/wire.js" */
/** @import { TeacherMode } from "./mode.js" */
import { namesOf } from "../../lib/game.js";
import { t } from "../../lib/messages.js";
import { byColour, colours } from "../../lib/view.js";
import { gameOf, shownView } from "../../online/words.js";
import { Board } from "../../ui/board/board.js";
import { h, set, setText } from "../../ui/dom.js";

/** A game to watch: its players and score, over its board. */
export class GameCard {
  #board = new Board();
  #sides = byColour(side);
  #drawn = "";
  element = h(
    "span",
    { class: "game-card" },
    this.#sides.blue.element,
    this.#sides.red.element,
    h("span", { class: "picture", "aria-hidden": "true" }, this.#board.element),
  );

  /**
   * @param {TeacherMode} teacher
   * @param {Table} table
   * @param {(colour: Colour) => string} [clock]
   */
  draw(teacher, table, clock) {
    const [view, names] = [shownView(table), namesOf(gameOf(teacher.named(table)))];
    set(this.element, { "data-over": view.turn === "over" });
    for (const colour of colours) {
      const { element, name, note, score } = this.#sides[colour];
      const away = !table.result && teacher.pupil(table[colour])?.present === false && t("friends.seat.away");
      const outcome = view.winner === colour ? t("class.won") : view.winner === "tie" && t("class.tied");
      set(element, { "data-active": view.turn === colour, "data-winner": view.winner === colour });
      setText(name, names[colour]);
      setText(note, [outcome || away, clock?.(colour)].filter(Boolean).join(" · "));
      setText(score, String(view.score[colour]));
    }
    // Most news is of another board.
    const picture = JSON.stringify([table.version, names]);
    const recent = table.result ? [] : view.game.moves.slice(-1);
    if (picture !== this.#drawn) this.#board.draw({ view, names, recent });
    this.#drawn = picture;
  }
}

/** @param {Colour} colour */
function side(colour) {
  const [name, note, score] = [h("bdi"), h("small"), h("b")];
  return { element: h("span", { class: `side ${colour}` }, name, " ", note, " ", score, " "), name, note, score };
}
