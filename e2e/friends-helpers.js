import { test as base, board, button, choose, expect, headline, line, startServer } from "./helpers.js";

/** `test`, with more devices and servers on demand. A device is a browser context of its own. */
export const test = base.extend({
  device: async ({ browser }, use) => {
    const contexts = [];
    const faults = [];
    await use(async (options) => {
      const context = await browser.newContext(options);
      context.on("weberror", (fault) => faults.push(fault.error().stack));
      contexts.push(context);
      return context.newPage();
    });
    for (const context of contexts) await context.close();
    expect(faults).toEqual([]);
  },
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern.
  ownServer: async ({}, use) => {
    const servers = [];
    await use(async (options) => servers[servers.push(await startServer(options)) - 1]);
    for (const server of servers) await server.stop();
  },
});

export const card = (page, colour) => page.getByRole("group", { name: colour, exact: true });
export const linkField = (page) => page.getByRole("textbox", { name: "Link" });

/** Makes an invitation and returns its link. `choices` are values for the dialog's lists, by label. */
export async function invite(page, { url = "./", name = "Ann", ...choices } = {}) {
  await page.goto(url);
  await choose(page, "Game", "Play a friend…");
  await page.getByLabel("Your name").fill(name);
  for (const [label, value] of Object.entries({ "Boxes across": "2", "Boxes down": "2", ...choices })) {
    await page.getByRole("combobox", { name: label }).selectOption(value);
  }
  await button(page, "Create link").click();
  await expect(linkField(page)).toHaveValue(/#game\/\w+$/);
  return linkField(page).inputValue();
}

export async function join(page, link, name = "Bob") {
  await page.goto(link);
  await page.getByLabel("Your name").fill(name);
  await button(page, "Join").click();
  await expect(headline(page)).toContainText("turn");
}

/** Has each line clicked by whoever is to move, and waits until both players see it. */
export async function playBoth(players, lines) {
  await expect(board(players.blue)).not.toHaveAttribute("data-turn", "over"); // a rematch may be on its way
  for (const name of lines.split(" ")) {
    await line(players[await board(players.blue).getAttribute("data-turn")], name).click();
    for (const page of Object.values(players)) {
      await expect(page.locator(`[data-line="${name}"][data-drawn]:not([data-pending])`)).toBeAttached();
    }
  }
}

export async function resign(page) {
  await button(page, "Resign").click();
  await page.getByRole("dialog").getByRole("button", { name: "Resign" }).click();
}
