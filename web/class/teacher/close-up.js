/** @import { Outcome } from "../../lib/wire.js" */
/** @import { TeacherMode } from "./mode.js" */
import { called } from "../../lib/game.js";
import { t } from "../../lib/messages.js";
import { headline } from "../../lib/words.js";
import { Countdown } from "../../online/clock.js";
import { gameOf, resultInWords } from "../../online/words.js";
import { openDialog } from "../../ui/dialog.js";
import { button, div, fill, h, setText } from "../../ui/dom.js";
import { attempt } from "../../ui/trouble.js";
import { GameCard } from "./game-card.js";

/**
 * One game, large and live, with the ways to decide it.
 * @param {TeacherMode} teacher
 * @param {number} number
 */
export function openCloseUp(teacher, number) {
  const first = teacher.tables.get(number);
  if (!first) return;
  // A game that leaves the wall stays here as it ended.
  let table = first;
  const card = new GameCard();
  const clock = new Countdown(() => card.draw(teacher, table, (colour) => clock.text(colour)));
  const [state, buttons] = [h("p", { role: "status" }), div("buttons")];
  const dialog = openDialog({
    title: t("friends.games.number", { number }),
    body: div("close-up", card.element, div("stack", state, buttons)),
    wide: true,
  });
  dialog.closed.then(() => clock.stop());

  /** @type {(winner: Outcome, label: string) => HTMLElement} */
  const award = (winner, label) =>
    button({ label, run: () => teacher.request({ type: "award", table: number, winner }) });
  let offered = "";
  teacher.follow(({ wall }) => {
    table = teacher.tables.get(number) ?? table;
    if (!table.result && !wall.includes(number)) return dialog.close();
    const game = gameOf(teacher.named(table));
    clock.set(table.clock, table.at);
    setText(state, resultInWords(teacher.named(table)) || headline(game));

    const offer = JSON.stringify([game.players, table.result, game.view.turn === "over"]);
    if (offer === offered) return;
    offered = offer;
    const reviews = (table.result ? teacher.needs.resultActions(game) : []).map((action) => {
      const run = () => {
        dialog.close();
        attempt(action.run);
      };
      return button({ ...action, run });
    });
    const awards = [
      award("blue", t("class.award", { name: called(game, "blue") })),
      award("red", t("class.award", { name: called(game, "red") })),
      award("tie", t("class.award.tie")),
    ];
    fill(buttons, ...reviews, ...(game.view.turn === "over" ? [] : awards));
  }, dialog.closed);
}
