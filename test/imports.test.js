import assert from "node:assert/strict";
import { posix } from "node:path";
import { test } from "node:test";
import { sources } from "./helpers.js";

const layers = ["lib", "ui", "shell", "online"];
const features = ["solo", "study", "coach", "learn", "friends", "class", "help", "embed"];
const needServer = ["online", "friends", "class", "main.js"];
const starts = ["main.js", "start.js", "too-old.js", "site"];
const forTheBoard = /^(ui\/board\/|ui\/dom\.js|lib\/(lattice|messages|wire)\.js)/;

/** By module, all that it imports, for its types too. */
const imports = new Map(
  sources("web", /\.js$/).map(([path, text]) => {
    const file = path.slice("web/".length);
    const found = [...text.matchAll(/(?:from |import ?\(?)"(\.[^"]+)"/g)];
    return [file, found.map(([, to]) => posix.join(posix.dirname(file), to))];
  }),
);

function mayImport(from, to) {
  const [own, other] = [from, to].map((path) => path.split("/")[0]);
  if (from.startsWith("ui/board/")) return forTheBoard.test(to);
  if (needServer.includes(other) && !needServer.includes(own)) return to.endsWith("/index.js") && from === "start.js"; // for its type
  if (layers.includes(own)) return layers.slice(0, layers.indexOf(own) + 1).includes(other);
  return starts.includes(own) || (features.includes(own) && [own, ...layers].includes(other));
}

test("imports run one way, from lib up to start.js, and no feature knows another", () => {
  const edges = [...imports].flatMap(([from, all]) => all.map((to) => [from, to]));
  assert.ok(edges.length > 300, "the imports were not found");
  assert.deepEqual(
    edges.filter(([from, to]) => !mayImport(from, to)),
    [],
  );
});

test("the rule refuses what it should", () => {
  for (const [from, to] of [
    ["lib/view.js", "ui/dom.js"],
    ["ui/dialog.js", "shell/modes.js"],
    ["shell/modes.js", "solo/solo.js"],
    ["study/viewer.js", "coach/index.js"],
    ["coach/index.js", "start.js"],
    ["ui/board/board.js", "lib/api.js"],
    ["learn/index.js", "online/share.js"],
    ["class/index.js", "friends/seats.js"],
    ["elsewhere/new.js", "lib/api.js"],
  ])
    assert.equal(mayImport(from, to), false, `${from} may import ${to}`);
});

test("no module is needed to load itself", () => {
  const texts = new Map(sources("web", /\.js$/));
  const loads = (path) =>
    [...texts.get(path).matchAll(/^import [^;]*"(\.[^"]+)";/gm)].map(([, to]) => posix.join(posix.dirname(path), to));
  const sound = new Set();
  const visit = (path, trail) => {
    assert.ok(!trail.includes(path), [...trail, path].join(" → "));
    if (!sound.has(path)) for (const next of loads(path)) visit(next, [...trail, path]);
    sound.add(path);
  };
  for (const path of texts.keys()) visit(path, []);
});

test("lib leaves the document alone", () => {
  for (const [path, text] of sources("web/lib", /\.js$/))
    assert.doesNotMatch(text, /\b(document|window|location)\./, path);
});
