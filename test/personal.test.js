import assert from "node:assert/strict";
import { test } from "node:test";
import { sayIn } from "../web/coach/personal.js";
import { versus } from "../web/lib/game.js";
import "./helpers.js";

const gift = (colour) => ({ kind: "coach.gave-boxes-away", args: { count: 2, rival: { kind: `colour.${colour}` } } });

test("the coach calls each side what the reader does, at any depth", () => {
  const game = versus("red", { name: "Ann" });
  assert.equal(sayIn(game, [gift("blue"), gift("red")]), "This lets Ann take 2 boxes. This lets you take 2 boxes.");
  const nested = { kind: "learn.idea", args: { reason: [gift("blue")] } };
  assert.equal(sayIn(game, nested), "The idea: “This lets Ann take 2 boxes.”");
  assert.equal(sayIn({}, gift("red")), "This lets Red take 2 boxes.");
});
