// What each release's page stored must open whole in today's. testdata/releases/README.md says how to add a release.

import { copyFileSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test as base, card, linkField } from "./friends-helpers.js";
import { board, box, bringBack, button, choose, expect, headline, line, menuItem, play, playOut } from "./helpers.js";
import { downloaded, expectDrawn, pickFile } from "./records-helpers.js";
import { useEverything } from "./release-play.js";

const releases = join(import.meta.dirname, "../testdata/releases");
const { RECORD_RELEASE, RECORD_BINARY } = process.env;
const day = 24 * 3600 * 1000;

if (RECORD_RELEASE) base(`record ${RECORD_RELEASE}`, record);
else for (const entry of readdirSync(releases, { withFileTypes: true })) if (entry.isDirectory()) replay(entry.name);

async function record({ page, device, ownServer }) {
  base.slow();
  // The invitation must still be waiting whenever the database is opened.
  const server = await ownServer({ binary: RECORD_BINARY, args: ["--invite-expiry", `${200 * 365 * 24}h`] });
  const guest = await device();
  const { record, ...made } = await useEverything(page, guest, server.url);
  const [storage, guestStorage] = [await storageOf(page), await storageOf(guest)];
  await server.stop();

  // The names by which database.txt knows the matches and their seats.
  const seats = {};
  for (const [name, hash] of Object.entries(made.links).filter(([, hash]) => hash.startsWith("#game/"))) {
    const id = hash.split("/")[1];
    const secretIn = (stored) => JSON.parse(stored["dotsboxes.seats"]).data.find((seat) => seat.id === id)?.secret;
    Object.assign(seats, {
      [name]: id,
      [`${name}_host`]: secretIn(storage),
      [`${name}_guest`]: secretIn(guestStorage),
    });
  }
  const folder = join(releases, RECORD_RELEASE);
  const save = (name, value) => writeFileSync(join(folder, name), `${JSON.stringify(value, null, 2)}\n`);
  mkdirSync(folder, { recursive: true });
  copyFileSync(join(server.data, "games.db"), join(folder, "games.db"));
  writeFileSync(join(folder, "record.txt"), record);
  save("seats.json", seats);
  save("browser.json", { date: await page.evaluate(() => new Date().toLocaleDateString("sv")), ...made, storage });
}

function storageOf(page) {
  return page.evaluate(() => Object.fromEntries(Object.entries(localStorage).sort()));
}

function replay(release) {
  const file = (name) => join(releases, release, name);
  const { date, links, lines, storage } = JSON.parse(readFileSync(file("browser.json")));
  const dialog = (page) => page.getByRole("dialog");
  const close = (page) => page.keyboard.press("Escape");

  // Each test is that user a month later, at a server that has the release's database.
  const test = base.extend({
    baseURL: async ({ ownServer }, use) => {
      const server = await ownServer();
      await server.stop();
      copyFileSync(file("games.db"), join(server.data, "games.db"));
      await server.start();
      await use(server.url);
    },
    storageState: ({ baseURL }, use) => {
      const localStorage = Object.entries(storage).map(([name, value]) => ({ name, value }));
      return use({ cookies: [], origins: [{ origin: new URL(baseURL).origin, localStorage }] });
    },
    page: async ({ page }, use) => {
      await page.clock.setSystemTime(Date.parse(date) + 30 * day);
      await page.goto("./");
      await expectDrawn(page, lines.onBoard);
      await use(page);
    },
  });

  test.describe(`what release ${release} stored`, () => {
    test("has its options, and a game to redo and finish that counts as helped", async ({ page }) => {
      await expect(page.getByRole("group", { name: "Chains", exact: true })).toBeVisible();
      for (const [path, name, checked] of [
        [["Options"], "Coordinates", true],
        [["Options"], "Coloured lines", false],
        [["Options"], "Sounds", true],
        [["Options"], "Confirm each move", true],
        [["Options", "Computer’s speed"], "Fast", true],
        [["Coach"], "Warn before I give boxes away", true],
        [["Level", "Master’s strength"], "2 Sees further", true],
      ]) {
        await choose(page, ...path);
        await expect(menuItem(page, name), name).toBeChecked({ checked });
        await choose(page, name); // which also turns off what would interrupt the game below
      }
      await expect(card(page, "blue")).toContainText("Master");
      await button(page, "Redo").click();
      await expectDrawn(page, lines.redone);
      await playOut(page);

      await choose(page, "Level", "Wins and losses…");
      const counts = (level) => page.getByRole("row", { name: level }).getByRole("cell");
      await expect(counts("Easy")).toHaveText(["0", "1", "0"]);
      await expect(counts("Hard")).toHaveText(["0", "0", "1 (1 with help)"]);
      await expect(counts("Expert")).toHaveText(["1", "0", "0"]);
      await expect(counts("Master").filter({ hasText: "1 (1 with help)" })).toHaveCount(1);
    });

    test("has its games set aside and finished", async ({ page }) => {
      await bringBack(page, "You 0–0 Hard 4×3 · 2 lines");
      await expectDrawn(page, lines.setAside);
      await bringBack(page, "Éva 0–0 Omar 3×3 · 1 line");
      await expect(headline(page)).toHaveText("Omar’s turn");
      await expect(page.locator('[data-drawn="nobody"]')).toHaveCount(12);
      await expect(line(page, "d3")).toHaveAttribute("data-drawn", "blue");

      await choose(page, "Game", "Other games", "Finished games…");
      const shown = new Date(date).toLocaleDateString("en-US", { dateStyle: "medium", timeZone: "UTC" });
      await expect(dialog(page).getByRole("listitem")).toContainText([
        new RegExp(`^Ann 0–0 Cy 2×2 · ${shown} · .*you win`, "i"),
        `Ann 0–1 Bob 1×1 · ${shown}`,
        `You 1–1 Hard 2×1 · ${shown}`,
        `Expert 0–1 You 1×1 · ${shown}`,
        `You 0–1 Easy 1×1 · ${shown}`,
      ]);
      await page.getByRole("button", { name: /^You 1–1 Hard/ }).click();
      await expectDrawn(page, ["b1", "b3", "a2", "d1", "c2", "d3", "e2"]);
    });

    test("has its progress in lessons and puzzles, and their links", async ({ page }) => {
      await choose(page, "Coach", "Lessons…");
      await expect(page.getByRole("button", { name: /\d\. The double-cross/ })).toContainText("1 of");
      await close(page);
      await choose(page, "Coach", "Puzzles…");
      await expect(dialog(page).getByText(/^2 of \d+ solved, 1 with no help\./)).toBeVisible();
      await close(page);

      await page.goto(links.lesson);
      await expect(line(page, "c6")).toHaveAttribute("data-tone", "best");
      await page.goto(links.puzzle);
      await expect(page.locator("[data-drawn]")).toHaveCount(26);
      await expect(page.locator("[data-box]")).toHaveCount(15);
    });

    test("has its seats, and the terms of its last invitation", async ({ page }) => {
      await choose(page, "Game", "Play a friend…");
      await expect(page.getByLabel("Your name")).toHaveValue("Ann");
      const terms = { "Boxes across": "4", "Boxes down": "3", Start: "icelandic", "You move": "red" };
      for (const [name, value] of Object.entries({ ...terms, Clock: "10", "Added each turn": "3" })) {
        await expect(page.getByRole("combobox", { name })).toHaveValue(value);
      }
      await close(page);
      await choose(page, "Game", "Other games", "Games with friends…");
      for (const row of [/^Ed.*Your turn/, /^Di.*asks to take back/, /^Cy.*Your turn/, /^Invitation.*4×3.*Waiting/]) {
        await expect(page.getByRole("row").filter({ hasText: row })).toBeVisible();
      }

      await page.getByRole("link", { name: "Ed", exact: true }).click();
      await expect(card(page, "red")).toContainText(/31:\d\d|32:00/); // with two increments
      await expect(box(page, "b2")).toHaveAttribute("data-owner", "red");
      await choose(page, "Options", "Confirm each move");
      await play(page, "b5");
      await expect(headline(page)).toHaveText("Ed’s turn");

      await page.goto(links.offer);
      await button(page, "Allow").click();
      await expectDrawn(page, ["b1"]);
      await page.goto(links.rematch);
      await expectDrawn(page, ["d5"]);
      await expect(card(page, "red")).toContainText("Ann");
      await page.goto(links.finished);
      await expect(headline(page)).toHaveText("Bob wins 1–0");
      await expect(button(page, "Rematch")).toBeVisible();
      await page.goto(links.waiting);
      await expect(linkField(page)).toHaveValue(new RegExp(`${links.waiting}$`));
    });

    test("has a record and links that lose nothing", async ({ page }) => {
      const saved = readFileSync(file("record.txt"));
      const position = ["b1", "a2", "c2", "b3", "d1", "f5", "g2"];
      const pick = () => choose(page, "Game", "Other games", "Open…").then(() => pickFile(page, saved));
      for (const openRecord of [pick, () => page.goto(links.record)]) {
        await openRecord();
        await expectDrawn(page, position);
        await expect(page.getByText("Safe & sound.")).toBeVisible();
        expect(String(await downloaded(page, "Save"))).toBe(String(saved));
        await button(page, "Back to my game").click();
        await expectDrawn(page, lines.onBoard);
      }
      await page.goto(links.setup);
      await expectDrawn(page, position);
      await expect(box(page, "b2")).toHaveAttribute("data-owner", "red");
      await expect(board(page)).toHaveAttribute("data-turn", "blue");
    });
  });
}
