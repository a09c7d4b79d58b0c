// This browser's matches, so that a slow game can be found again.

/** @import { App } from "../core/app.js" */
/** @import { State } from "./types.js" */
import { openDialog } from "../core/dialog.js";
import { h } from "../core/dom.js";
import { Match } from "./match.js";
import { isLive, peek } from "./peek.js";
import { seats } from "./seats.js";
import { isYourTurn, opponentOf, situation } from "./words.js";

/**
 * Lists first the matches where it is this browser's turn, and last the finished.
 * @param {App} app
 */
export async function openList(app) {
  /** @param {{state: State}} match */
  const rank = ({ state }) => (isYourTurn(state) ? 0 : state.result ? 2 : 1);
  const matches = (await peek(app, seats.read())).filter(({ id, state }) => isLive(id, state));
  const rows = matches
    .sort((a, b) => rank(a) - rank(b))
    .map(({ id, state }) => {
      // The start of its link's code tells one invitation from another.
      const who = state.status === "waiting" ? `Invitation ${id.slice(0, 4)}` : opponentOf(state);
      const href = `#game/${id}`;
      const onclick = () => {
        dialog.close();
        if (location.hash === href) new Match(app, id); // its review has the same address
      };
      return h(
        "tr",
        {},
        h("td", {}, h("a", { href, onclick }, who)),
        h("td", {}, `${state.view.cols}×${state.view.rows}`),
        h("td", {}, isYourTurn(state) ? h("b", {}, situation(state)) : situation(state)),
      );
    });
  const head = h("tr", {}, ...["With", "Board", "Now"].map((title) => h("th", { scope: "col" }, title)));
  const table = h("table", { class: "matches" }, h("thead", {}, head), h("tbody", {}, ...rows));
  const dialog = openDialog({ title: "Games with friends", body: rows.length ? table : "You have no game under way." });
}
