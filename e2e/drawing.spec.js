import { cellOf } from "../web/lib/lattice.js";
import {
  board,
  box,
  choose,
  drawnLines,
  expect,
  headline,
  holdRequests,
  line,
  open,
  phone,
  settled,
  test,
} from "./helpers.js";

/** Real input at places on the board: a cell's name, or [x, y] in cells from the bottom left dot. */
async function pointer(page, kind) {
  const cdp = await page.context().newCDPSession(page);
  let frame;
  const locate = async () => {
    frame = await board(page).evaluate((svg) => {
      const [{ a, e, f }, { scale, offsetLeft, offsetTop }] = [svg.getScreenCTM(), visualViewport];
      return { cell: 50 * a, x: e - offsetLeft, y: f - offsetTop, scale };
    });
  };
  const pixels = (place) => {
    const [x, y] = typeof place === "string" ? Object.values(cellOf(place)) : place;
    return { x: frame.x + x * frame.cell, y: frame.y - y * frame.cell };
  };
  const touch = (type, ...points) =>
    cdp.send("Input.dispatchTouchEvent", { type, touchPoints: points.map((point, id) => ({ ...point, id })) });
  const send = (phase, point) => {
    if (kind === "touch") return touch(["touchStart", "touchMove", "touchEnd"][phase], ...(phase < 2 ? [point] : []));
    const type = ["mousePressed", "mouseMoved", "mouseReleased"][phase];
    return cdp.send("Input.dispatchMouseEvent", { type, ...point, button: "left", clickCount: 1, pointerType: kind });
  };
  let at;
  const hand = {
    touch,
    pixels,
    locate,
    async press(first, ...more) {
      await locate();
      at = pixels(first);
      await send(0, at);
      await hand.move(...more);
    },
    async move(...places) {
      for (const to of places.map(pixels)) {
        await send(1, { x: (at.x + to.x) / 2, y: (at.y + to.y) / 2 });
        await send(1, to);
        at = to;
      }
    },
    lift: () => send(2, at),
    async stroke(...places) {
      await hand.press(...places);
      await hand.lift();
    },
  };
  return hand;
}

async function expectDrawn(page, names) {
  await settled(page);
  await expect.poll(async () => (await drawnLines(page)).sort().join(" ")).toBe(names);
}

for (const [kind, device] of Object.entries({ mouse: {}, touch: phone })) {
  test.describe(`by ${kind}`, () => {
    test.use(device);

    test("a drag, two dots or a gap draw one line, and an unclear gesture none", async ({ page }) => {
      await open(page, { game: { size: "3x3" }, opponent: "person" });
      const hand = await pointer(page, kind);
      const [trail, chosen] = [page.locator(".sketch .trail"), page.locator(".sketch .chosen")];

      await hand.press("a1", [0.8, 0.1]);
      await expect(trail).toHaveAttribute("d", /^M0 0L(39|40)/);
      await hand.move([1.7, 0.3]);
      await expect(trail).toHaveAttribute("data-snapped");
      await hand.lift();
      await hand.stroke([2.5, 2.4], [1.8, 4.6]);
      await hand.stroke([4.6, 6.1], [5.4, 5.9]);
      await expectDrawn(page, "b1 c4 f7");

      for (const unclear of [
        ["e1", "g3"],
        ["e1", "g1", "e1"],
        ["a7", "e7"],
        ["f4", "f2"],
        ["c1", "a1"],
      ])
        await hand.stroke(...unclear);
      await expect(page.locator(".sketch > *")).toHaveCount(0);
      await expectDrawn(page, "b1 c4 f7");

      await hand.stroke("c3");
      await expect(page.locator(".neighbour")).toHaveCount(3);
      await hand.stroke("c3");
      await expect(chosen).toHaveCount(0);
      await hand.stroke("c3");
      await page.keyboard.press("Escape");
      await expect(chosen).toHaveCount(0);
      for (const dot of ["a7", [6.3, 0.4], [5.9, 2.7]]) await hand.stroke(dot);
      await expectDrawn(page, "b1 c4 f7 g2");

      await hand.stroke("a4", [0.1, 3.1]);
      await expectDrawn(page, "a4 b1 c4 f7 g2");
      await hand.stroke("e5");
      await expect(chosen).toHaveCount(1);
      await page.keyboard.press("Control+z");
      await expect(chosen).toHaveCount(0);
    });
  });
}

test("a first visit shows how, until a line is drawn", { tag: "@both" }, async ({ page }) => {
  await page.goto("./");
  const ghost = page.locator(".ghost");
  await expect(ghost).toBeVisible();
  expect(await ghost.evaluate((g) => [g.getAnimations({ subtree: true }), g.outerHTML.match(/data-/)])).toEqual([
    [],
    null,
  ]);
  const pen = await pointer(page, "pen");
  await pen.stroke("e7", "g7");
  await expect(line(page, "f7")).toHaveAttribute("data-drawn", "blue");
  await expect(board(page)).toHaveAttribute("data-turn", "blue");

  const { drawn } = await page.evaluate(() => ({ drawn: localStorage["dotsboxes.drawn"] }));
  for (const [key, value] of Object.entries({ drawn, tally: '{"version":1,"data":{}}' })) {
    await page.evaluate(
      ([key, value]) => {
        localStorage.clear();
        localStorage[`dotsboxes.${key}`] = value;
      },
      [key, value],
    );
    await page.reload();
    await expect(headline(page)).toHaveText("Your turn");
    await expect(ghost).toHaveCount(0);
  }
});

test("drags keep up with a run of captures, and outlast the computer's reply", async ({ page }) => {
  const confirmed = page.waitForResponse("**/position");
  const reply = await holdRequests(page, /api\/v1\/move/);
  await open(page, { game: { size: "3x3", drawn: ["a2", "b1", "d1", "b3", "d3", "f3"] } });
  await confirmed;
  const release = await holdRequests(page, /api\/v1\/position/);
  const hand = await pointer(page, "mouse");
  await hand.stroke("c1", "c3");
  await hand.stroke("e3", "e1");
  await hand.stroke("a7");
  release();
  await expect(box(page, "d2")).toHaveAttribute("data-owner", "blue");
  await hand.stroke("c7");
  await expect(board(page)).toHaveAttribute("data-turn", "red");

  // Easy gives no box a third side while it need not, so f1 stays free.
  await hand.stroke("g5", "g7");
  await hand.press("e1", [4.7, 0]);
  reply();
  await expect(board(page)).toHaveAttribute("data-turn", "blue");
  await hand.move("g1");
  await hand.lift();
  await expect(line(page, "f1")).toHaveAttribute("data-drawn", "blue");
  await expect(line(page, "g6")).not.toHaveAttribute("data-drawn", "blue");
});

test("the last turn is marked until the game is over", async ({ page }) => {
  await open(page, { game: { size: "1x1", moves: ["b1", "b3", "a2"] }, opponent: "person" });
  await expect(page.locator("[data-recent]")).toHaveAttribute("data-line", "a2");
  await line(page, "c2").click();
  await expect(board(page)).toHaveAttribute("data-turn", "over");
  await expect(page.locator("[data-recent]")).toHaveCount(0);
  const [side, tile] = [
    await line(page, "a2").locator(".ink").boundingBox(),
    await page.locator(".tile").boundingBox(),
  ];
  expect(tile.x - side.x - side.width).toBeGreaterThan(side.width / 2);
});

test("a drag waits to be confirmed, and in the editor it never rubs out", async ({ page }) => {
  await open(page, { game: { size: "2x2" }, opponent: "person", options: { confirmMoves: true } });
  const hand = await pointer(page, "mouse");
  await hand.stroke("a1", "c1");
  await expect(headline(page)).toHaveText("Tap it again to draw it");
  await expectDrawn(page, "");
  await hand.stroke("b1");
  await expectDrawn(page, "b1");

  await choose(page, "Game", "Other games", "Set up a position");
  await expect(page.getByLabel("To move")).toBeVisible();
  await hand.stroke("a1", "c1");
  await hand.stroke("c3", "c5");
  await expectDrawn(page, "b1 c4");
  await hand.stroke("b1");
  await expectDrawn(page, "c4");
});

test.describe("on a phone", () => {
  test.use(phone);

  test("the largest board is pinched and panned without drawing, and drawn on while zoomed", async ({ page }) => {
    await open(page, { game: { size: "12x12" }, opponent: "person" });
    const hand = await pointer(page, "touch");
    const view = () => page.evaluate(() => ({ scale: visualViewport.scale, top: visualViewport.offsetTop }));
    await expect(board(page)).not.toHaveAttribute("data-pans");
    await hand.stroke("x1", [23.3, 0.5]);
    await hand.stroke("a1", "a3");

    await hand.press("e5", "g5");
    await hand.touch("touchCancel");
    await hand.press("e5", "g5");
    await hand.touch("touchStart", hand.pixels("g5"), hand.pixels("s5"));
    await hand.touch("touchEnd");
    await expectDrawn(page, "a2 x1");

    await hand.press("k13");
    for (const gap of [2, 3, 4, 5, 6, 7])
      await hand.touch(
        gap === 2 ? "touchStart" : "touchMove",
        hand.pixels([12 - gap, 12]),
        hand.pixels([12 + gap, 12]),
      );
    // Fingers that lift on the move fling the page, and a touch that stops it draws nothing.
    await page.waitForTimeout(200);
    await hand.touch("touchEnd");
    await expect(board(page)).toHaveAttribute("data-pans");
    const zoomed = await view();
    expect(zoomed.scale).toBeGreaterThan(1.5);

    await hand.stroke("m13", "m15");
    await expectDrawn(page, "a2 m14 x1");
    expect(await view()).toEqual(zoomed);
    await hand.stroke("l12", "l16");
    await expect.poll(async () => (await view()).top).toBeGreaterThan(zoomed.top);
    await expectDrawn(page, "a2 m14 x1");
  });

  test("a page that is taller than the screen scrolls from the middle of a box", async ({ page }) => {
    await open(page, { game: { size: "3x3" }, opponent: "person" });
    await page.evaluate(() => document.body.style.setProperty("min-height", "900px"));
    await expect(board(page)).toHaveAttribute("data-pans");
    const hand = await pointer(page, "touch");
    await hand.stroke("c5", "c7");
    await expectDrawn(page, "c6");
    expect(await page.evaluate(() => scrollY)).toBe(0);
    await hand.stroke("d4", "d6");
    await expect.poll(() => page.evaluate(() => scrollY)).toBeGreaterThan(0);
    await expectDrawn(page, "c6");
  });
});
