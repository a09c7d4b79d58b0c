// Holds each of Help's diagrams against the engine.

import { diagrams, readDiagram } from "../web/help/diagrams.js";
import { expect, test } from "./helpers.js";

/** A diagram, and what the engine says of it. `order` is its coloured lines as they were played, with who began. */
async function study(request, diagram, { order = "", turn = "blue" }) {
  const call = async (name, body) => {
    const response = await request.post(`api/v1/${name}`, { data: body });
    await expect(response).toBeOK();
    return (await response.text())
      .trim()
      .split("\n")
      .map((reply) => JSON.parse(reply));
  };
  const { size, cells } = readDiagram(diagram);
  const game = { size, drawn: cells("-|"), turn, moves: order.split(" ").filter(Boolean) };
  const before = { ...game, moves: game.moves.slice(0, -1) };
  const [view] = await call("position", { game });
  for (const [colour, sign] of Object.entries({ blue: "b", red: "r" })) {
    const own = view.moves.filter(({ by }) => by === colour);
    expect(own.map(({ line }) => line).sort(), `${colour} lines`).toEqual(cells(sign).sort());
    expect(own.flatMap(({ boxes }) => boxes).sort(), `${colour} boxes`).toEqual(cells(sign.toUpperCase()).sort());
  }
  return {
    view,
    good: cells("!")[0],
    bad: cells("?")[0],
    marked: cells("o").sort(),
    structure: (await call("structure", { game }))[0],
    before,
    after: async (line) => (await call("position", { game: { ...game, moves: [...game.moves, line] } }))[0],
    scores: async () => Object.assign({}, ...(await call("analysis", { game })).map(({ exact }) => exact)),
    /** The lines that a level draws, over many seeds. */
    async choices(level, from = game) {
      const replies = await Promise.all([...Array(60).keys()].map((seed) => call("move", { game: from, level, seed })));
      return [...new Set(replies.map(([{ line }]) => line))];
    },
  };
}

const boxesOf = (structure, kind) => structure.links.filter((link) => link.kind === kind).map(({ boxes }) => boxes);
const onOffer = (structure) => boxesOf(structure, "open").flat().sort();
const best = (scores) => Object.keys(scores).filter((line) => scores[line] === Math.max(...Object.values(scores)));

async function expectLeaving(price, { view, structure, good, marked, after, scores }) {
  expect([view.turn, structure.price, onOffer(structure)]).toEqual(["blue", price, marked]);
  expect((await after(good)).turn).toBe("red");
  expect(best(await scores())).toEqual([good]);
}

const claims = {
  turns: { order: "b3 e2", check: ({ view }) => expect(view.moves.map(({ by }) => by)).toEqual(["blue", "red"]) },
  "second-box": {
    order: "c2",
    check: async ({ after, good }) => expect((await after(good)).score).toEqual({ blue: 2, red: 0 }),
  },
  "two-chains": {
    check({ structure, marked }) {
      expect(structure.safe).toEqual([]);
      expect(boxesOf(structure, "long")).toHaveLength(2);
      expect(boxesOf(structure, "long").flat().sort()).toEqual(marked);
    },
  },
  "safe-line": {
    check({ structure, good, bad }) {
      expect(structure.safe).toContain(good);
      expect(structure.gives[bad]).toBe(1);
    },
  },
  "whole-chain": {
    order: "a2",
    turn: "red",
    check({ view, structure, marked }) {
      expect([view.turn, marked.length, onOffer(structure)]).toEqual(["blue", 4, marked]);
    },
  },
  shortest: {
    async check({ structure, good, bad, scores }) {
      expect([structure.safe, structure.gives[good], structure.gives[bad]]).toEqual([[], 1, 5]);
      expect(best(await scores())).toContain(good);
      expect(best(await scores())).not.toContain(bad);
    },
  },
  "double-cross": { order: "a4 c4 e4", turn: "red", check: (diagram) => expectLeaving(2, diagram) },
  loop: { order: "b7 c8 c6", turn: "red", check: (diagram) => expectLeaving(4, diagram) },
  easy: {
    order: "a4",
    turn: "red",
    async check({ structure, marked, before, choices }) {
      expect(onOffer(structure)).toEqual(marked);
      expect(await choices("easy", before)).toContain("a4");
      expect(await choices("hard", before)).not.toContain("a4");
    },
  },
  expert: {
    order: "b7",
    async check({ structure, marked, choices, after, scores }) {
      expect([structure.price, onOffer(structure)]).toEqual([4, marked]);
      expect(boxesOf(structure, "long").map((boxes) => boxes.length)).toEqual([12]);
      const better = best(await scores());
      for (const line of await choices("expert")) {
        expect((await after(line)).score.red).toBe(1);
        expect(better).not.toContain(line);
      }
    },
  },
  pencil: {
    order: "b5 a4 b3 d3 c4 d1 e2 f3 c2 d5",
    check: ({ view }) => expect(view.score).toEqual({ blue: 1, red: 1 }),
  },
};

test("every diagram in Help shows what it says", async ({ request }) => {
  expect(Object.keys(claims)).toEqual(Object.keys(diagrams));
  for (const [name, claim] of Object.entries(claims)) {
    await test.step(name, async () => claim.check(await study(request, diagrams[name], claim)));
  }
});
