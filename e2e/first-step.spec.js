import { button, expect, freeLines, line, open, phone, play, test } from "./helpers.js";

const actions = (page) => page.locator("#actions button");

/** A finished game on one row of boxes, of which Blue has the first few. */
function lost(boxes, blue) {
  const column = (x) => String.fromCharCode(97 + x);
  const owned = Array.from({ length: boxes }, (_, i) => column(2 * i + 1));
  const walls = Array.from({ length: boxes }, (_, i) => `${column(2 * i)}2`);
  const names = owned.slice(0, -1).map((x) => `${x}2`);
  return {
    size: `${boxes}x1`,
    drawn: [...owned.flatMap((x) => [`${x}1`, `${x}3`]), ...walls],
    blue: names.slice(0, blue),
    red: names.slice(blue),
    turn: "red",
    moves: [`${column(2 * boxes)}2`],
  };
}

test.use(phone);

test("a heavy loss to Easy offers Beginner, who plays @both", async ({ page }) => {
  await open(page, { game: lost(12, 4) });
  await expect(actions(page)).toHaveText(["Rematch", "Try Beginner", "Try 3×3", "Review"]);
  const tops = await actions(page).evaluateAll((all) => all.map((e) => e.getBoundingClientRect().top));
  expect(new Set(tops).size, "they stand in one row").toBe(1);
  await button(page, "Try Beginner").tap();
  await expect(line(page, "b1")).not.toHaveAttribute("data-drawn");
  await play(page, "b1");
  await expect(page.locator("#status")).toHaveText("Beginner drew a line.");
});

test("a heavy loss to Beginner offers only the small board", async ({ page }) => {
  await open(page, { game: lost(12, 0), opponent: "beginner" });
  await expect(actions(page)).toHaveText(["Rematch", "Try 3×3", "Review"]);
  await button(page, "Try 3×3").tap();
  await expect.poll(async () => (await freeLines(page)).length).toBe(24);
  await expect(page.locator(".player.red")).toContainText("Beginner");
});

for (const [name, state, offers] of [
  ["a heavy loss to Expert on a small board offers Hard", { game: lost(9, 3), opponent: "expert" }, ["Try Hard"]],
  ["a closer loss offers no step down", { game: lost(12, 5) }, []],
  ["a win against Beginner offers Easy", { game: lost(12, 11), opponent: "beginner" }, ["Next: Easy"]],
]) {
  test(name, async ({ page }) => {
    await open(page, state);
    await expect(actions(page)).toHaveText(["Rematch", ...offers, "Review"]);
  });
}
