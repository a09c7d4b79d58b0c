import {
  board,
  box,
  button,
  choose,
  drawnLines,
  expect,
  expectAccessible,
  headline,
  line,
  menuItem,
  notice,
  open,
  phone,
  play,
  playOut,
  test,
} from "./helpers.js";

const cards = (page) => page.locator(".player");
const versionOf = (page, name) => page.evaluate((key) => JSON.parse(localStorage[key]).version, `dotsboxes.${name}`);
const tops = ["b1", "d1", "f1", "b3", "d3", "f3"];

test.describe("on a phone", () => {
  test.use(phone);

  test("four people and levels play, undo, reload and are ranked @both", async ({ page }) => {
    await open(page, { game: { size: "3x3" } });
    await choose(page, "Level", "Three or four players…");
    await expect(page.getByRole("dialog")).toContainText("Expert, Master and the coach are for two players.");
    await page.getByRole("combobox", { name: "Opponent" }).selectOption("Four players on this device");
    await page.getByLabel("Blue’s name").fill("Eva");
    await page.getByLabel("Green’s name").fill("<b>o");
    for (const name of ["Red", "Orange"]) await page.getByRole("combobox", { name }).selectOption("Easy");
    await expect(page.getByRole("combobox", { name: "Red" }).getByRole("option")).toHaveText([
      "A person",
      "Beginner",
      "Easy",
      "Hard",
    ]);
    await expectAccessible(page);
    await button(page, "Start").click();
    await expect(cards(page).locator(".name")).toHaveText(["Eva", "Easy 1", "<b>o", "Easy 2"]);
    await expect(cards(page).locator(".chip")).toHaveText(["Ev", "E1", "<", "E2"]);

    await play(page, "b1");
    await expect(headline(page)).toHaveText("<b>o’s turn");
    await page.locator("[data-line]:not([data-drawn])").last().click();
    await expect(page.locator("[data-drawn=orange]")).toHaveCount(1);
    await expect(page.locator("[data-recent]")).toHaveCount(3);
    const round = await drawnLines(page);
    await button(page, "Undo").click();
    await expect(board(page)).toHaveAttribute("data-turn", "green");
    await page.reload();
    await expect(page.locator("[data-drawn]")).toHaveCount(2);
    await choose(page, "Game", "Redo");
    await expect.poll(() => drawnLines(page)).toEqual(round);

    await playOut(page);
    const scores = (await cards(page).locator(".score").allTextContents()).map(Number);
    expect(scores).toEqual(scores.toSorted((a, b) => b - a));
    expect(scores.reduce((a, b) => a + b)).toBe(9);
    await expect(cards(page).first().locator(".note")).toHaveText(/1st$/);
    await expectAccessible(page);
    expect(await page.evaluate(() => document.documentElement.scrollHeight)).toBeLessThanOrEqual(640);
    expect(await page.evaluate(() => localStorage["dotsboxes.tally"])).toBeUndefined();
    await button(page, "Rematch").click();
    await expect(cards(page).locator(".name")).toHaveText(["Eva", "Easy 1", "<b>o", "Easy 2"]);
  });
});

test("places are shared, and the game is kept, saved and linked with all its players", async ({ page }) => {
  const people = { blue: "Ann", red: "Bo", green: "Cy" };
  const game = {
    size: "2x2",
    players: 3,
    start: "swedish",
    drawn: ["c2", "b3", "d3"],
    blue: ["b2"],
    red: ["d2"],
    turn: "green",
  };
  await open(page, { game, people });
  await play(page, "c4");
  await expect(headline(page)).toHaveText("Cy wins with 2 boxes");
  await expect(cards(page)).toHaveText([/Cy1st2/, /Annshared 2nd1/, /Boshared 2nd1/]);
  await expect(box(page, "b4")).toHaveAttribute("data-owner", "green");
  await expect(page.locator("#announcer")).toContainText("Ann: shared 2nd, with 1 box.");
  expect(await versionOf(page, "finished")).toBe(2);

  await choose(page, "Game", "Other games", "Finished games…");
  await page.getByRole("button", { name: /^Cy\s2 · Ann\s1 · Bo\s1/ }).click();
  await expect(page.locator("#mode-title")).toHaveText("Ann, Bo, Cy");
  await expect(page).toHaveURL(/#record\/v=3.*players=3.*green=Cy/);
  await page.reload();
  await expect(page.locator("#mode-title")).toHaveText("Ann, Bo, Cy");
  await page.keyboard.press("Home");
  await button(page, "Play on…").click();
  await expect(page.getByLabel("Green’s name")).toHaveValue("Cy");
  await button(page, "Play").click();
  await expect(headline(page)).toHaveText("Cy’s turn");

  await page.goto("./#record/v=3&size=2x1&players=3&blue=Master&red=Hard&moves=b1");
  await button(page, "Play on…").click();
  await expect(page.getByLabel("Blue’s name")).toHaveValue("Master");
  await expect(page.getByRole("combobox", { name: "Red" })).toHaveValue("hard");

  await page.goto("./#record/v=3&size=2x1&players=3&start=swedish&drawn=c2&redboxes=b2&greenboxes=d2&moves=");
  await expect(headline(page)).toHaveText("Red and Green share first place, with 1 box each");
  await expect(page.locator(".player[data-winner] .name")).toHaveText(["Red", "Green"]);
});

test("the coach, Expert and Master say that they are for two", async ({ page }) => {
  await open(page, { game: { size: "3x1", players: 3, moves: tops } });
  const asked = [];
  page.on("request", (request) => asked.push(request.url().split("/").at(-1)));
  for (const ask of [() => button(page, "Hint").click(), () => choose(page, "Coach", "Analysis")]) {
    await ask();
    await expect(notice(page)).toContainText("The coach and the solver are for games of two players.");
    await notice(page).getByRole("button").click();
  }
  await play(page, "a2");
  expect(asked.filter((name) => ["hint", "analysis"].includes(name))).toEqual([]);
  expect(await versionOf(page, "game")).toBe(2);

  await button(page, "Expert").click();
  await expect(page.getByRole("dialog")).toContainText("Expert only plays games for two.");
  await button(page, "Cancel").click();
  await expect(cards(page)).toHaveCount(3);
  await choose(page, "Level", "Master");
  await button(page, "Play Master").click();
  await expect(cards(page).locator(".name")).toHaveText(["You", "Master"]);
  expect(await versionOf(page, "game")).toBe(1);
  await button(page, "Bring back the last game").click();
  await expect(line(page, "a2")).toHaveAttribute("data-drawn", "blue");
  await choose(page, "Level");
  await expect(menuItem(page, "Three or four players…")).toBeChecked();
  await expect(menuItem(page, "Watch a game…")).toHaveCount(0);
});

test("the editor keeps a position's players", async ({ page }) => {
  await open(page, { game: { size: "2x1", players: 4, moves: ["b1", "b3", "a2", "c2"] } });
  await choose(page, "Game", "Other games", "Set up a position");
  await expect(box(page, "b2")).toHaveAttribute("data-owner", "orange");
  await box(page, "b2").click();
  await expect(box(page, "b2")).not.toHaveAttribute("data-owner");
  await expect(board(page)).toHaveAttribute("data-turn", "orange");
  await expect(button(page, "Analyse")).toHaveCount(0);
});
