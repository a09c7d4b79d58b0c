// Games as data: views, the solo game's state, and the editor's changes.

import assert from "node:assert/strict";
import { test } from "node:test";
import { around, cellOf, cellsOf, kindOf, nameOf } from "../web/lib/lattice.js";
import { continues, isSpec, isView, lastTurn } from "../web/lib/view.js";
import { cleanState, isUnfinished, withTree } from "../web/solo/state.js";
import { nextOwner, resize, toggleLine } from "../web/study/edits.js";
import { viewOf } from "./helpers.js";

test("the lattice names cells as the notation does", () => {
  const cells = cellsOf({ cols: 2, rows: 1 });
  const named = (kind) => cells.filter((cell) => kindOf(cell) === kind).map(nameOf);
  assert.deepEqual(
    [named("line"), named("box")],
    [
      ["b3", "d3", "a2", "c2", "e2", "b1", "d1"],
      ["b2", "d2"],
    ],
  );
  assert.deepEqual(around(cellOf("b10")).map(nameOf), ["b11", "b9", "a10", "c10"]);
});

test("the last turn is the opponent's whole run", () => {
  const lines = (moves, you) => lastTurn(viewOf(moves), you).map(({ line }) => line);
  assert.deepEqual(
    [lines(""), lines("a b* c"), lines("a b* c d*"), lines("a b* c", "red")],
    [[], ["b", "c"], ["b", "c"], ["a"]],
  );
});

test("a game continues only its own beginnings", () => {
  const { game } = viewOf("a b");
  const earlier = [viewOf("a").game, game, viewOf("b").game, viewOf("a b c").game, { ...game, start: "swedish" }];
  assert.deepEqual(
    earlier.map((e) => continues(game, e)),
    [true, true, false, false, false],
  );
});

test("damaged data is no spec and no view", () => {
  const view = viewOf("a b");
  assert.ok(isView(view));
  for (const damage of [{ size: "13x1" }, { moves: "a" }, { turn: "green" }])
    assert.ok(!isSpec({ ...view.game, ...damage }));
  for (const damage of [{ moves: [] }, { cols: 4 }, { turn: "over" }, { score: {} }])
    assert.ok(!isView({ ...view, ...damage }));
});

test("whatever was stored makes a sound solo game", () => {
  for (const data of [undefined, 7, { opponent: "x", strength: 9, view: { game: {} }, people: [] }]) {
    const { opponent, strength, side, view } = cleanState(data);
    assert.deepEqual([opponent, strength, side, view.game], ["easy", 4, "blue", { size: "5x5", moves: [] }]);
  }
  assert.equal(cleanState({ view: viewOf("a"), undone: viewOf("b c") }).undone, undefined);
});

test("what was undone stays for as long as the same lines are drawn again", () => {
  const undone = withTree(cleanState({ view: viewOf("a b c") }), (tree) => tree.goTo(0));
  const ahead = (moves) => withTree(undone, (tree) => tree.play(viewOf(moves))).undone?.game.moves;
  assert.deepEqual([ahead("a"), ahead("x"), ahead("a b c")], [["a", "b", "c"], undefined, undefined]);
  assert.ok(isUnfinished(undone) && !isUnfinished(cleanState()));
});

test("the editor keeps a box's owner only while the box is whole", () => {
  const game = { size: "2x1", drawn: ["b1", "a2", "c2", "b3", "d1"], blue: ["b2"], moves: [] };
  const view = { ...viewOf(""), game, cols: 2, rows: 1, preset: game.drawn, presetBoxes: { b2: "blue" } };
  assert.deepEqual([toggleLine(view, "c2").blue, toggleLine(view, "d1").blue], [[], ["b2"]]);
  assert.deepEqual([nextOwner(view, "b2").blue, nextOwner(view, "b2").red], [[], ["b2"]]);
  assert.deepEqual(resize(view, { cols: 1 }).drawn, ["b1", "a2", "c2", "b3"]);
});

test("stored seats are made to fit their game", () => {
  const seats = (players, seats) => cleanState({ seats, view: { game: { size: "2x2", players, moves: [] } } }).seats;
  assert.deepEqual(seats(4, ["hard", "master", "bot:x"]), ["hard", "person", "person", "person"]);
  assert.deepEqual(seats(3, "easy"), ["person", "person", "person"]);
  assert.deepEqual(seats(undefined, ["bot:x", "master"]), ["bot:x", "master"]);
  assert.equal(seats(undefined, ["easy", "easy", "easy"]), undefined);
  assert.equal(seats(undefined, ["easy", null]), undefined);
});
