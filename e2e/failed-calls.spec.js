import {
  button,
  choose,
  drawnLines,
  expect,
  failCall,
  headline,
  line,
  notice,
  open,
  phone,
  play,
  test,
} from "./helpers.js";

const begun = { size: "5x5", moves: ["b1", "d1"] };
const storedMoves = (page) =>
  page.evaluate(() => JSON.parse(localStorage.getItem("dotsboxes.game")).data.view.game.moves);

test.describe("a call that fails", () => {
  test("is never stored as the game, whoever answers it and however", async ({ page }) => {
    const replies = [
      { status: 502, json: { message: "Bad gateway" } },
      { status: 502, json: { error: { code: "bad_request", message: "upstream" } } },
      { status: 200, json: { message: "Please sign in" } },
      { status: 200, contentType: "application/json", body: '{"game":{"si' },
    ];
    await open(page, { game: begun });
    for (const [i, reply] of replies.entries()) {
      const before = await storedMoves(page);
      const call = i % 2 ? "move" : "position";
      await failCall(page, call, { ...reply, times: 100 });
      await page.locator("[data-line]:not([data-drawn])").first().click();
      await expect(notice(page)).toContainText("The server cannot be reached");
      expect((await storedMoves(page)).slice(0, before.length)).toEqual(before);
      await page.unrouteAll();
      await expect(page.locator("[data-drawn]:not([data-pending])")).toHaveCount(before.length + 2);
      await expect(notice(page)).toHaveCount(0);
    }
  });

  test("in the computer's turn is tried again, or offered again if it was refused", async ({ page }) => {
    await open(page, { game: begun });
    await failCall(page, "move");
    await play(page, "f1");
    await expect(page.locator("[data-drawn]")).toHaveCount(4);
    await expect(notice(page)).toHaveCount(0);

    await failCall(page, "move", { status: 400, json: { error: { code: "bad_request", message: "no such level" } } });
    await page.locator("[data-line]:not([data-drawn])").first().click();
    await expect(notice(page)).toContainText("No such level.");
    await button(page, "Try again").click();
    await expect(headline(page)).toHaveText("Your turn");
    await expect(notice(page)).toHaveCount(0);
  });

  test("keeps the line that was drawn through a reload", async ({ page }) => {
    await open(page, { game: begun });
    await page.route("**/api/v1/*", (route) => route.abort());
    await line(page, "f1").click();
    await expect(notice(page)).toContainText("Trying again");
    await page.reload();
    await expect(line(page, "f1")).toHaveAttribute("data-pending");
    await page.unrouteAll();
    await expect(page.locator("[data-drawn]")).toHaveCount(4);
    await expect(line(page, "f1")).toHaveAttribute("data-drawn", "blue");

    await button(page, "Undo").click();
    await page.reload();
    await play(page, "j11");
    await expect(page.locator('[data-drawn="blue"]')).toHaveCount(2);
    expect(await drawnLines(page)).toContain("j11");
  });

  test("from a menu or a link is offered again, until the user moves on", async ({ page }) => {
    await failCall(page, "puzzles");
    await open(page, { url: "./#puzzle/today" });
    await button(page, "Try again").click();
    await expect(page.locator("#mode-title")).toHaveText("Puzzle of the day");

    await failCall(page, "lessons");
    await choose(page, "Coach", "Lessons…");
    await expect(notice(page)).toContainText("The server failed");
    await button(page, "Back to my game").click();
    await expect(notice(page)).toHaveCount(0);
  });

  test.describe("on a phone", () => {
    test.use(phone);

    test("has a notice that covers no button", async ({ page }) => {
      await open(page, { game: { size: "1x1", moves: ["b1", "b3", "a2", "c2"] } });
      const message = "the server failed, and it takes a good three lines to say so on a screen as narrow as this";
      await failCall(page, "lessons", { status: 500, json: { error: { code: "internal", message } } });
      await choose(page, "Coach", "Lessons…");
      await expect(notice(page)).toBeInViewport({ ratio: 1 });
      const [above, below] = [await button(page, "Rematch").boundingBox(), await notice(page).boundingBox()];
      expect(above.y + above.height).toBeLessThanOrEqual(below.y);
    });
  });
});

test("the page starts once its catalogue comes, whatever went wrong before", async ({ page }) => {
  for (const reply of [{ status: 503, json: {} }, { body: "<html>A portal</html>" }])
    await page.route("**/locales/en.json", (route) => route.fulfill(reply), { times: 1 });
  await open(page);
  await expect(headline(page)).toHaveText("Your turn");
});
