import {
  board,
  button,
  drawnLines,
  expect,
  expectAccessible,
  failCall,
  headline,
  line,
  open,
  phone,
  play,
  test,
} from "./helpers.js";
import { followHints, marked, note } from "./learn-helpers.js";

// Blue has twice drawn a third side for no reason, and f5 will give Easy the last six boxes.
const soFar = "g4 d1 g2 f7 g6 d7 b3 e2 f3 f1 a6 a2 d5 c2 d3 b1 b7".split(" ");
const lost = { size: "3x3", moves: [...soFar, ..."f5 e4 e6 c6 c4 b5 a4".split(" ")] };

const part = (page, name) => page.getByRole("group", { name, exact: true });
const nextLesson = (page) => page.locator("[data-next-lesson]");

async function expectNoLineNamed(page) {
  const seen = await page.locator("main, #status, #detail").allInnerTexts();
  expect(seen.join(" ")).not.toMatch(/\b[a-g][1-7]\b/);
}

test.describe("on a phone", () => {
  test.use(phone);

  test("a loss leads to its lesson, and on to a mistake that returns until it is solved", { tag: "@both" }, async ({
    page,
  }) => {
    await open(page, { game: { size: "3x3", moves: soFar } });
    await line(page, "f5").tap();
    await expect(page.locator("#advice p")).toHaveText(
      "You drew a box’s third side 3 times when you did not have to, and Easy took 9 boxes that way.",
    );
    await expect(nextLesson(page)).toHaveAttribute("href", "#lesson/safe-lines");
    for (const control of [nextLesson(page), button(page, "Rematch"), button(page, "Review")])
      await expect(control).toBeInViewport({ ratio: 1 });
    await expectNoLineNamed(page);
    await expectAccessible(page);

    await nextLesson(page).tap();
    await marked(page).first().tap();
    await button(page, "Next").tap();
    await followHints(page, "Lesson done");
    await button(page, "Practise my mistakes").tap();
    await expect(line(page, "f5")).toHaveAttribute("data-tone", "mistake");
    expect((await drawnLines(page)).sort()).toEqual([...soFar].sort());

    await line(page, "f5").tap();
    await expect(note(page, "wrong")).toContainText("this line costs 6 boxes");
    await button(page, "Try again").tap();
    await button(page, "Hint").tap();
    const right = await marked(page).first().getAttribute("data-line");
    await line(page, right).tap();
    await expect(note(page, "gain")).toContainText("Try it later with no help");

    await page.reload();
    await expect(page.locator("#detail")).toContainText("3");
    while ((await drawnLines(page)).length !== soFar.length) {
      const before = await drawnLines(page);
      await button(page, "Skip").tap();
      await expect.poll(() => drawnLines(page)).not.toEqual(before);
    }
    await line(page, right).tap();
    await expect(note(page, "gain")).toHaveText("You put this mistake right!");
    await expect(note(page, "right")).toHaveText("That saves 6 boxes. It is safe: it gives nothing away.");
    await expect(page.locator("#detail")).toContainText("2");
  });
});

test("a review opens on your worst three, shows best play, and survives Back and a reload", { tag: "@both" }, async ({
  page,
}) => {
  await open(page, { game: lost });
  await button(page, "Review").click();
  const rows = part(page, "Your worst mistakes").getByRole("listitem");
  await expect(rows).toHaveText([
    /^Move 18You gave boxes away.6 boxesLesson: Safe lines$/,
    /^Move 12You gave up control of the chains.5 boxesLesson: The long-chain rule$/,
    /^Move \d+You /,
  ]);
  await expect(headline(page)).toHaveText("Move 18");
  await expect(part(page, "This move")).toContainText("A safe line was better.");
  await expectNoLineNamed(page);
  await expectAccessible(page);

  const better = await marked(page).getAttribute("data-line");
  await button(page, "Show best play").click();
  await expect(line(page, better)).toHaveAttribute("data-drawn", "blue");
  await button(page, "Next").click();
  await expect(page.locator("#detail")).toHaveText("Step 2 of 7");
  await page.keyboard.press("End");
  await expect(page.locator('[data-box][data-owner="blue"]')).toHaveCount(6);
  await button(page, "Done").click();
  await expect(line(page, better)).not.toHaveAttribute("data-drawn");

  await rows.nth(1).getByRole("button").click();
  await expect(page).toHaveURL(/#review\/blue\/12\//);
  await rows.nth(1).getByRole("link").click();
  await expect(page).toHaveURL(/#lesson\/long-chain-rule\/1/);
  await page.goBack();
  await expect(part(page, "This move")).toContainText("This hands control to Easy.");
  await button(page, "All moves").click();
  await expect(page).toHaveURL(/#review\/blue\/all\/12\//);
  await page.reload();
  await expect(headline(page)).toHaveText("Move 12");
  await expect(part(page, "Mistakes")).toContainText(/Move \d+Easy /);
  await expectNoLineNamed(page);
  await page.goBack();
  await expect(headline(page)).toHaveText("Easy wins 9–0");

  await page.goto("./#progress");
  await expect(page.getByRole("dialog")).toBeVisible();
  await page.goto("./#review/blue/v=1&size=3x3&moves=b2");
  await expect(page.getByRole("alert").filter({ hasText: "b2" })).toBeVisible();
});

test("best play runs by itself, and leaves the game as it was", async ({ page }) => {
  await page.emulateMedia({ reducedMotion: "no-preference" });
  await open(page, { game: { size: "3x3", moves: soFar } });
  await button(page, "Hint").click();
  await button(page, "Show best play").click();
  await expect.poll(async () => (await drawnLines(page)).length).toBeGreaterThan(soFar.length + 1);
  await button(page, "Done").click();
  await expect(marked(page)).toHaveCount(1);
  expect(await drawnLines(page)).toHaveLength(soFar.length);

  await failCall(page, "debrief");
  await play(page, "f5");
  await expect(board(page)).toHaveAttribute("data-turn", "over");
  await expect(page.locator("#advice")).toBeHidden();
  await page.reload();
  await expect(nextLesson(page)).toBeVisible();
  await button(page, "Rematch").click();
  await expect(page.locator("#advice")).toBeHidden();
});
