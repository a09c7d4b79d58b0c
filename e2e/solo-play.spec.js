import {
  board,
  box,
  bringBack,
  button,
  choose,
  drawnLines,
  expect,
  expectAccessible,
  headline,
  line,
  notice,
  open,
  phone,
  play,
  playOut,
  settled,
  stopClock,
  test,
} from "./helpers.js";

const boxesOf = (page, colour) => page.locator(`[data-owner="${colour}"]`).count();

async function expectFinished(page, boxes) {
  await expect(board(page)).toHaveAttribute("data-turn", "over");
  const [blue, red] = [await boxesOf(page, "blue"), await boxesOf(page, "red")];
  expect(blue + red).toBe(boxes);
  await expect(page.locator(".player .score")).toHaveText([`${blue}`, `${red}`]);
  await expect(headline(page)).toContainText(`${Math.max(blue, red)}–${Math.min(blue, red)}`);
  return blue > red;
}

test("a whole classic game by mouse, with a tally and a rematch", async ({ page }) => {
  await open(page);
  await expect(page.locator("[data-line]")).toHaveCount(60);
  await expect(page.locator("[data-box]")).toHaveCount(25);
  await expect(headline(page)).toHaveText("Your turn");
  await playOut(page);
  const tally = (await expectFinished(page, 25)) ? "Won 1, lost 0" : "Won 0, lost 1";
  await expect(page.locator("#detail")).toHaveText(tally);
  await expectAccessible(page);

  await page.reload();
  await expectFinished(page, 25);
  await button(page, "Rematch").click();
  expect(await drawnLines(page)).toEqual([]);
  await expect(page.locator("#detail")).toHaveText(tally);
  await button(page, "Hard").click();
  await expect(page.locator("#detail")).toHaveText("Won 0, lost 0");
});

test("a whole game by keyboard against Expert, told to screen readers", async ({ page }) => {
  await open(page, { game: { size: "3x2" }, opponent: "expert" });
  const focused = () => page.evaluate(() => document.activeElement.dataset.line);
  while (!(await focused())) await page.keyboard.press("Tab");
  await expect(line(page, "b5")).toHaveAccessibleName("b5, across, free, box below has 0 sides");
  await playOut(page, async (name) => {
    for (let at = await focused(); at !== name; at = await focused()) {
      const upright = at[1] < name[1] ? "ArrowUp" : "ArrowDown";
      await page.keyboard.press(at[1] !== name[1] ? upright : at < name ? "ArrowRight" : "ArrowLeft");
    }
    await page.keyboard.press("Enter");
  });
  await expectFinished(page, 6);
  await expect(page.getByRole("log")).toContainText(/Expert drew [a-g]\d.* You \d, Expert \d\./);
  // The result is the last that is said, but for the advice after a loss.
  const result = await headline(page).textContent();
  const advised = result.startsWith("Expert");
  if (advised) await expect(page.locator("[data-next-lesson]")).toBeVisible();
  const said = await page.getByRole("log").locator("p").allTextContents();
  if (advised) await expect(page.locator("#advice p")).toHaveText(said.pop());
  expect(said.at(-1)).toContain(result);
});

test("a whole game against Master, moving second", { tag: "@both" }, async ({ page }) => {
  await open(page);
  await choose(page, "Level", "Master’s strength", "1 Just above Expert");
  await choose(page, "Game", "Board and players…");
  await page.getByLabel("Boxes across").selectOption("3");
  await page.getByLabel("Boxes down").selectOption("2");
  await expect(page.getByRole("dialog")).toContainText("3×2 boxes (4×3 dots)");
  await page.getByLabel("Start").selectOption("icelandic");
  await page.getByLabel("You move").selectOption("red");
  await button(page, "Start").click();
  await expect(board(page)).toHaveAttribute("data-turn", "red");
  await expect(page.locator(".player .name")).toHaveText(["Master", "You"]);
  await expect(page.locator('[data-drawn="nobody"]')).toHaveCount(5);
  await playOut(page);
  await expectFinished(page, 6);
});

test("two people with their names, to a tie", async ({ page }) => {
  await open(page, { game: { size: "2x1" } });
  await choose(page, "Level", "Two players…");
  await page.getByLabel("Blue’s name").fill("Éva");
  await page.getByLabel("Red’s name").fill("<b>Omar</b>");
  await page.keyboard.press("Enter");
  await play(page, "b1", "b3", "a2");
  await expect(headline(page)).toHaveText("<b>Omar</b>’s turn");
  await play(page, "c2");
  await expect(headline(page)).toHaveText("<b>Omar</b>, move again!");
  await play(page, "d1", "d3");
  await page.keyboard.press("Control+z");
  await page.keyboard.press("Control+z");
  expect(await drawnLines(page)).toEqual(["b3", "a2", "b1"]);
  await play(page, "d1", "c2");
  await expect(box(page, "b2")).toHaveText("É");
  await play(page, "d3", "e2");
  await expect(headline(page)).toHaveText("It’s a tie, 1–1");
});

test("every line of the computer's last turn is marked, and its captures come one by one", async ({ page }) => {
  await stopClock(page);
  const game = { size: "3x2", drawn: ["b1", "d1", "f1", "b3", "d3", "f3"] };
  await open(page, { game, options: { speed: "normal" } });
  await play(page, "a2");
  await expect(headline(page)).toHaveText("Easy is thinking…");
  for (const taken of [1, 2, 3]) {
    await page.clock.runFor(450);
    await expect(page.locator('[data-owner="red"]')).toHaveCount(taken);
    await expect(headline(page)).toHaveText("Easy moves again");
  }
  await page.clock.resume();
  await expect(board(page)).toHaveAttribute("data-turn", "blue");
  await expect(page.locator('[data-recent][data-drawn="red"]')).toHaveCount(4);
  await expect(page.locator("#status")).toHaveText("Easy took 3 boxes.");
  await choose(page, "Options", "Coordinates");
  await expect(page.locator("#status")).toContainText(/^Easy drew c2, e2, g2, \w+ and took 3 boxes/);
});

test("the nearest free line lights up and is drawn", async ({ page }) => {
  await open(page, { opponent: "person", game: { size: "5x5", moves: ["f5"] } });
  const { x, y, width } = await box(page, "f6").boundingBox();
  const lit = page.locator("[data-hover]");
  await page.mouse.move(x + width / 2, y + width / 2);
  await expect(lit).toHaveCount(0);
  await page.mouse.move(x + width / 2, y + width);
  await expect(lit).toHaveCount(0);
  await page.mouse.move(x + width / 2, y + 0.35 * width);
  await expect(lit).toHaveAttribute("data-line", "f7");
  await page.mouse.click(x + 0.3 * width, y + 0.75 * width);
  await expect(line(page, "e6")).toHaveAttribute("data-drawn", "red");
});

test("undo and redo go by turns, and a result with undo is marked", async ({ page }) => {
  await open(page, { game: { size: "2x1", moves: ["b1", "b3", "d1", "d3"] } });
  await button(page, "Undo").click();
  expect(await drawnLines(page)).toEqual(["b3", "b1"]);
  await choose(page, "Game", "Undo");
  await expect(button(page, "Undo")).toBeDisabled();
  await page.reload();
  await button(page, "Redo").click();
  await page.keyboard.press("Control+y");
  expect(await drawnLines(page)).toEqual(["b3", "d3", "b1", "d1"]);
  await expect(button(page, "Redo")).toBeDisabled();

  for (const notices of [[], [/not counted: a game counts once/]]) {
    await play(page, "c2");
    await expect(headline(page)).toHaveText("Easy wins 2–0");
    await expect(notice(page)).toHaveText(notices);
    await button(page, "Undo").click();
    await expect(notice(page)).toHaveCount(0);
  }
  await choose(page, "Level", "Wins and losses…");
  await expect(page.getByRole("row", { name: "Easy" }).getByRole("cell")).toHaveText(["0", "1 (1 with help)", "0"]);
  await expectAccessible(page);
  await button(page, "Reset…").click();
  await button(page, "Reset").click();
  await expect(page.locator("#detail")).toHaveText("Won 0, lost 0");
});

test("an unfinished game is offered back, however many follow it", async ({ page }) => {
  await open(page, { opponent: "person", game: { size: "3x3", moves: ["b1", "d1"] } });
  await choose(page, "Game", "New game");
  expect(await drawnLines(page)).toEqual([]);
  await button(page, "Bring back the last game").click();
  expect(await drawnLines(page)).toEqual(["b1", "d1"]);

  await button(page, "New game").click();
  await play(page, "f7");
  await page.keyboard.press("F2");
  await page.reload();
  await bringBack(page, "Blue 0–0 Red 3×3 · 2 lines");
  expect(await drawnLines(page)).toEqual(["b1", "d1"]);
});

test("two people get their game back after a slip on a level's button", async ({ page }) => {
  await open(page, { opponent: "person", people: { blue: "Ana", red: "Bo" }, game: { size: "3x3", moves: ["b1"] } });
  await button(page, "Hard").click();
  await expect(page.locator("[data-drawn]")).toHaveCount(2);
  await button(page, "Bring back the last game").click();
  await expect(headline(page)).toHaveText("Bo’s turn");
  expect(await drawnLines(page)).toEqual(["b1"]);
});

test("a line stays credited to the level that drew it", async ({ page }) => {
  await open(page, { game: { size: "2x1", moves: ["b1", "b3"] }, opponent: "expert" });
  await button(page, "Master").click();
  await page.reload();
  await expect(page.locator("#status")).toHaveText("Expert drew a line.");
  await expect(line(page, "b3")).toHaveAccessibleName(/drawn by Expert/);
  await play(page, "d1");
  await expect(page.locator("#status")).toHaveText(/^Master drew/);
  await playOut(page);
  await choose(page, "Game", "Other games", "Finished games…");
  await expect(page.getByRole("dialog")).toContainText("Expert / Master");
});

test("a start that leaves no line is refused, and names never mislead", async ({ page }) => {
  await open(page, { game: { size: "1x1" } });
  await choose(page, "Level", "Two players…");
  await page.getByLabel("Start").selectOption("swedish");
  await button(page, "Start").click();
  await expect(page.getByRole("dialog").getByRole("alert")).toContainText("leaves no line to draw");
  await page.getByLabel("Start").selectOption("american");
  await page.getByLabel("Blue’s name").fill("You");
  await button(page, "Start").click();
  await expect(headline(page)).toHaveText("Blue’s turn");
  for (const [blue, red, ...letters] of [
    ["Rita", "robert", "Ri", "Ro"],
    ["Sam", "Sam B", "S", "SB"],
    ["Ann", "ann", "A1", "A2"],
  ]) {
    await choose(page, "Level", "Two players…");
    await page.getByLabel("Blue’s name").fill(blue);
    await page.getByLabel("Red’s name").fill(red);
    await button(page, "Start").click();
    await expect(page.locator(".chip")).toHaveText(letters);
  }
});

test("wins lead from Expert up through Master's strengths", async ({ page }) => {
  await open(page, { game: { size: "1x1" }, opponent: "expert", side: "red" });
  for (const next of ["Master", "Master 2", "Master 3", "Master 4", "Master 5"]) {
    await playOut(page);
    await button(page, `Next: ${next}`).click();
  }
  await playOut(page);
  await expect(page.locator(".player.blue .note")).toHaveText("strength 5");
  await expect(page.locator("#actions button")).toHaveText(["Rematch", "Review"]);
  await expect(page.locator("#detail")).toHaveText("Won 5, lost 0");
});

test.describe("on a phone", () => {
  test.use(phone);

  test("a whole game by touch against Hard, with the board in sight and still", async ({ page }) => {
    await open(page, { game: { size: "3x3" } });
    await button(page, "Hard").tap();
    const place = await board(page).boundingBox();
    await playOut(page, async (name) => {
      expect(await board(page).boundingBox()).toEqual(place);
      await line(page, name).tap();
    });
    await expectFinished(page, 9);
    // The advice after a loss takes its room from the finished board, which must stay in sight.
    await expect(board(page)).toBeInViewport({ ratio: 1 });
    await expect(button(page, "Rematch")).toBeInViewport({ ratio: 1 });
    await expectAccessible(page);
  });

  test("on its side, the result and its buttons are in sight beside the board", async ({ page }) => {
    await page.setViewportSize({ width: 640, height: 340 });
    await open(page, { game: { size: "1x1", moves: ["b1", "b3", "a2", "c2"] }, side: "red" });
    for (const name of ["Rematch", "Next: Hard", "Review"])
      await expect(button(page, name)).toBeInViewport({ ratio: 1 });
    expect((await board(page).boundingBox()).height).toBeGreaterThan(220);
    await button(page, "Next: Hard").tap();
    await expect(page.locator(".player .name")).toHaveText(["Hard", "You"]);
  });

  test("the largest board fits, and a move can ask for a second tap", async ({ page }) => {
    await open(page, { game: { size: "12x12" }, opponent: "person", options: { confirmMoves: true } });
    for (const corner of ["b1", "y24"]) await expect(line(page, corner)).toBeInViewport();
    await line(page, "b1").tap();
    await line(page, "y24").tap();
    await expect(headline(page)).toHaveText("Tap it again to draw it");
    expect(await drawnLines(page)).toEqual([]);
    await line(page, "y24").tap();
    await settled(page);
    expect(await drawnLines(page)).toEqual(["y24"]);
  });
});
