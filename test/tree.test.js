import assert from "node:assert/strict";
import { test } from "node:test";
import { MoveTree } from "../web/lib/tree.js";
import { dice, viewOf } from "./helpers.js";

const lines = (view) => view.game.moves.join(" ");
const shape = (tree) => [lines(tree.view), lines(tree.end), tree.fork];

test("the cursor stays within the game, and shows each position as it was", () => {
  const tree = new MoveTree(viewOf("a b c* d** e"));
  tree.goTo(3);
  assert.deepEqual(tree.view, viewOf("a b c*"));
  tree.goTo(-1);
  assert.deepEqual(tree.view, viewOf(""));
  tree.goTo(Infinity);
  assert.deepEqual([tree.at, tree.view], [5, viewOf("a b c* d** e")]);
});

test("another line starts a variation, and the game's own leads back to the game", () => {
  const tree = new MoveTree(viewOf("a b c d"), 1);
  tree.play(viewOf("a x"));
  tree.play(viewOf("a x y"));
  assert.deepEqual(shape(tree), ["a x y", "a x y", 1]);
  tree.play(viewOf("a b"));
  assert.deepEqual(shape(tree), ["a b", "a b c d", undefined]);
  tree.play(viewOf("a x"));
  assert.deepEqual(shape(tree), ["a x", "a x y", 1]);
  tree.prune(2);
  assert.deepEqual(shape(tree), ["a b", "a b c d", undefined]);
  tree.play(viewOf("a x"));
  assert.deepEqual(shape(tree), ["a x", "a x", 1]);
});

test("lines after the last of an unfinished game are not the game's", () => {
  const tree = new MoveTree(viewOf("a b"));
  tree.play(viewOf("a b c"));
  assert.equal(tree.fork, 2);
  tree.play(viewOf("a x"));
  tree.play(viewOf("a b"));
  assert.deepEqual(shape(tree), ["a b", "a b", undefined]);
});

test("undo and redo go by a person's whole turns", () => {
  const tree = new MoveTree(viewOf("a b c* d e* f g")); // Blue drew a, c d, and g
  const steps = (point, isPerson, n) =>
    Array.from({ length: n }, () => {
      const to = tree[point](isPerson);
      tree.goTo(to ?? tree.at);
      return to;
    });
  const blue = (colour) => colour === "blue";
  assert.deepEqual(steps("undoPoint", blue, 4), [6, 2, 0, undefined]);
  assert.deepEqual(steps("redoPoint", blue, 3), [2, 6, 7]);
  assert.deepEqual(
    steps("undoPoint", () => true, 3),
    [6, 4, 2],
  );
});

test("after any steps and lines, the cursor is on a game that was played, and the fork is where it leaves the first", () => {
  for (let seed = 1; seed <= 200; seed++) {
    const roll = dice(seed * 7919);
    const word = () => ["a", "b*", "c"][roll(3)];
    const game = Array.from({ length: roll(6) }, word);
    const tree = new MoveTree(viewOf(game.join(" ")));
    const wordsOf = (view) => view.moves.map(({ line, boxes }) => line + "*".repeat(boxes.length));
    const played = new Set([game.join(" ")]);
    for (let i = 0; i < 30; i++) {
      tree.goTo(roll(8));
      const next = [...wordsOf(tree.view), word()].join(" ");
      played.add(next);
      tree.play(viewOf(next));
      const end = wordsOf(tree.end);
      const fork = end.findIndex((w, n) => w !== game[n]);
      assert.deepEqual(tree.view, viewOf(next));
      assert.ok(played.has(end.join(" ")) && end.join(" ").startsWith(next));
      assert.equal(tree.fork, fork < 0 ? undefined : fork);
    }
  }
});
