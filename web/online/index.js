import { openInvitation } from "./invite.js";
import { openList } from "./list.js";
import { Match } from "./match.js";
import { Reminders } from "./reminders.js";
import { seats } from "./seats.js";
import { fetchReach } from "./share.js";

/** @param {import("../core/app.js").App} app */
export function install(app) {
  app.offers.address = async () => (await fetchReach(app)).url;
  app.menus.add(
    "game.friend",
    { label: "Play a &friend…", run: () => openInvitation(app) },
    { label: "Games &with friends…", visible: () => seats.read().length > 0, run: () => openList(app) },
  );
  // A link that was typed, or ended a sentence in a message, may have gained capitals or a full stop.
  app.routes.add("game", (rest) => new Match(app, /^[a-z\d]{0,64}/.exec(rest.toLowerCase())?.[0] ?? ""));
  new Reminders(app);
}
