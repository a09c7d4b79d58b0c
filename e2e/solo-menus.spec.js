import {
  button,
  choose,
  drawnLines,
  expect,
  expectAccessible,
  line,
  menuItem,
  open,
  phone,
  play,
  test,
} from "./helpers.js";

test("the menu bar follows the keyboard", async ({ page }) => {
  await open(page);
  await line(page, "d5").focus();
  const steps = [
    ["F10", "Game"],
    ["ArrowLeft", "Help"],
    ["Home", "Game"],
    ["ArrowDown", "New game"],
    ["ArrowRight", "Beginner"],
    ["End", "Wins and losses…"],
    ["ArrowUp", "Master’s strength"],
    ["ArrowRight", "1 Just above Expert"],
    ["ArrowUp", "5 Full strength, long thought"],
    ["ArrowLeft", "Master’s strength"],
    ["Enter", "1 Just above Expert"],
    ["Escape", "Master’s strength"],
    ["Escape", "Level"],
    ["Alt+o", "Coordinates"],
    ["ArrowLeft", "Beginner"],
  ];
  for (const [key, focused] of steps) {
    await page.keyboard.press(key);
    await expect(menuItem(page, focused), `after ${key}`).toBeFocused();
  }
  await page.keyboard.press("x");
  await expect(button(page, "Expert")).toHaveAttribute("aria-pressed", "true");
  await expect(line(page, "d5")).toBeFocused();

  await page.keyboard.press("Alt+g");
  await page.keyboard.press("Tab");
  await expect(page.getByRole("menu")).toHaveCount(0);
  await expect(button(page, "New game")).toBeFocused();
});

test("the menu bar follows the mouse, and the click that closes it draws no line", async ({ page }) => {
  await open(page);
  await choose(page, "Game");
  await expect(menuItem(page, "Undo")).toBeDisabled();
  await menuItem(page, "Level").hover();
  await expect(menuItem(page, "Easy")).toBeChecked();
  await menuItem(page, "Master’s strength").hover();
  await expect(menuItem(page, "4 Full strength")).toBeChecked();
  await expectAccessible(page);
  await line(page, "j1").click({ force: true });
  await expect(page.getByRole("menu")).toHaveCount(0);
  expect(await drawnLines(page)).toEqual([]);
  await choose(page, "Help", "Help");
  await expect(page.getByRole("menu")).toHaveCount(0);
});

test("options take effect and outlast a reload", async ({ page }) => {
  await page.addInitScript(() => {
    window.tones = 0;
    OscillatorNode.prototype.start = () => window.tones++;
    OscillatorNode.prototype.stop = () => {};
  });
  await open(page, { opponent: "person" });
  const ink = () =>
    line(page, "b1")
      .locator(".ink")
      .evaluate((e) => getComputedStyle(e).fill);
  await play(page, "b1");
  const coloured = await ink();
  await expect(page.locator(".axes")).toBeHidden();
  expect(await page.evaluate(() => window.tones)).toBe(0);

  for (const option of ["Coordinates", "Coloured lines", "Sounds"]) await choose(page, "Options", option);
  await choose(page, "Options", "Computer’s speed", "Slow");
  await page.reload();
  await play(page, "d1");
  await expect(page.locator(".axes")).toBeVisible();
  expect(await ink()).not.toBe(coloured);
  expect(await page.evaluate(() => window.tones)).toBe(1);
  await choose(page, "Options", "Computer’s speed");
  await expect(menuItem(page, "Slow")).toBeChecked();
});

test("lines are animated unless motion is reduced", async ({ page }) => {
  await open(page, { game: { size: "2x2", moves: ["b1", "d1"] } });
  const ink = line(page, "b1").locator(".ink");
  await expect(ink).toHaveCSS("animation-name", "none");
  await page.emulateMedia({ reducedMotion: "no-preference" });
  await expect(ink).toHaveCSS("animation-name", "draw");
});

test("the page asks nothing of any other site", { tag: "@both" }, async ({ page, baseURL }) => {
  const addresses = [];
  page.on("request", (request) => addresses.push(request.url()));
  await open(page);
  await play(page, "b1");
  expect(addresses.filter((address) => !address.startsWith(baseURL) && !address.startsWith("blob:"))).toEqual([]);
});

test.describe("on a phone", () => {
  test.use(phone);

  test("every menu fits the screen, and so does the dialog", async ({ page }) => {
    await open(page);
    for (const title of await page.locator("#menubar .title").all()) {
      await title.tap();
      await expect(page.getByRole("menu")).toBeInViewport({ ratio: 1 });
    }
    for (const name of ["Game", "Board and players…"]) await menuItem(page, name).tap();
    await expect(page.getByRole("dialog")).toBeInViewport({ ratio: 1 });
    await expectAccessible(page);
  });

  test("Help has four pages with diagrams", async ({ page }) => {
    await open(page);
    const pages = {
      Rules: "fight over who",
      "How to play better": "A loop costs four",
      "About the levels": "Master",
      History: "Édouard Lucas",
    };
    for (const [item, words] of Object.entries(pages)) {
      await choose(page, "Help", item);
      await expect(page.getByRole("tabpanel")).toContainText(words);
      await expect(page.getByRole("tabpanel").getByRole("img").first()).toBeVisible();
      await page.keyboard.press("Escape");
    }
    await page.keyboard.press("F1");
    await page.keyboard.press("ArrowRight");
    await expect(page.getByRole("tabpanel")).toContainText("double-cross");
    await expect(page.locator("[data-line]")).toHaveCount(60);
    await expectAccessible(page);
  });
});
