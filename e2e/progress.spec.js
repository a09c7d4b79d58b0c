import { readFileSync } from "node:fs";
import {
  button,
  choose,
  expect,
  expectAccessible,
  headline,
  line,
  notice,
  open,
  phone,
  play,
  test,
} from "./helpers.js";
import { followHints, note } from "./learn-helpers.js";

const dialog = (page) => page.getByRole("dialog").last();

/** Stores data by name before the page first loads. */
const store = (page, values) =>
  page.addInitScript((values) => {
    for (const [name, data] of Object.entries(values))
      localStorage[`dotsboxes.${name}`] ??= JSON.stringify({ version: 1, data });
  }, values);

// Blue's last line passes over the box that c2 would close.
const leftBox = { size: "2x2", moves: ["b1", "a2", "d5", "b3", "a4"] };
const mistake = (id, game, lesson) => ({ id, at: 1, game, kind: "left-boxes", cost: 1, lesson });

test("a mistake comes back until it is put right without help", async ({ page }) => {
  const illegal = mistake("illegal", { size: "2x2", moves: ["b1", "b1"] }, "chains");
  await store(page, { mistakes: { waiting: [illegal, mistake("left", leftBox, "closing-boxes")] } });
  await open(page, { url: "./#practice" });
  await expect(page.locator('[data-label="a4"]')).toHaveAttribute("data-sign", "mistake");
  await expect(notice(page)).toContainText("could not be played");
  await play(page, "a4");
  await button(page, "Try again").click();
  await play(page, "c2");
  await expect(note(page, "gain")).toContainText("Try it later with no help.");

  await page.reload();
  await expect(note(page, "task")).toContainText("It cost you 1 box.");
  await play(page, "c2");
  await expect(note(page, "gain")).toHaveText("You put this mistake right!");
  await choose(page, "Coach", "Practise my mistakes");
  await expect(dialog(page)).toContainText("You have put every mistake right!");
  await dialog(page).getByRole("button", { name: "Play a game" }).click();
  await expect(page.locator("body")).toHaveAttribute("data-mode", "solo");
});

test.describe("on a phone", () => {
  test.use(phone);

  test("a second day's puzzle moves the rating and the streak, and suggests the home screen once", async ({ page }) => {
    await store(page, { learn: { days: ["2027-01-31"] } });
    await page.clock.setFixedTime("2027-02-01T23:59:00");
    await open(page, { url: "./#puzzle/today" });
    await expect(page.locator("#detail")).toHaveText("Your rating: 700");
    await page.clock.setFixedTime("2027-02-02T00:01:00");
    await followHints(page, "Solved");
    await expect(note(page, "gain")).toHaveText(/is now 6\d\d\. That is 2 days in a row!/);
    await button(page, "How?").tap();
    await expect(dialog(page)).toContainText("The game on the home screen may start empty.");
    await button(page, "Close").tap();

    await page.goto("./#lesson/chains/2");
    await page.locator(".learn-notes").getByRole("button", { name: "5" }).tap();
    await expect(headline(page)).toHaveText("Lesson done!");
    await expect(notice(page)).toHaveCount(0);
  });

  test("progress goes by file to another browser, and adds to what is there", async ({ page, browser, baseURL }) => {
    const tally = (won, helped) => ({ levels: { hard: { all: { won }, helped: { won: helped } } } });
    const games = [4, 4, 4, 0, 1, 0].map((n, at) => ({ id: `${at}`, at, turns: 20, counts: { "left-boxes": n } }));
    await store(page, {
      tally: tally(2, 0),
      learn: { solved: ["710965"], unaided: ["710965"] },
      mistakes: { games, kinds: [{ id: "left-boxes", lesson: "closing-boxes" }] },
      seats: [{ id: "eohnsz2zgo22gnme", secret: "805486b2c115b7e88bb313a3b8976d9a", status: "over", at: 1 }],
    });
    await open(page, { url: "./#progress" });
    const [download] = await Promise.all([page.waitForEvent("download"), button(page, "Save to a file").tap()]);
    const text = readFileSync(await download.path(), "utf8");
    expect(text).not.toContain("805486b2");

    const other = await (await browser.newContext({ ...phone, baseURL })).newPage();
    await store(other, { tally: tally(1, 1) });
    await open(other, { url: "./#progress" });
    await expect(button(other, "Hard With help")).toBeVisible();
    const load = async (buffer, said) => {
      await dialog(other).locator("[type=file]").setInputFiles({ name: "p.json", mimeType: "text/plain", buffer });
      await expect(dialog(other).getByRole("status")).toContainText(said);
      return other.evaluate(() => ({ ...localStorage }));
    };
    const loaded = await load(Buffer.from(`\ufeff${text.replace("\n", "\r\n")}`, "utf16le"), "has been added");
    expect(await load(Buffer.from(text.slice(0, -20)), "damaged")).toEqual(loaded);
    expect(await load(Buffer.alloc(3e6), "too big")).toEqual(loaded);
    expect(await load(Buffer.from(text), "has been added")).toEqual(loaded);
    // The first release would rewrite version 1 without the fields that it does not know.
    expect(["tally", "learn"].map((name) => JSON.parse(loaded[`dotsboxes.${name}`]).version)).toEqual([2, 2]);
    await expect(dialog(other)).toContainText("1 puzzle solved.");
    await expect(dialog(other).getByRole("button", { name: "Getting rarer!" })).toBeVisible();
    await expectAccessible(other);
    await button(other, "Hard Beaten!").tap();
    await expect(other.locator("#detail")).toHaveText("Won 3 (1 with help), lost 0");
    await expect(line(other, "b1")).not.toHaveAttribute("aria-disabled");
    await other.context().close();
  });
});

test("the Progress window says when the browser keeps nothing", async ({ page }) => {
  await page.addInitScript(() => {
    Storage.prototype.setItem = () => {
      throw new DOMException("full", "QuotaExceededError");
    };
  });
  await page.goto("./#progress");
  await expect(page.locator(".progress-warning")).toContainText("not keeping your progress");
  await button(page, "A puzzle for me").click();
  await expect(page).toHaveURL(/#puzzle\/\w{6}$/);
  await expect(page.locator("#window")).not.toContainText(page.url().slice(-6));
});
