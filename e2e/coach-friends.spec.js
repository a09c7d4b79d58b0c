import { invite, join, playBoth, test } from "./friends-helpers.js";
import { button, choose, expect, headline, menuItem } from "./helpers.js";

test("the coach is off in a live game, and reviews it afterwards", async ({ page, device }) => {
  await page.goto("./");
  await choose(page, "Coach", "Show chains and safe lines");
  const players = { blue: page, red: await device() };
  await join(players.red, await invite(page));
  await playBoth(players, "b1 c2 d5 a4");
  await expect(page.locator(".band, [data-tone]")).toHaveCount(0);
  await choose(page, "Coach");
  for (const name of ["Hint", "Analysis", "Show chains and safe lines"])
    await expect(menuItem(page, name)).toBeDisabled();
  await choose(page, "Coach");
  await playBoth(players, "b5 e2 d1 d3 a2 b3 c4 e4");
  await button(page, "Review").click();
  await expect(headline(page)).toHaveText("Move 7");
  await page.goBack();
  await expect(button(page, "Rematch")).toBeVisible();
});
