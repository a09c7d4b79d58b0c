import { board, button, choose, expect, expectAccessible, open, phone, test } from "./helpers.js";
import { expectDrawn, inProgress, openText, pickFile, textField } from "./records-helpers.js";

test("a wrong game is explained, and leaves the board alone", { tag: "@both" }, async ({ page }) => {
  await open(page, inProgress);
  const problem = page.locator("dialog .problem");
  await openText(page, "f3 h9 k8 h9");
  await expect(problem).toHaveText("Move 4, h9: already drawn at move 2.");
  await pickFile(page, Buffer.alloc(2 ** 20 + 1, " "));
  await expect(problem).toContainText("1 MB");
  await pickFile(page, Buffer.from("n15".padEnd(2 ** 20)));
  await expect(problem).toContainText("names no size");
  await expectDrawn(page, ["b1", "d3"]);
  await expectAccessible(page);

  await page.getByLabel("Board size").fill("7x7");
  await button(page, "Open").click();
  await expectDrawn(page, ["n15"]);
});

test("a paste or a drop opens a game, and says what was assumed", { tag: "@both" }, async ({ page, context }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await open(page, inProgress);
  const paste = async (text) => {
    await page.evaluate((t) => navigator.clipboard.writeText(t), text);
    await page.keyboard.press("ControlOrMeta+V");
  };
  await paste("From the forum\n1.\u00a0b5–c5 2. c4-c5");
  await expectDrawn(page, ["d9", "e8"]);
  await expect(page.locator(".notes li")).toHaveText([/taken for a title/, /5x5 was assumed/]);

  const dataTransfer = await page.evaluateHandle(() => {
    const transfer = new DataTransfer();
    transfer.items.add(new File(['{"R": "Ann", "game": [{"piece": "r(a1,h)"}]}'], "game.txt"));
    return transfer;
  });
  await board(page).dispatchEvent("drop", { dataTransfer });
  await expectDrawn(page, ["b1"]);

  await paste("f3 oops");
  await expect(page.locator("dialog .problem")).toContainText("Move 2, oops");
  await expect(textField(page)).toHaveValue("f3 oops");
});

const blueName = (page) => page.locator(".player.blue .name");
const problemOf = (page) => page.locator("dialog .problem");
const chooseEncoding = (page, label) => page.getByLabel("encoding").selectOption(label);

test("a file opens in the encoding that is chosen, and is told of that choice", async ({ page }) => {
  await open(page);
  await choose(page, "Game", "Other games", "Open…");
  // The last byte of this name is a backslash.
  await pickFile(page, Buffer.from('{"R": "\xd5\\", "game": [{"piece": "r(a1,h)"}]}', "latin1"));
  await expect(problemOf(page)).toContainText("choose its encoding in the Open dialog");
  await chooseEncoding(page, "gbk");
  await button(page, "Open").click();
  await expect(blueName(page)).toHaveText("誠");

  const cyrillic = Buffer.from('[Blue "\xc0\xed\xff"] 3x3 b1', "latin1");
  for (const [encoding, file, name, notes] of [
    ["", cyrillic, "Àíÿ", [/Windows-1252.*in the Open dialog/]],
    ["windows-1251", cyrillic, "Аня", []],
    ["gbk", Buffer.from('[Blue "A\xff"] 3x3 b1', "latin1"), "A\ufffd", [/not in the chosen encoding/]],
    ["gbk", Buffer.from('\ufeff[Blue "Zoë"] 3x3 b1'), "Zoë", []],
  ]) {
    await choose(page, "Game", "Other games", "Open…");
    await chooseEncoding(page, encoding);
    await pickFile(page, file);
    await expect(blueName(page)).toHaveText(name);
    await expect(page.locator(".notes li")).toHaveText(notes);
  }

  await choose(page, "Game", "Other games", "Open…");
  await chooseEncoding(page, "gbk");
  await pickFile(page, Buffer.alloc(2 ** 23, " "));
  await expect(problemOf(page)).toContainText("1 MB");
  await textField(page).fill('[Blue "李华"] 3x3 b1');
  await button(page, "Open").click();
  await expect(blueName(page)).toHaveText("李华");
});

test("the page's own links lead where they do in the address bar", async ({ page }) => {
  await open(page, inProgress);
  await openText(page, "https://example.org/dots/#setup/v=1&size=2x2&drawn=b1a2&turn=red&moves=");
  await expect(page.getByLabel("To move")).toHaveValue("red");
  await expectDrawn(page, ["b1", "a2"]);

  await openText(page, "https://example.org/#puzzle/today\n");
  await expect(page.locator("body")).toHaveAttribute("data-mode", "puzzle");
  await openText(page, "<https://example.org/#lesson/beat-hard>");
  await expect(page).toHaveURL(/#lesson\/beat-hard/);
  await expect(page.locator("body")).toHaveAttribute("data-mode", "lesson");

  await openText(page, "#setup/v=1&size=2x2&drawn=b2&moves=");
  await expect(problemOf(page)).toContainText("b2: that is a box");
  await textField(page).fill("https://example.org/#game/abc123");
  await button(page, "Open").click();
  await expect(problemOf(page)).toContainText("at another address");
  await button(page, "Cancel").click();
  await button(page, "Back to my game").click();
  await expectDrawn(page, ["b1", "d3"]);
});

test("a friend's link to this server opens their game", async ({ page, browser, baseURL }) => {
  const friend = await browser.newPage();
  await open(friend, { url: baseURL });
  await choose(friend, "Game", "Play a friend…");
  await button(friend, "Create link").click();
  await expect(friend).toHaveURL(/#game\//);

  await open(page);
  await openText(page, friend.url());
  await expect(button(page, "Join")).toBeVisible();
  await friend.close();
});

test.describe("on a phone", () => {
  test.use(phone);

  test("the dialog fits with a long error, and passes axe", async ({ page }) => {
    await open(page);
    await choose(page, "Game", "Other games", "Open…");
    await pickFile(page, Buffer.from("f3\xa3\xach9", "latin1"));
    await expect(problemOf(page)).toContainText("encoding");
    await expect(button(page, "Open")).toBeInViewport();
    await expectAccessible(page);
  });
});
