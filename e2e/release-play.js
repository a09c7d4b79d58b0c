// What a user does in a release's page, so that it stores something under every key. release.spec.js looks for it all.

import { expect } from "@playwright/test";
import { invite, join, playBoth, resign } from "./friends-helpers.js";
import { board, button, choose, drawnLines, freeLines, headline, line, play, playOut } from "./helpers.js";
import { followHints, marked } from "./learn-helpers.js";
import { copiedLink, downloaded, openText } from "./records-helpers.js";

/** Returns the saved record, and the links and lines that only this run can know. `guest` is the friends' browser. */
export async function useEverything(page, guest, url) {
  await page.goto(url);
  await choose(page, "Options", "Computer’s speed", "Instant");
  await finishGames(page, url);
  const { record, links } = await saveAndShare(page, url);
  Object.assign(links, await learn(page, url), await playFriends(page, guest, url));
  const lines = await leaveGames(page, url);
  for (const name of ["Show chains and safe lines", "Warn before I give boxes away"]) await choose(page, "Coach", name);
  for (const name of ["Coordinates", "Coloured lines", "Sounds", "Confirm each move"])
    await choose(page, "Options", name);
  await choose(page, "Options", "Computer’s speed", "Fast");
  return { record, lines, links: Object.fromEntries(Object.entries(links).map(([k, v]) => [k, new URL(v).hash])) };
}

async function start(page, size, choices, names = {}) {
  await choose(page, "Game", "Board and players…");
  const [across, down] = size.split("x");
  for (const [name, value] of Object.entries({ "Boxes across": across, "Boxes down": down, ...choices })) {
    await page.getByRole("dialog").getByRole("combobox", { name }).selectOption(value);
  }
  for (const [label, name] of Object.entries(names)) await page.getByLabel(label).fill(name);
  await button(page, "Start").click();
  await expect(page.locator("[data-box]")).toHaveCount(across * down);
}

/** A loss, a win, and a tie that counts as helped because it starts in the middle. */
async function finishGames(page, url) {
  await start(page, "1x1", { Opponent: "easy", "You move": "blue" });
  await playOut(page);
  await start(page, "1x1", { Opponent: "expert", "You move": "red" });
  await expect(board(page)).toHaveAttribute("data-turn", "red");
  await playOut(page);
  await page.goto(`${url}#record/v=1&size=2x1&moves=b1b3a2d1`);
  await button(page, "Play on…").click();
  await page.getByRole("dialog").getByLabel("Opponent").selectOption("hard");
  await button(page, "Play").click();
  await expect(headline(page)).toHaveText("Your turn");
  await play(page, "c2", "d3");
  await expect(board(page)).toHaveAttribute("data-turn", "over");
}

async function saveAndShare(page, url) {
  await page.goto(url);
  await openText(
    page,
    `[Size "3x2"] [Drawn "b1 a2 c2 b3"] [RedBoxes "b2"] [Turn "red"] [Blue "Ann \\"A\\""] [Red "李华"]
     [Event "Club night"] [Date "2026-03-14"] [Site "Home"] [Result "blue"] 1. d1 2. f5 {Safe & sound.} 3. g2`,
  );
  await expect(line(page, "g2")).toHaveAttribute("data-drawn");
  const [record, link] = [await downloaded(page, "Save"), await copiedLink(page)];
  await choose(page, "Game", "Other games", "Set up a position");
  await expect(page).toHaveURL(/#setup\//);
  return { record, links: { record: link, setup: page.url() } };
}

async function learn(page, url) {
  await page.goto(`${url}#lesson/double-cross/1`);
  await marked(page).waitFor();
  await followHints(page, "Well done");
  const lesson = page.url();
  await page.goto(`${url}#puzzle/d2add1`);
  await expect(page.locator("[data-drawn]")).toHaveCount(16);
  await followHints(page, "Solved!");
  await page.goto(`${url}#puzzle/710965`);
  await expect(page.locator("[data-drawn]")).toHaveCount(26);
  await play(page, "a4");
  await expect(headline(page)).toHaveText("Solved!");
  return { lesson, puzzle: page.url() };
}

async function playFriends(ann, guest, url) {
  const meet = async (name, choices, lines) => {
    const link = await invite(ann, { url, ...choices });
    await join(guest, link, name);
    await playBoth({ blue: ann, red: guest }, lines);
    return link;
  };
  const finished = await meet("Bob", { "Boxes across": "1", "Boxes down": "1" }, "b1 a2 c2 b3");

  const rematch = await meet("Cy", {}, "b1");
  await resign(guest);
  await button(ann, "Rematch").click();
  await button(guest, "Play again").click();
  await playBoth({ blue: guest, red: ann }, "d5");

  const offer = await meet("Di", {}, "b1 a2");
  await button(guest, "Take back").click();
  await button(ann, "Allow").waitFor();

  const timed = await meet("Ed", { Clock: "30", "Added each turn": "60" }, "b1 a2 b3 c2 d1");

  const terms = { "Boxes across": "4", "Boxes down": "3", Start: "icelandic", "You move": "red" };
  const waiting = await invite(ann, { url, ...terms, Clock: "10", "Added each turn": "3" });
  return { finished, rematch, offer, timed, waiting };
}

/** Sets two games aside, and leaves a third on the board after a hint and an undo. */
async function leaveGames(page, url) {
  const takeTurn = async () => {
    await expect(headline(page)).toHaveText("Your turn");
    await play(
      page,
      (await freeLines(page)).find((name) => ["b1", "f5", "g2", "a4"].includes(name)),
    );
    await expect(headline(page)).toHaveText("Your turn");
    return drawnLines(page);
  };
  await page.goto(url);
  await start(page, "3x3", { Start: "swedish", Opponent: "person" }, { "Blue’s name": "Éva", "Red’s name": "Omar" });
  await play(page, "d3");
  await start(page, "4x3", { Start: "american", Opponent: "hard", "You move": "blue" });
  const setAside = await takeTurn();

  await start(page, "3x2", { "You move": "red" });
  await expect(headline(page)).toHaveText("Your turn");
  await choose(page, "Level", "Master’s strength", "2 Sees further");
  await choose(page, "Coach", "Hint");
  await marked(page).waitFor();
  const [onBoard, redone] = [await takeTurn(), await takeTurn()];
  await button(page, "Undo").click();
  await expect.poll(() => drawnLines(page)).toEqual(onBoard);
  return { setAside, onBoard, redone };
}
