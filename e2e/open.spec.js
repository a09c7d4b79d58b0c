import { board, button, choose, drawnLines, expect, expectAccessible, open, test } from "./helpers.js";

const inProgress = { opponent: "person", game: { size: "3x3", moves: ["b1", "d3"] } };

const expectDrawn = (page, names) => expect.poll(async () => (await drawnLines(page)).sort()).toEqual(names.toSorted());
const textField = (page) => page.getByLabel("Or paste");

async function openText(page, text) {
  await choose(page, "Game", "Open…");
  await textField(page).fill(text);
  await button(page, "Open").click();
}

async function pickFile(page, buffer) {
  const chooser = page.waitForEvent("filechooser");
  await button(page, "Choose a file…").click();
  await (await chooser).setFiles({ name: "game.txt", mimeType: "text/plain", buffer });
}

test("a wrong game is explained, and leaves the board alone", async ({ page }) => {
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

test("a paste or a drop opens a game, and says what was assumed", async ({ page, context }) => {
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
