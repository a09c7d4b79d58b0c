/** @import { App } from "../core/app.js" */
/** @import { Game } from "../core/types.js" */
import { Coach } from "./coach.js";
import { Review } from "./review.js";
import { warnOfGift } from "./warning.js";

/** @param {App} app */
export function install(app) {
  const coach = new Coach(app);
  /** @param {Game} game */
  const review = (game) => {
    coach.noteHelp("review", game.view.game);
    new Review(app, game, () => coach.isOn("analysis")).open();
  };
  const reviewable = () => coach.allowed() && app.scene.view.turn === "over" && app.scene.view.moves.length > 0;

  app.offers.review = review;
  app.offers.analyse = (game) => coach.analyse(game);
  app.resultButtons.push((game) =>
    game.view.moves.length > 0 ? { label: "Review", run: () => review(game) } : undefined,
  );
  app.solo.vetoes.push((line, view, signal) => !coach.warnsOf(line) || warnOfGift(app, view.game, line, signal));
  app.menus.add(
    "coach.help",
    { label: "&Hint", shortcut: "F4", enabled: () => coach.canAdvise(), run: () => coach.hint() },
    { label: "&Review the game", enabled: reviewable, run: () => review(app.game) },
  );
  /** @type {(label: string, name: import("./coach.js").Switch) => import("../core/menu.js").Item} */
  const toggle = (label, name) => ({
    label,
    checked: () => coach.isOn(name),
    enabled: () => coach.allowed(),
    run: () => coach.toggle(name),
  });
  app.menus.add(
    "coach.show",
    toggle("Show &chains and safe lines", "structure"),
    toggle("&Analysis", "analysis"),
    toggle("&Warn before I give boxes away", "warning"),
  );
}
