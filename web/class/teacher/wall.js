// Every board of the round, small.

/** @import { TeacherMode } from "./mode.js" */
import { t } from "../../lib/messages.js";
import { div, h, set } from "../../ui/dom.js";
import { arrange } from "../screen.js";
import { openCloseUp } from "./close-up.js";
import { GameCard } from "./game-card.js";

/** In pixels: the least board that can be read, and what a tile takes beside and above it. */
const tileSizes = { least: 96, beside: 12, above: 50 };

/** @param {TeacherMode} teacher */
export function wall(teacher) {
  const element = set(div("wall"), { role: "group", "aria-label": t("class.wall") });
  /** @type {Map<number, {button: HTMLElement, card: GameCard}>} */
  let tiles = new Map();
  let shape = 1;
  const fit = () => {
    const columns = bestColumns(tiles.size, element.clientWidth, element.clientHeight, shape);
    element.style.setProperty("--columns", String(columns));
  };
  const watcher = new ResizeObserver(fit);
  watcher.observe(element);
  teacher.until.addEventListener("abort", () => watcher.disconnect());

  /** @param {number} number */
  const newTile = (number) => {
    const card = new GameCard();
    const onclick = () => openCloseUp(teacher, number);
    return { card, button: h("button", { type: "button", "data-table": number, onclick }, card.element) };
  };
  teacher.follow(() => {
    const before = tiles;
    tiles = new Map();
    for (const table of [...teacher.tables.values()].sort((a, b) => a.number - b.number)) {
      const tile = before.get(table.number) ?? newTile(table.number);
      tiles.set(table.number, tile);
      tile.card.draw(teacher, table);
      shape = (table.view.cols + 0.6) / (table.view.rows + 0.6);
    }
    arrange(
      element,
      [...tiles.values()].map(({ button }) => button),
    );
    if (tiles.size !== before.size) fit();
  });
  return element;
}

/**
 * The number of columns that shows all the boards largest. Where none can show them all, the wall scrolls.
 * @param {number} count
 * @param {number} width
 * @param {number} height
 * @param {number} shape A board's width over its height.
 */
function bestColumns(count, width, height, shape) {
  const { least, beside, above } = tileSizes;
  /** @param {number} columns */
  const boardWidth = (columns) =>
    Math.min(width / columns - beside, (height / Math.ceil(count / columns) - above) * shape);
  const most = Math.max(1, Math.min(count, Math.floor(width / (least + beside))));
  let best = 1;
  for (let columns = 2; columns <= most; columns++) if (boardWidth(columns) > boardWidth(best)) best = columns;
  return boardWidth(best) < least * shape
    ? Math.max(1, Math.min(count, Math.floor(width / (1.4 * least + beside))))
    : best;
}
