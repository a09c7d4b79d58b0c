/** @import { Api } from "../lib/api.js" */
/** @import { GameInFile } from "../lib/wire.js" */
import { namesOf } from "../lib/game.js";
import { saySentence, t } from "../lib/messages.js";
import { byPlayer, coloursIn } from "../lib/view.js";
import { earlyResult } from "../lib/words.js";
import { read } from "../shell/record.js";
import { openDialog } from "../ui/dialog.js";
import { h, set } from "../ui/dom.js";
import { gameRow } from "../ui/game-row.js";
import { attempt } from "../ui/trouble.js";

/**
 * Lists the games of a file, to open one.
 * @param {Api} api
 * @param {{games: GameInFile[], size?: string}} file With the board for games that name none.
 * @param {(index: number) => unknown} open
 * @param {number} [last] The index of the game that was opened last.
 */
export function showFile(api, { games, size }, open, last) {
  const rows = games.map((game, i) => {
    const { text, details = {}, score, fault } = game;
    if (fault) return h("li", { class: "fault" }, t("file.fault", { number: i + 1, cause: saySentence(fault) }));
    const players = byPlayer(coloursIn(score), (colour) => ({ name: details[colour]?.trim() }));
    const facts = [
      t("file.number", { number: i + 1 }),
      game.size?.replace("x", "×"),
      details.event,
      details.date,
      earlyResult({ players, awarded: details.awarded }),
    ];
    const view = async () => (await read(api, new Blob([text]), { size })).view;
    const opener = gameRow({ names: namesOf({ players }), score, facts, view }, () => {
      close();
      attempt(() => open(i));
    });
    return h("li", {}, set(opener, { autofocus: i === last }));
  });
  const { close } = openDialog({
    title: t("file.title", { count: games.length }),
    body: h("ul", { class: "games well" }, ...rows),
  });
}
