import { readFile } from "node:fs/promises";
import { button, choose, drawnLines, expect, notice } from "./helpers.js";

export const inProgress = { opponent: "person", game: { size: "3x3", moves: ["b1", "d3"] } };

export const expectDrawn = (page, names) =>
  expect.poll(async () => (await drawnLines(page)).sort()).toEqual(names.toSorted());
export const textField = (page) => page.getByLabel("Or paste");

export async function openText(page, text) {
  await choose(page, "Game", "Other games", "Open…");
  await textField(page).fill(text);
  await button(page, "Open").click();
}

export async function pickFile(page, buffer) {
  const chooser = page.waitForEvent("filechooser");
  await button(page, "Choose a file…").click();
  await (await chooser).setFiles({ name: "game.txt", mimeType: "text/plain", buffer });
}

export async function downloaded(page, item) {
  const download = page.waitForEvent("download");
  await choose(page, "Game", "This game", item);
  return readFile(await (await download).path());
}

export async function copiedLink(page) {
  await page.context().grantPermissions(["clipboard-read", "clipboard-write"]);
  await choose(page, "Game", "This game", "Copy link");
  await expect(notice(page)).toContainText("Link copied");
  return page.evaluate(() => navigator.clipboard.readText());
}
