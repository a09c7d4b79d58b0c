// A class, with a browser for each person.

import { readFile } from "node:fs/promises";
import { crowd, enrol, inDialog, playToEnd, standing, startClass, tables } from "./class-helpers.js";
import { card, linkField, playBoth, resign, test } from "./friends-helpers.js";
import {
  board,
  button,
  choose,
  drawnLines,
  expect,
  expectAccessible,
  headline,
  line,
  notice,
  phone,
  settled,
} from "./helpers.js";
import { followHints } from "./learn-helpers.js";

/** Each table's two names, Blue's first. */
const pairs = (teacher) =>
  tables(teacher).evaluateAll((all) =>
    all.map((table) => [...table.querySelectorAll("bdi")].map((e) => e.textContent)),
  );

async function saved(page, label) {
  const download = page.waitForEvent("download");
  await button(page, label).click();
  return readFile(await (await download).path());
}

test("a teacher and five pupils play two rounds, through a killed server", async ({
  page: teacher,
  device,
  ownServer,
}) => {
  test.slow();
  const server = await ownServer({ bundled: true });
  const link = await startClass(teacher, { url: server.url });
  const pupils = {};
  for (const name of ["Ann", "Bob", "Cy", "Di", "Eve"]) {
    pupils[name] = await enrol(await device(phone), name === "Bob" ? link.toLowerCase() : link, name);
  }
  const points = Object.fromEntries(Object.keys(pupils).map((name) => [name, 0]));
  const finishRound = async (round) => {
    await Promise.all(Object.values(pupils).map(playToEnd));
    await expect(teacher.locator("#status")).toHaveText(`Round ${round}: every game has finished.`);
    for (const [name, pupil] of Object.entries(pupils)) {
      const result = await headline(pupil).textContent();
      points[name] += /You win/.test(result) ? 1 : /tie/.test(result) ? 0.5 : 0;
      await expect(standing(teacher, name)).toHaveAttribute("data-points", String(points[name]));
    }
  };

  await button(teacher, "Start round").click();
  await expect(tables(teacher)).toHaveCount(3);
  const first = await pairs(teacher);
  expect(first.flat().sort()).toEqual([...Object.keys(pupils), "Easy"].sort());
  await finishRound(1);

  await button(teacher, "Start round").click();
  await expect(teacher.locator("#status")).toHaveText("Round 2: 3 games are on.");
  const second = await pairs(teacher);
  expect(new Set([...first, ...second].map((pair) => pair.toSorted().join())).size).toBe(6);
  const [blue, red] = second.find((pair) => !pair.includes("Easy")).map((name) => pupils[name]);
  await playBoth({ blue, red }, "b1 d1");

  await server.stop("SIGKILL");
  for (const page of [teacher, blue]) await expect(notice(page)).toContainText("cannot be reached");
  await line(blue, "a2").click();
  await server.start();
  await settled(blue);
  for (const page of [teacher, red]) await page.reload();
  await expect.poll(async () => (await drawnLines(red)).sort()).toEqual(["a2", "b1", "d1"]);
  await expect.poll(() => pairs(teacher)).toEqual(second);
  await finishRound(2);

  const order = await teacher.locator("[data-standing]").evaluateAll((all) => all.map((row) => +row.dataset.points));
  expect(order).toEqual(Object.values(points).sort((a, b) => b - a));
  expect(order[0]).toBeGreaterThan(0);
  await expectAccessible(teacher);
  await expectAccessible(red);
});

test("a pupil types the code, keeps their place, and is renamed, moved and removed", async ({
  page: teacher,
  device,
}) => {
  const link = await startClass(teacher);
  const code = link.split("/").at(-1);
  const [ann, twin, spare] = [await device(phone), await device(), await device()];
  await ann.goto(`http://${await teacher.locator(".invitation li b").textContent()}`);
  for (const [typed, said] of [
    ["abc", "8 letters"],
    ["bbbb bbbb", "no class with this code"],
  ]) {
    await ann.getByLabel("Class code").fill(typed);
    await button(ann, "Next").click();
    await expect(ann.getByRole("dialog")).toContainText(said);
  }
  await ann.getByLabel("Class code").fill(` ${code.slice(0, 4).toLowerCase()}-${code.slice(4)}.`);
  await button(ann, "Next").click();
  await ann.getByLabel("Your name").fill("<i>Ann");
  await expectAccessible(ann);
  await button(ann, "Join").click();
  await expect(ann.getByRole("heading", { name: "Hello, <i>Ann!" })).toBeVisible();
  await twin.goto("join"); // and then scans the QR code instead
  await expect(twin.getByLabel("Class code")).toBeVisible();
  await twin.goto(link);
  await expect(twin.getByRole("dialog")).toHaveCount(0);
  await enrol(twin, link, "<i>Ann");
  await expect(teacher.locator("[data-standing] bdi")).toHaveText(["<i>Ann", "<i>Ann (2)"]);

  await button(teacher, "Close the door").click();
  await spare.goto(link);
  await expect(spare.getByRole("alert").filter({ hasText: "closed the door" })).toBeVisible();
  await button(teacher, "<i>Ann (2)").click();
  await teacher.getByLabel("Name", { exact: true }).fill("Bob");
  await button(teacher, "Rename").click();
  await button(teacher, "Start round").click();
  await expect(card(ann, "red")).toContainText("Bob");
  await playBoth({ blue: ann, red: twin }, "b1");
  await twin.close();
  const bob = await twin.context().newPage();
  await bob.goto(link);
  await playBoth({ blue: ann, red: bob }, "d1");

  await button(teacher, "<i>Ann").click();
  await button(teacher, "Show a number").click();
  await button(spare, "I was here on another device").click();
  await spare.getByRole("textbox").fill(await teacher.locator("dialog .class-code").textContent());
  await button(spare, "Join").click();
  await expect(ann.getByText("moved you to another device")).toBeVisible();
  await playBoth({ blue: spare, red: bob }, "a2");

  await button(teacher, "Remove").click();
  await inDialog(teacher, "Remove").click();
  await expect(spare.getByText("has removed you")).toBeVisible();
  await expect(standing(teacher, "Bob")).toHaveAttribute("data-points", "1");
  for (const shown of [teacher.locator(".desk"), bob.locator("#field")]) await expect(shown).not.toContainText("Ann");
});

test("the teacher sees who did a lesson and who double-crossed, and saves it all", async ({
  page: teacher,
  device,
}) => {
  const link = await startClass(teacher, { "Boxes across": "3", "Boxes down": "2" });
  const [blue, red] = [await enrol(await device(), link, "=1+1"), await enrol(await device(phone), link, "陈伟")];
  await button(teacher, "Start round").click();
  await playBoth({ blue, red }, "b1 d1 f1 b3 d3 f3 b5 d5 f5 a2 c2");
  await button(teacher, "Lesson or puzzle…").click();
  await teacher.getByLabel("Send everyone to").selectOption("lesson/double-cross");
  await button(teacher, "Send").click();
  await expect(teacher.getByText("0 of 2 done")).toBeVisible();
  await playBoth({ blue, red }, "g2 e2 a4 c4 e4 g4"); // a game is finished first

  await button(red, "Go to the lesson").click();
  await followHints(red, "Well done");
  await red.goto(new URL("#lesson/double-cross/2", link).href);
  await red.reload();
  await followHints(red, "Lesson done");
  await expect(teacher.locator(".task [data-done]")).toHaveText(["陈伟✓"]);
  await expectAccessible(teacher);
  await button(teacher, "Call everyone back").click();
  await expect(red).toHaveURL(link);

  await button(teacher, "Results…").click();
  await expect(teacher.getByRole("dialog").getByRole("row", { name: "=1+1 1 0 0 1 0" })).toBeVisible();
  expect((await saved(teacher, "Download as CSV")).toString().split("\r\n").slice(1)).toEqual([
    `"'=1+1",1,1,1,0,0,0,4,1,0,0`,
    `"陈伟",2,0,0,0,1,1,2,0,0,1`,
    "",
  ]);
  await inDialog(teacher, "Close").last().click();
  await button(teacher, "Games…").click();
  expect((await saved(teacher, "Download the records")).subarray(0, 4).toString()).toBe("PK\x03\x04");
  await teacher.getByRole("button", { name: /4–2/ }).click();
  await expect(teacher.locator("body")).toHaveAttribute("data-mode", "review");
  await button(teacher, "Back to the class").click();
  await expect(standing(teacher, "=1+1")).toHaveAttribute("data-standing", "1");
});

test("a latecomer gets a game, a round calls a pupil back, and no game holds the room up", async ({
  page: teacher,
  device,
}) => {
  const link = await startClass(teacher, { Clock: "5" });
  const [ann, bob] = [await enrol(await device(), link, "Ann"), await enrol(await device(), link, "Bob")];
  await choose(bob, "Coach", "Lessons…");
  await button(bob, "Start").click();
  await button(teacher, "Start round").click();
  await expect(card(bob, "red")).toContainText("5:00");
  await choose(bob, "Coach");
  await expect(bob.getByRole("menuitem", { name: "Hint", exact: true })).toBeDisabled();
  await choose(bob, "Coach");

  const cy = await enrol(await device(), link, "Cy");
  await expect(card(cy, "red")).toContainText("computer");
  await tables(teacher).first().click();
  await playBoth({ blue: ann, red: bob }, "b1");
  await expect(teacher.getByRole("dialog")).toContainText("Bob’s turn");
  await expectAccessible(teacher);
  await button(teacher, "Give it to Bob").click();
  await expect(headline(bob)).toContainText("The teacher ended the game. You win");
  await teacher.keyboard.press("Escape");

  await button(teacher, "Start round").click();
  await button(teacher, "End it and start the next").click();
  await expect(standing(teacher, "Cy")).toHaveAttribute("data-points", "0.5");
  await expect(board(ann)).not.toHaveAttribute("data-turn", "over");
  await resign(ann);
  await expect(teacher.locator("#status")).toHaveText("Round 2: 1 game is on.");
});

test("the teacher's power goes by its own link alone, and deletes the class", async ({ page: teacher, device }) => {
  const link = await startClass(teacher);
  const [ann, laptop] = [await device(), await device(phone)];
  await enrol(ann, teacher.url(), "Ann"); // the address on the projector
  await laptop.goto(`${teacher.url()}/${"0".repeat(32)}`);
  await expect(notice(laptop)).toContainText("not the teacher’s link");

  await button(teacher, "Settings…").click();
  await expect(teacher.getByRole("dialog")).toContainText("The class is deleted on");
  await button(teacher, "Teacher’s link…").click();
  await button(teacher, "Show the link").click();
  await laptop.goto(await linkField(teacher.getByRole("dialog")).inputValue());
  await expect(standing(laptop, "Ann")).toBeVisible();
  await expect(laptop).toHaveURL(teacher.url());
  await expectAccessible(laptop);
  await button(laptop, "Leave for now").click();
  await choose(laptop, "Game", "Other games", "Classes…");
  await laptop.getByRole("cell").getByRole("button").click();

  await button(laptop, "Settings…").click();
  await button(laptop, "Delete the class…").click();
  await button(laptop, "Delete the class").click();
  for (const page of [teacher, laptop, ann]) {
    await expect(notice(page)).toContainText("The class has been deleted.");
    expect(await page.evaluate(() => localStorage.getItem("dotsboxes.classes"))).not.toContain(link.slice(-8));
  }
});

test("a projector shows 24 pupils and their 12 boards whole, with or without standings", async ({ page: teacher }) => {
  const link = await startClass(teacher, { "Boxes across": "5", "Boxes down": "5" });
  const names = Array.from({ length: 24 }, (_, i) => `Pupil ${24 - i}`);
  await crowd(teacher, link, names, 6);
  await button(teacher, "Start round").click();
  await expect(tables(teacher).locator("[data-drawn]")).toHaveCount(12 * 6);
  for (const part of await teacher.locator("[data-table], [data-standing], [data-class-code]").all()) {
    await expect(part).toBeInViewport({ ratio: 0.95 });
  }
  await button(teacher, "Hide standings").click();
  await teacher.reload();
  await expect(teacher.locator(".standings tbody bdi")).toHaveText(names.toReversed());
  await expect(teacher.locator("[data-points], .standings .figure:visible")).toHaveCount(0);
});
