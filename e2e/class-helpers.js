import { board, button, choose, expect, line } from "./helpers.js";

export const tables = (teacher) => teacher.locator("[data-table]");
export const standing = (teacher, name) => teacher.locator("[data-standing]").filter({ hasText: name });
export const inDialog = (page, name) => page.getByRole("dialog").last().getByRole("button", { name, exact: true });

/** Makes a class and returns its link. `choices` are values for the dialog's lists, by label. */
export async function startClass(teacher, { url = "./", ...choices } = {}) {
  await teacher.goto(url);
  await choose(teacher, "Game", "Start a class…");
  for (const [label, value] of Object.entries({ "Boxes across": "2", "Boxes down": "1", ...choices })) {
    await teacher.getByRole("combobox", { name: label }).selectOption(value);
  }
  await button(teacher, "Create class").click();
  const code = await teacher.locator("[data-class-code]").getAttribute("data-class-code");
  return new URL(`#class/${code}`, teacher.url()).href;
}

export async function enrol(pupil, link, name) {
  await pupil.goto(link);
  await pupil.getByLabel("Your name").fill(name);
  await button(pupil, "Join").click();
  await expect(pupil.getByLabel("Your name")).toBeHidden();
  return pupil;
}

/** Plays the first free line at each of a pupil's turns, until the game is over. */
export async function playToEnd(pupil) {
  await expect(board(pupil)).toBeVisible();
  await expect(async () => {
    const free = pupil.locator("[data-line]:not([aria-disabled]):not([data-drawn])");
    while (await free.count()) {
      const name = await free.first().getAttribute("data-line");
      await line(pupil, name).click();
      await expect(pupil.locator(`[data-line="${name}"][data-drawn]:not([data-pending])`)).toBeAttached();
    }
    expect(await board(pupil).getAttribute("data-turn")).toBe("over");
  }).toPass({ intervals: [50] });
}

/**
 * Fills a class with pupils who are only sockets, held by a page of its server. Each plays at random until so many
 * lines are drawn at their table.
 */
export function crowd(page, link, names, lines) {
  const run = async ({ code, names, lines }) => {
    let seed = 1;
    const freeLine = ({ cols, rows }, moves) => {
      for (;;) {
        const [x, y] = [cols, rows].map((boxes) => {
          seed = (seed * 48271) % 2147483647;
          return seed % (2 * boxes + 1);
        });
        const name = `${String.fromCharCode(97 + x)}${y + 1}`;
        if ((x + y) % 2 && !moves.some(({ line }) => line === name)) return name;
      }
    };
    for (const name of names) {
      const socket = new WebSocket(new URL("api/v1/class/socket", location.href).href.replace(/^http/, "ws"));
      let moves = [];
      const send = (message) => socket.send(JSON.stringify(message));
      socket.onopen = () => {
        send({ type: "hello", code, secret: crypto.randomUUID().replaceAll("-", "") });
        send({ type: "join", name });
      };
      await new Promise((joined, refused) => {
        socket.onmessage = ({ data }) => {
          const { class: room, game, error } = JSON.parse(data);
          if (error) refused(new Error(error.message));
          if (room?.role === "pupil") joined();
          if (game) moves = [...moves.slice(0, game.known ?? 0), ...game.view.moves];
          if (game?.status !== "playing" || game.view.turn !== game.you || moves.length >= lines) return;
          send({ type: "move", table: game.round, version: game.version, line: freeLine(game.view, moves) });
        };
      });
    }
  };
  return page.evaluate(run, { code: link.split("/").at(-1), names, lines });
}
