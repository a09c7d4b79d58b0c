// The modules that wait on the engine, over a transport that the test answers by hand.

import assert from "node:assert/strict";
import { test } from "node:test";
import { Api } from "../web/lib/api.js";
import { ClickQueue } from "../web/lib/clicks.js";
import { Computer } from "../web/lib/computer.js";
import { viewOf } from "./helpers.js";

function apiThatSays(...replies) {
  const requests = [];
  const api = new Api(async (_, body, onReply) => {
    requests.push(JSON.parse(body));
    onReply(JSON.stringify(replies.shift()));
  });
  return { api, requests };
}

const refusal = (code, says) => ({ error: { code, message: "in English", says } });
const move = (moves) => ({ line: "", view: viewOf(moves) });

test("a refusal is worded from its value, or else from its English", async () => {
  const { api } = apiThatSays(refusal("busy", { kind: "count.boxes", args: { count: 2 } }), refusal("busy"));
  await assert.rejects(api.call("lessons", {}), { code: "busy", message: "2 boxes." });
  await assert.rejects(api.call("lessons", {}), { message: "In English." });
});

test("somebody else's JSON is no reply", async () => {
  for (const reply of [null, "ok", { status: "ok" }, { line: "b1", view: {} }])
    await assert.rejects(apiThatSays(reply).api.call("move", {}), { code: "unreachable" });
});

test("a patient call outlasts trouble and says so, unless the request is at fault", async () => {
  const { api } = apiThatSays(refusal("busy"), { text: "done" }, refusal("bad_request"));
  const told = [];
  api.trouble.listen((cause) => told.push(cause?.code));
  assert.deepEqual(await api.call("write", {}, { patient: true }), { text: "done" });
  await assert.rejects(api.call("write", {}, { patient: true }), { code: "bad_request" });
  assert.deepEqual(told, ["busy", undefined]);
});

test("the computer plays until its turn is over", async () => {
  const { api, requests } = apiThatSays(move("a b*"), move("a b* c"));
  const [computer, seen, { signal }] = [new Computer(api, () => 0), [], new AbortController()];
  const turn = (moves) =>
    computer.playTurn(viewOf(moves), { side: "red", level: "hard" }, (view) => seen.push(view.turn), signal);
  await turn("");
  await turn("a");
  assert.deepEqual(seen, ["red", "blue"]);
  assert.deepEqual(
    requests.map(({ level, game }) => [level, ...game.moves]),
    [
      ["hard", "a"],
      ["hard", "a", "b"],
    ],
  );
});

test("the computer draws nothing once it is called off", async () => {
  const stop = new AbortController();
  const computer = new Computer(apiThatSays(move("a b")).api, () => 60_000);
  const turn = computer.playTurn(viewOf("a"), { side: "red", level: "easy" }, assert.fail, stop.signal);
  setTimeout(() => stop.abort());
  await assert.rejects(turn, { name: "AbortError" });
});

test("quick clicks are sent one by one, until the turn ends", async () => {
  const sent = [];
  const clicks = new ClickQueue(
    async (line) => sent.push(line) < 2,
    () => {},
  );
  for (const line of ["a", "a", "b", "c"]) clicks.push(line);
  assert.deepEqual([sent, clicks.lines], [["a"], ["a", "b", "c"]]);
  await new Promise(setImmediate);
  assert.deepEqual([sent, clicks.lines], [["a", "b"], []]);
});
