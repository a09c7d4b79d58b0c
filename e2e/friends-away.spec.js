// A match while one of its players is cut off, or is looking at something else.

import { card, invite, join, playBoth, resign, test } from "./friends-helpers.js";
import { button, choose, expect, headline, line, notice } from "./helpers.js";

const finished = (page) =>
  page.evaluate(() => JSON.parse(localStorage.getItem("dotsboxes.finished")).data.map(({ game }) => game.moves));

test.describe("away from a friend's game", () => {
  test("a cut-off player sees their clock run, tries no socket, and keeps their line", async ({
    page: ann,
    device,
  }) => {
    const bob = await device();
    const sockets = [];
    await bob.routeWebSocket(/socket/, (socket) => sockets.push(socket.connectToServer()));
    await join(bob, await invite(ann, { Clock: "5" }));
    await playBoth({ blue: ann, red: bob }, "b1");

    let probes = 0;
    await bob.route("**/api/v1/**", (route) => route.abort().then(() => probes++));
    await sockets[0].close();
    await expect(notice(bob)).toContainText("Your clock may be running");
    const shown = await card(bob, "red").textContent();
    expect(shown).toContain("offline");
    await expect(card(bob, "red")).not.toHaveText(shown);
    await expect.poll(() => probes).toBeGreaterThan(2);
    expect(sockets).toHaveLength(1);

    await line(bob, "d1").click();
    await bob.reload();
    await expect(notice(bob)).toContainText("cannot be reached");
    await bob.unrouteAll();
    await expect(notice(bob)).toHaveCount(0);
    await expect(line(ann, "d1")).toHaveAttribute("data-drawn", "red");
  });

  test("a rematch ends the review that waited for it, and a watcher can go back", async ({ page: ann, device }) => {
    const [bob, eve, link] = [await device(), await device(), await invite(ann, { Clock: "5" })];
    await join(bob, link);
    await eve.goto(link);
    await playBoth({ blue: ann, red: bob }, "b1");
    await resign(bob);
    await button(ann, "Rematch").click();
    await expect(button(ann, "Rematch")).toBeDisabled();
    for (const page of [ann, eve]) await button(page, "Review").click();
    await button(bob, "Play again").click();
    await expect(headline(ann)).toHaveText("Bob’s turn");
    await button(eve, "Back to the game").click();
    await expect(headline(eve)).toHaveText("Bob’s turn");

    await button(ann, "Leave for now").click();
    await expect(notice(ann)).toContainText("That game is kept");
    await expect(headline(bob)).toHaveText("Your turn");
    await playBoth({ blue: bob }, "b1");
    await expect(ann.locator(".notice")).toHaveText([/your turn against Bob, and your clock is running/]);
    await resign(bob);
    await expect(ann.locator(".notice")).toHaveText([/Bob resigned. You win!/]);
    await button(ann, "Go there").click();
    await expect(ann.locator("#detail")).toContainText("Match: Bob 0, Ann 2");
    await expect(notice(ann)).toHaveCount(0);
  });

  test("a rematch that is accepted days later is listed, and kept when it ends unseen", async ({
    page: ann,
    device,
  }) => {
    const bob = await device();
    await join(bob, await invite(ann));
    await resign(bob);
    await button(ann, "Rematch").click();
    await button(bob, "Play again").waitFor();
    await ann.goto("about:blank");
    await button(bob, "Play again").click();
    await resign(bob);
    await button(bob, "Rematch").waitFor();

    await ann.goto("./");
    await expect(notice(ann)).toContainText("Your game against Bob is over. Bob resigned.");
    expect(await finished(ann)).toEqual([[], []]);
    await button(ann, "Go there").click();
    await button(ann, "Rematch").click();
    await button(bob, "Play again").waitFor();
    await ann.goto("about:blank");
    await button(bob, "Play again").click();
    await expect(headline(bob)).toHaveText("Ann’s turn");

    await ann.clock.setFixedTime(Date.now() + 3 * 24 * 3600 * 1000);
    await ann.goto("./");
    await choose(ann, "Game", "Other games", "Games with friends…");
    await expect(ann.getByRole("row").last()).toHaveText("Bob2×2Your turn");
  });

  test("a seat that the first release stored does not keep its game twice", async ({ page: ann, device }) => {
    const bob = await device();
    await join(bob, await invite(ann));
    await resign(bob);
    await button(ann, "Rematch").click();
    await button(bob, "Play again").click();
    await playBoth({ blue: bob, red: ann }, "b1");
    await resign(bob);
    await expect(headline(ann)).toContainText("resigned");
    await ann.evaluate(() => {
      const change = (key, f) => {
        const { data } = JSON.parse(localStorage.getItem(key));
        localStorage.setItem(key, JSON.stringify({ version: 1, data: data.map(f) }));
      };
      change("dotsboxes.seats", ({ round, ...seat }) => seat);
      change("dotsboxes.finished", ({ reason, ...entry }) => ({
        ...entry,
        id: JSON.stringify([entry.game, entry.names]),
      }));
    });
    await ann.reload();
    await expect(headline(ann)).toContainText("resigned");
    expect(await finished(ann)).toEqual([["b1"], []]);
  });
});
