import assert from "node:assert/strict";
import { test } from "node:test";
import { nameOf } from "../web/lib/lattice.js";
import { isTap, lineOf } from "../web/ui/board/gesture.js";
import { dice } from "./helpers.js";

/** A path through some corners, each [x, y] in cells. */
function through(...corners) {
  const legs = corners.slice(1).flatMap(([x, y], i) => {
    const [x0, y0] = corners[i];
    return Array.from({ length: 8 }, (_, n) => ({
      x: x0 + ((x - x0) * (n + 1)) / 8,
      y: y0 + ((y - y0) * (n + 1)) / 8,
    }));
  });
  return [{ x: corners[0][0], y: corners[0][1] }, ...legs];
}

function meaning(path) {
  const line = !isTap(path, 0) && lineOf(path);
  return line ? nameOf(line) : "none";
}

/** Counts what 1,000 drags from the dot at (4, 4) draw, each aimed at one of some offsets and missing at both ends. */
function sloppy(offsets, miss) {
  const roll = dice(14);
  const random = () => roll(10_000) / 10_000;
  const near = (x, y, radius) => {
    const [r, angle] = [radius * Math.sqrt(random()), 2 * Math.PI * random()];
    return [x + r * Math.cos(angle), y + r * Math.sin(angle)];
  };
  const counts = { right: 0, wrong: 0, none: 0 };
  for (let i = 0; i < 1000; i++) {
    const [dx, dy] = offsets[i % offsets.length];
    const drawn = meaning(through(near(4, 4, miss), near(4 + dx / 2, 4 + dy / 2, miss), near(4 + dx, 4 + dy, miss)));
    counts[drawn === "none" ? "none" : drawn === nameOf({ x: 4 + dx / 2, y: 4 + dy / 2 }) ? "right" : "wrong"]++;
  }
  return counts;
}

/** An offset, turned each of the four ways. */
const turns = (x, y) => [
  [x, y],
  [-y, x],
  [-x, -y],
  [y, -x],
];

test("drags that miss both dots by up to a third of a box draw their line, and never another", (t) => {
  const counts = sloppy(turns(2, 0), 2 / 3);
  t.diagnostic(JSON.stringify(counts));
  assert.ok(counts.right >= 990 && counts.wrong === 0, JSON.stringify(counts));
  assert.equal(sloppy(turns(2, 0), 0.4).right, 1000);
});

test("as sloppy, drags to a dot that is no neighbour draw nothing", () => {
  for (const offset of [
    [2, 2],
    [4, 0],
    [4, 2],
    [6, 0],
  ]) {
    const { none } = sloppy(turns(...offset), 2 / 3);
    assert.equal(none, 1000, String(offset));
  }
});

test("what a stroke means", () => {
  // biome-ignore format: a table
  for (const [what, line, ...corners] of [
    ["dot to dot", "d3", [2, 2], [4, 2]],
    ["down, on the border", "a2", [0, 2], [0, 0]],
    ["short", "d3", [2, 2], [3.1, 2]],
    ["too short", "none", [2, 2], [2.7, 2]],
    ["too far", "d3", [2, 2], [4.9, 2]],
    ["too far, and put right", "d3", [2, 2], [5, 2], [4.1, 2]],
    ["along a gap", "d3", [2.7, 2.2], [3.4, 2.3]],
    ["across a gap", "none", [3, 1.6], [3, 2.4]],
    ["from one gap into the next", "none", [3, 2], [5, 2]],
    ["up to a dot from just behind it", "none", [1.4, 2], [2.2, 2]],
    ["diagonal", "none", [2, 2], [4, 4]],
    ["there and back", "none", [2, 2], [4, 2], [2.1, 2]],
    ["there and half back", "none", [2, 2], [4, 2], [3, 2]],
    ["round a box", "none", [2, 2], [2, 4], [4, 4], [4, 2]],
    ["across two, and back one", "none", [2, 2], [6, 2], [4, 2]],
    ["from a box's middle", "none", [3, 3], [5, 3]],
    ["from a box's middle to a dot", "none", [2.9, 2.7], [4, 2]],
  ])
    assert.equal(meaning(through(...corners)), line, what);
});

test("a tap may slip, but not go and come back", () => {
  assert.ok(isTap(through([3, 2], [3.2, 2.3]), 0.1));
  assert.ok(isTap(through([3, 2], [3, 2.7]), 0.75));
  assert.ok(!isTap(through([3, 2], [4, 2], [3, 2]), 0.75));
});
