import { board, button, expect, headline, settled } from "./helpers.js";

export const note = (page, kind) => page.locator(`.learn-notes [data-kind="${kind}"]`);
export const marked = (page) => page.locator('[data-line][data-tone="best"]:not([data-drawn])');

/** Plays the marked lines, asking for a hint where none is marked, until the headline says that it is done. */
export async function followHints(page, done) {
  for (;;) {
    await settled(page);
    await expect(headline(page)).toHaveText(new RegExp(`${done}|Your turn|Move again`));
    if (new RegExp(done).test(await headline(page).textContent())) return;
    await expect(board(page)).toHaveAttribute("data-turn", "blue");
    if (await button(page, "Hint").isVisible()) await button(page, "Hint").click();
    await marked(page).first().click();
  }
}
