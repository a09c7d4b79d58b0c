// The pages as they are printed. They use no colour, so that a photocopy loses nothing.

/** @import { Size } from "../../lib/lattice.js" */
/** @import { View } from "../../lib/wire.js" */
/** @import { Marks } from "../../ui/board/marks.js" */
/** @import { Child } from "../../ui/dom.js" */
/** @import { Answer, Problem } from "./answers.js" */
import { namesOf } from "../../lib/game.js";
import { listOf, say, t } from "../../lib/messages.js";
import { blankView } from "../../lib/view.js";
import { sizeInWords } from "../../lib/words.js";
import { diagram } from "../../ui/board/board.js";
import { initials } from "../../ui/board/initials.js";
import { div, h } from "../../ui/dom.js";
import { toned } from "../marks.js";
import { chunks, puzzlesPerPage } from "./deal.js";
import { boardsOnPage } from "./fit.js";

/**
 * @param {Problem[]} problems
 * @param {string} source Names the set, so that a sheet finds its key.
 */
export function puzzlePages(problems, source) {
  const { blue, red } = initials(namesOf({}));
  const cards = problems.map(({ view, theme }, i) =>
    card(
      i + 1,
      t("sheets.to-move", { blue }),
      t("sheets.score", { blue, red, own: view.score.blue, other: view.score.red }),
      board(view, t("sheets.board", { number: i + 1 })),
      h("p", {}, t(`sheets.task.${theme}`)),
    ),
  );
  return paged(cards, source, () => [
    div("sheet-blanks", blank(t("sheets.name")), blank(t("sheets.date"))),
    h("p", {}, t("sheets.rules", { blue, red })),
  ]);
}

/**
 * @param {Problem[]} problems With their answers.
 * @param {string} source
 */
export function keyPages(problems, source) {
  const cards = problems.map(({ id, view, answer }, i) => {
    const { right, clue } = /** @type {Answer} */ (answer);
    const marks = { lines: { ...toned(right, "right"), ...toned(clue.lines, "best") } };
    return card(
      i + 1,
      t("sheets.right", { count: right.length }),
      t("sheets.id", { id }),
      board(view, t("sheets.board.key", { number: i + 1, lines: listOf(right) }), marks),
      h("p", { class: "sheet-small" }, say(clue.says)),
    );
  });
  return paged(cards, source, () => [h("h4", {}, t("sheets.key")), h("p", {}, t("sheets.key.rules"))]);
}

/** @param {Size} size */
export function dotPage(size) {
  const { across, down } = boardsOnPage(size);
  const view = blankView({ size: `${size.cols}x${size.rows}`, moves: [] });
  const player = () => div("sheet-blanks sheet-small", blank(t("sheets.name")), blank(t("sheets.points")));
  const cards = Array.from({ length: across * down }, () =>
    div("sheet-card", board(view, sizeInWords(size)), player(), player()),
  );
  const grid = div("sheet-cards", ...cards);
  grid.style.setProperty("--across", `${across}`);
  grid.style.setProperty("--down", `${down}`);
  return page([grid], sizeInWords(size));
}

/**
 * @param {HTMLElement[]} cards
 * @param {string} source
 * @param {() => Child[]} head
 */
function paged(cards, source, head) {
  return chunks(cards, puzzlesPerPage).map((some, i, all) =>
    page([...head(), div("sheet-cards", ...some)], source, t("sheets.page", { number: i + 1, total: all.length })),
  );
}

/**
 * The heading is left empty for the title, which changes as it is typed.
 * @param {Child[]} body
 * @param {string[]} foot
 */
function page(body, ...foot) {
  return div("sheet", h("h3"), ...body, div("sheet-ends sheet-small", ...foot.map((text) => h("span", {}, text))));
}

/**
 * @param {number} number
 * @param {string} lead
 * @param {string} aside
 * @param {Child[]} body
 */
function card(number, lead, aside, ...body) {
  const head = div("sheet-ends", h("b", {}, `${number}. ${lead}`), h("span", {}, aside));
  return div("sheet-card", head, ...body);
}

/** @type {(view: View, description: string, marks?: Marks) => SVGElement} */
const board = (view, description, marks = {}) =>
  diagram({ view, names: namesOf({}), marks: [marks], plain: true }, description);

/** @param {string} label Stands on a line to write on. */
const blank = (label) => h("span", {}, label);
