// The finished games of a match or a class, each of which opens its review.

/** @import { Api } from "../lib/api.js" */
/** @import { Game } from "../lib/game.js" */
/** @import { Games, ListedGame, Owner } from "../lib/wire.js" */
/** @import { DialogButton } from "../ui/dialog.js" */
/** @import { Action } from "../ui/dom.js" */
import { namesOf } from "../lib/game.js";
import { t } from "../lib/messages.js";
import { blankView } from "../lib/view.js";
import { earlyResult } from "../lib/words.js";
import { openDialog } from "../ui/dialog.js";
import { h, set } from "../ui/dom.js";
import { gameRow } from "../ui/game-row.js";
import { attempt } from "../ui/trouble.js";
import { gameOf } from "./words.js";

/**
 * @param {{api: Api, resultActions: (game: Game) => Action[]}} needs
 * @param {object} list
 * @param {string} list.title
 * @param {(after: number) => Promise<Games>} list.page
 * @param {(game: ListedGame) => string} list.label
 * @param {(game: ListedGame) => Owner} [list.you]
 * @param {DialogButton[]} [list.buttons]
 */
export async function openGames({ api, resultActions }, { title, page, label, you, buttons = [] }) {
  /** @type {ListedGame[]} */
  const all = [];
  for (let more = true; more; ) {
    const next = await page(all.at(-1)?.number ?? 0);
    all.push(...next.games);
    more = next.more;
  }
  /** @param {ListedGame} listed */
  const row = (listed) => {
    const players = { blue: { name: listed.blue }, red: { name: listed.red }, you: you?.(listed) };
    const game = gameOf({ ...listed, ...players, view: blankView(listed.game) });
    const view = () => api.call("position", { game: listed.game });
    const review = async () => resultActions({ ...game, view: await view() })[0].run();
    const facts = [label(listed), earlyResult(game)];
    const opener = gameRow({ names: namesOf(game), score: listed.score, facts, view }, () => {
      dialog.close();
      attempt(review);
    });
    return h("li", {}, set(opener, { disabled: listed.game.moves.length === 0 }));
  };
  const rows = all.filter(({ result }) => result).map(row);
  const dialog = openDialog({
    title,
    body: rows.length ? h("ul", { class: "games well" }, ...rows.reverse()) : t("games.none"),
    buttons: [...(all.length ? buttons : []), { label: t("button.close"), primary: true }],
  });
}
