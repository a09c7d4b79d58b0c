import { join } from "node:path";
import {
  board,
  button,
  choose,
  drawnLines,
  expect,
  headline,
  holdRequests,
  line,
  menuItem,
  notice,
  open,
  play,
  playOut,
  startServer,
  test,
} from "./helpers.js";

const command = `"${process.execPath}" "${join(import.meta.dirname, "bot.js")}"`;
const names = (page) => page.locator(".player .name");

let server;
test.beforeAll(async () => {
  server = await startServer({ bundled: true, args: ["--bot", `First=${command}`, "--bot", `Cheat=${command} cheat`] });
});
test.afterAll(() => server.stop());

test("a bot is played from the Level menu, and one that cheats spoils nothing", async ({ page }) => {
  await open(page, { url: server.url, game: { size: "2x2", start: "icelandic" } });
  await choose(page, "Level", "Cheat");
  await play(page, "e4");
  await expect(notice(page)).toContainText(/Cheat.*e4/);
  await expect(headline(page)).toHaveText("Cheat’s turn");

  await choose(page, "Level", "First");
  await expect(line(page, "c2")).toHaveAttribute("data-drawn", "red");
  await expect(notice(page)).toHaveCount(0);
  await page.reload();
  await expect(names(page)).toHaveText(["You", "First"]);
  await playOut(page);
  await button(page, "Review").click();
  await expect(page).toHaveURL(/#review\/blue\/.*red=First/);
});

test("a bot is watched against a level, paused, and reviewed", async ({ page }) => {
  await open(page, { url: server.url, game: { size: "2x2" } });
  await choose(page, "Level", "Watch a game…");
  await page.getByRole("combobox", { name: "Red" }).selectOption("Expert");
  const release = await holdRequests(page, "**/api/v1/move");
  await Promise.all([page.waitForRequest("**/api/v1/move"), button(page, "Start").click()]);
  await expect(headline(page)).toHaveText("First is thinking…");
  await Promise.all([page.waitForEvent("requestfailed"), button(page, "Pause").click()]);
  release();
  await expect(headline(page)).toHaveText("First’s turn");
  await choose(page, "Level");
  await expect(menuItem(page, "Watch a game…")).toBeChecked();
  await page.keyboard.press("Escape");
  await expect(page.locator("[data-line]:not([aria-disabled])")).toHaveCount(0);
  expect(await drawnLines(page)).toEqual([]);

  await button(page, "Go on").click();
  await expect(board(page)).toHaveAttribute("data-turn", "over");
  await expect(line(page, "b1")).toHaveAttribute("data-drawn", "blue");
  await button(page, "Review").click();
  await expect(page).toHaveURL(/#review\/.*blue=First&red=Expert/);
  await button(page, "Back to my game").click();
  await button(page, "Swap sides").click();
  await expect(names(page)).toHaveText(["Expert", "First"]);
  await button(page, "Hard").click();
  await expect(names(page)).toHaveText(["You", "Hard"]);
});
