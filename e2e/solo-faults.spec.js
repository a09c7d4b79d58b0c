import {
  board,
  box,
  bringBack,
  button,
  choose,
  drawnLines,
  expect,
  headline,
  holdRequests,
  line,
  notice,
  open,
  play,
  settled,
  startServer,
  stopClock,
  test,
} from "./helpers.js";

// A chain of four lies open along the bottom row.
const openChain = { size: "4x2", drawn: ["a2", "b1", "d1", "f1", "h1", "b3", "d3", "f3", "h3"] };

test.describe("while the computer is thinking", () => {
  test.beforeEach(async ({ page }) => {
    await stopClock(page);
    await open(page, { options: { speed: "slow" } });
    await play(page, "b1");
    await expect(board(page)).toHaveAttribute("data-turn", "red");
  });

  for (const action of ["New game", "Undo"]) {
    test(`${action} cancels its move`, async ({ page }) => {
      await button(page, action).click();
      await page.clock.runFor(5000);
      await play(page, "j11");
      expect(await drawnLines(page)).toEqual(["j11"]);
    });
  }

  test("a change of level gives the move to the new level alone", async ({ page }) => {
    await page.clock.runFor(800);
    await button(page, "Expert").click();
    await page.clock.runFor(800);
    await expect(headline(page)).toHaveText("Expert is thinking…");
    await page.clock.resume();
    await expect(page.locator("#status")).toHaveText("Expert drew a line.");
    expect(await drawnLines(page)).toHaveLength(2);
  });

  test("a click is not played, then or later", async ({ page }) => {
    await line(page, "j11").click({ force: true });
    await page.clock.resume();
    await expect(board(page)).toHaveAttribute("data-turn", "blue");
    await expect(page.locator('[data-drawn="blue"]')).toHaveCount(1);
  });

  test("a reload lets it move", async ({ page }) => {
    await page.clock.resume();
    await page.reload();
    await expect(page.locator('[data-drawn="red"]')).toHaveCount(1);
  });
});

test("a double click draws one line, even off its centre", async ({ page }) => {
  await open(page, { game: openChain, opponent: "person" });
  const { x, y, width } = await box(page, "d2").boundingBox();
  await page.mouse.click(x + 0.25 * width, y + 0.6 * width, { clickCount: 3 });
  await line(page, "b5").dblclick();
  await settled(page);
  expect((await drawnLines(page)).filter((name) => !openChain.drawn.includes(name))).toEqual(["b5", "c2"]);
});

test("a double click on a dialog's button does not reach the board behind it", async ({ page }) => {
  await open(page, { game: { size: "12x12" }, opponent: "person" });
  await choose(page, "Game", "Board and players…");
  // The middle of a line that lies behind the button.
  const at = await button(page, "Cancel").evaluate((cancel) =>
    [...document.querySelectorAll("[data-line]")]
      .map((line) => line.getBoundingClientRect())
      .map(({ x, y, width, height }) => [x + width / 2, y + height / 2])
      .find((point) => document.elementFromPoint(...point) === cancel),
  );
  await page.mouse.dblclick(...at);
  expect(await drawnLines(page)).toEqual([]);
  await page.mouse.click(...at);
  expect(await drawnLines(page)).toHaveLength(1);
});

test("on a slow connection a run of captures loses no click, and none spills past the turn", async ({ page }) => {
  const release = await holdRequests(page, /api\/v1\/|engine\.bin/);
  await open(page, { game: openChain, opponent: "person" });
  for (const name of ["c2", "e2", "g2", "i2", "b5", "d5"]) await line(page, name).click();
  await expect(line(page, "c2")).toHaveAttribute("data-drawn");
  await expect(page.locator("[data-queued]")).toHaveCount(5);
  release();
  await expect(board(page)).toHaveAttribute("data-turn", "red");
  await settled(page);
  await expect(page.locator('[data-owner="blue"]')).toHaveCount(4);
  await expect(line(page, "b5")).toHaveAttribute("data-drawn", "blue");
  await expect(line(page, "d5")).not.toHaveAttribute("data-drawn");
});

test("a reply that arrives after a new game has begun never lands", async ({ page }) => {
  const release = await holdRequests(page, /api\/v1\/move/);
  await open(page);
  const asked = page.waitForRequest(/api\/v1\/move/);
  await play(page, "b1");
  await asked;
  await button(page, "New game").click();
  release();
  await play(page, "j11");
  await expect(board(page)).toHaveAttribute("data-turn", "blue");
  await expect(page.locator("[data-drawn]")).toHaveCount(2);
  await expect(line(page, "j11")).toHaveAttribute("data-drawn", "blue");
});

test("without the server the page says so, and carries on when it is back", async ({ page }) => {
  const server = await startServer();
  try {
    await open(page, { url: server.url, game: { size: "5x5", moves: ["b1", "d1"] } });
    await server.stop("SIGKILL");
    await line(page, "f1").click();
    await expect(notice(page)).toContainText("The server cannot be reached");
    await server.start();
    await expect(page.locator("[data-drawn]")).toHaveCount(4);
    await expect(notice(page)).toHaveCount(0);
  } finally {
    await server.stop();
  }
});

test.describe("storage", () => {
  const names = ["game", "options", "tally", "set-aside"];
  const stored = (page, name) => page.evaluate((key) => localStorage.getItem(`dotsboxes.${key}`), name);
  const reloadWith = async (page, text) => {
    await page.evaluate(
      ([keys, value]) => {
        for (const key of keys) localStorage.setItem(`dotsboxes.${key}`, value);
      },
      [names, text],
    );
    await page.reload();
  };
  const expectPlayable = async (page) => {
    await play(page, "b1");
    await expect(page.locator("[data-drawn]")).toHaveCount(2);
  };

  test("that is damaged gives a fresh game", async ({ page }) => {
    await open(page);
    const wrongTypes = {
      opponent: 7,
      speed: [],
      levels: "x",
      people: null,
      view: { game: { size: "99x1", moves: [] } },
    };
    for (const text of ["{oops", '{"version":1,"data":[null,3]}', JSON.stringify({ version: 1, data: wrongTypes })]) {
      await reloadWith(page, text);
      await expectPlayable(page);
    }
    await reloadWith(
      page,
      JSON.stringify({ version: 1, data: { view: { game: { size: "5x5", moves: ["b1", "b1"] } } } }),
    );
    await expect(notice(page)).toContainText("The saved game was damaged");
    await expectPlayable(page);
  });

  test("of a newer version is left as it is", async ({ page }) => {
    await open(page);
    const newer = '{"version":99,"data":"from the future"}';
    await reloadWith(page, newer);
    await expectPlayable(page);
    await button(page, "New game").click();
    for (const name of names) expect(await stored(page, name)).toBe(newer);
  });

  test("that is forbidden does not stop the game, or the offer of the last one", async ({ page }) => {
    await page.addInitScript(() => {
      Object.defineProperty(window, "localStorage", {
        get() {
          throw new DOMException("denied", "SecurityError");
        },
      });
    });
    await page.goto("./");
    await expectPlayable(page);
    await button(page, "New game").click();
    await button(page, "Bring back the last game").click();
    expect(await drawnLines(page)).toHaveLength(2);
  });

  test("brings back the newest copy of a game that another tab has played on", async ({ page, context }) => {
    await open(page, { opponent: "person", game: { size: "3x3", moves: ["b1"] } });
    await button(page, "New game").click();
    const second = await context.newPage();
    await open(second);
    await bringBack(second, "Blue 0–0 Red 3×3 · 1 line");
    await play(second, "d1", "f1");
    await button(second, "New game").click();
    await expect(page.locator("[data-drawn]")).toHaveCount(0);
    await button(page, "Bring back the last game").click();
    expect(await drawnLines(page)).toEqual(["b1", "d1", "f1"]);
  });

  test("keeps two tabs on one game, and counts it once", async ({ page, context }) => {
    await open(page, { game: { size: "1x1" } });
    const second = await context.newPage();
    await open(second);
    await play(page, "b1");
    await expect(second.locator("[data-drawn]")).toHaveCount(2);
    await second.locator("[data-line]:not([data-drawn])").first().click();
    for (const tab of [page, second]) {
      await expect(headline(tab)).toHaveText("Easy wins 1–0");
      await expect(tab.locator("#detail")).toHaveText("Won 0, lost 1");
    }
  });
});

test("a link to nothing says so and leaves the game", async ({ page }) => {
  await open(page, { url: "./#nonsense/1", game: { size: "2x2", moves: ["b1", "d1"] } });
  await expect(notice(page)).toContainText("leads to nothing");
  await expect(page.locator("[data-drawn]")).toHaveCount(2);
});
