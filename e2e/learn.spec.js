import {
  board,
  box,
  button,
  choose,
  drawnLines,
  expect,
  expectAccessible,
  freeLines,
  headline,
  holdRequests,
  line,
  menuItem,
  notice,
  open,
  phone,
  play,
  settled,
  stopClock,
  test,
} from "./helpers.js";
import { followHints, marked, note } from "./learn-helpers.js";

const lessonRow = (page, title) => page.getByRole("button", { name: new RegExp(`\\d\\. ${title}`) });

test("a lesson shows what a wrong line costs, allows a retry, and is remembered", { tag: "@both" }, async ({
  page,
}) => {
  await open(page);
  await choose(page, "Coach", "Lessons…");
  await lessonRow(page, "The double-cross").click();
  await expect(marked(page)).toHaveAttribute("data-line", "c6");
  await play(page, "c6", "e6");
  await expect(note(page, "wrong")).toContainText("costs 4 boxes. You would lose 3–6.");
  await expect(page.locator('[data-owner="red"]')).toHaveCount(6);
  await expectAccessible(page);

  await button(page, "Try again").click();
  await expect(page.locator("[data-box][data-owner]")).toHaveCount(1);
  await expect(note(page, "clue")).toHaveText("Leave these two. Red must then open the chain of 6.");
  await play(page, "g6");
  await expect(note(page, "news")).toHaveText("Red took 2 boxes, then opened a chain of 6.");
  await followHints(page, "Well done");
  await expect(note(page, "right")).toContainText("You win 7–2");

  await page.goto("./");
  await choose(page, "Coach", "Lessons…");
  await expect(lessonRow(page, "The double-cross")).toContainText("1 of 2");
  await lessonRow(page, "The double-cross").click();
  await expect(page).toHaveURL(/#lesson\/double-cross\/2$/);
  await followHints(page, "Lesson done");
  await button(page, "All lessons").click();
  await expect(lessonRow(page, "The double-cross")).toContainText("Done");
  await expectAccessible(page);
});

test("the game waits during a lesson, and the last lesson leads to Hard", async ({ page }) => {
  await open(page, { game: { size: "3x3", moves: ["b1", "f7"] } });
  await page.evaluate(() => location.assign("#lesson/beat-hard"));
  await expect(box(page, "b2")).toHaveAttribute("data-owner", "red");
  await button(page, "Back to my game").click();
  await expect.poll(async () => (await drawnLines(page)).sort()).toEqual(["b1", "f7"]);

  await page.evaluate(() => location.assign("#lesson/beat-hard"));
  await expect(box(page, "b2")).toHaveAttribute("data-owner", "red");
  await followHints(page, "Lesson done");
  await button(page, "Play Hard").click();
  await expect(page.locator("[data-line]:not([data-drawn])")).toHaveCount(60);
  await choose(page, "Level");
  await expect(menuItem(page, "Hard")).toBeChecked();
});

test("among safe lines, the line to draw has a star as well as a colour", async ({ page }) => {
  await open(page, { url: "./#lesson/long-chain-rule/2" });
  await expect(page.locator('[data-label="f3"]')).toHaveAttribute("data-sign", "best");
  await expect(line(page, "f1")).toHaveAttribute("data-tone", "safe");
  await followHints(page, "Well done");
});

test("a retry stops the showing of the cost at once", async ({ page }) => {
  await stopClock(page);
  await open(page, { url: "./#lesson/shortest-first/1", options: { speed: "slow" } });
  await expect(note(page, "task")).toBeVisible();
  const before = await drawnLines(page);
  await play(page, "a2");
  await expect(headline(page)).toHaveText("Watch…");
  await button(page, "Try again").click();
  await page.clock.runFor(20_000);
  expect(await drawnLines(page)).toEqual(before);
  await expect(headline(page)).toHaveText("Your turn");
});

test("a quick run of captures loses no click on a slow connection", async ({ page }) => {
  await open(page, { url: "./#lesson/last-chain/1" });
  await expect(note(page, "task")).toBeVisible();
  const release = await holdRequests(page, "**/attempt");
  for (const name of ["c6", "e6", "f5", "f3", "f1"]) await line(page, name).click();
  release();
  await expect(note(page, "right")).toContainText("You win 5–4");
});

test("a puzzle refutes a tempting line, and is solved, played out and counted", async ({ page, context }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await open(page, { url: "./#puzzle/710965" });
  await expect(note(page, "task")).toBeVisible();
  await play(page, "c4");
  await expect(note(page, "wrong")).toContainText("You would lose");
  await expect(board(page)).toHaveAttribute("data-turn", "over");
  await button(page, "Try again").click();
  await play(page, "a4");
  await expect(headline(page)).toHaveText("Solved!");
  await expect(note(page, "right")).toContainText("Leave these two");
  await button(page, "Play it out").click();
  await followHints(page, "You win");

  await button(page, "Copy link").click();
  await expect(notice(page)).toContainText("Link copied");
  expect(await page.evaluate(() => navigator.clipboard.readText())).toBe(page.url());
  await button(page, "Next puzzle").click();
  await expect(page).toHaveURL(/#puzzle\/(?!710965)/);
  await page.reload();
  await button(page, "All puzzles").click();
  await expect(button(page, "1/16 solved: Take or leave?, Easy")).toBeVisible();
  await expect(page.getByRole("dialog")).toContainText("1 of 240 solved, 0 with no help.");
});

test("a puzzle's hint is remembered through a reload, and until the next day", { tag: "@both" }, async ({ page }) => {
  const solve = async (date, unaided) => {
    await page.clock.setFixedTime(`${date}T12:00:00`);
    await page.reload();
    await expect(note(page, "task")).toBeVisible();
    await play(page, "a4");
    await button(page, "All puzzles").click();
    await expect(page.getByRole("dialog")).toContainText(`1 of 240 solved, ${unaided} with no help.`);
  };
  await open(page, { url: "./#puzzle/710965" });
  await expect(note(page, "task")).toBeVisible();
  await button(page, "Hint").click();
  await solve("2040-02-01", 0);
  await solve("2040-02-01", 0);
  await solve("2040-02-02", 1);
});

test("the puzzle of the day follows the date, and has a link that lasts", async ({ page }) => {
  const daily = async (date) => {
    await page.clock.setFixedTime(`${date}T12:00:00`);
    await page.goto("./");
    await page.goto("./#puzzle/today");
    await expect(page.locator("#mode-title")).toHaveText("Puzzle of the day");
    return page.url();
  };
  const monday = await daily("2027-02-01");
  expect(monday).toMatch(/#puzzle\/[0-9a-f]{6}$/);
  expect(await daily("2027-02-02")).not.toBe(monday);
  await page.goto(monday);
  await expect(page.locator("#mode-title")).toHaveText("Puzzle");
});

test("a lesson's link has the address that a class can reach", async ({ page, context }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  const copied = () => page.evaluate(() => navigator.clipboard.readText());
  await open(page, { url: "./#lesson/chains/2" });
  await expect(note(page, "task")).toBeVisible();
  await choose(page, "Game", "This game", "Copy link");
  await expect(notice(page)).toContainText("It works only on this computer.");
  expect(await copied()).toBe(page.url());

  await page.route("**/friends/reach", (route) =>
    route.fulfill({ json: { private: false, canOpen: false, url: "http://laptop.test:1889/" } }),
  );
  await choose(page, "Game", "This game", "Copy link");
  await expect(notice(page)).toContainText("It opens this step of the lesson.");
  expect(await copied()).toBe("http://laptop.test:1889/#lesson/chains/2");
});

test("a broken link or damaged progress leads to the list", async ({ page }) => {
  await page.addInitScript(() =>
    localStorage.setItem("dotsboxes.learn", '{"version":1,"data":{"steps":7,"solved":[1]}}'),
  );
  for (const [route, title] of [
    ["puzzle", "Puzzles"],
    ["lesson", "Lessons"],
  ]) {
    await open(page, { url: `./#${route}/nothing` });
    await expect(notice(page)).toContainText(`That link names no ${route}`);
    await expect(page.getByRole("dialog", { name: title })).toBeVisible();
    await button(page, "Close").click();
    await expect(page).not.toHaveURL(/#/);
  }
});

test.describe("on a phone", () => {
  test.use(phone);

  test("a question corrects a wrong answer, and the puzzles fit", async ({ page }) => {
    await open(page, { url: "./#lesson/chains/2" });
    await button(page, "4").tap();
    await expect(note(page, "wrong")).toContainText("Not 4.");
    await expect(page.locator(".band")).toHaveCount(2);
    await button(page, "5").tap();
    await expect(note(page, "right")).toContainText("chain of 5");

    await choose(page, "Coach", "Puzzles…");
    await expectAccessible(page);
    await button(page, "0/16 solved: Sacrifices, Hard").tap();
    await button(page, "Hint").tap();
    await marked(page).tap();
    await settled(page);
    await expect(headline(page)).toHaveText("Solved!");
    await expectAccessible(page);
  });
});

test("a printed puzzle keeps its task, on one page", async ({ page }) => {
  await open(page, { url: "./#puzzle/today" });
  await expect(note(page, "task")).toBeVisible();
  await page.emulateMedia({ media: "print" });
  await expect(note(page, "task")).toBeVisible();
  await expect(page.getByRole("button")).toHaveCount((await freeLines(page)).length + (await drawnLines(page)).length);
  expect((await page.pdf()).toString("latin1").match(/\/Type \/Page\b/g)).toHaveLength(1);
});
