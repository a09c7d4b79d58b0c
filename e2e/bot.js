// A bot that draws the first free line. With the argument "cheat" it draws the last line played once more.

import { createInterface } from "node:readline";

let [free, last] = [[], ""];
for await (const command of createInterface({ input: process.stdin })) {
  const [word, ...rest] = command.split(" ");
  if (word === "dbi") console.log("dbiok");
  if (word === "isready") console.log("readyok");
  if (word === "go") console.log("bestmove", process.argv[2] === "cheat" ? last : free[0]);
  if (word !== "position") continue;
  const [cols, rows] = rest[0].split("x").map((n) => 2 * n + 1);
  const cells = Array.from(
    { length: cols * rows },
    (_, i) => String.fromCharCode(97 + (i % cols)) + Math.ceil((i + 1) / cols),
  );
  [free, last] = [cells.filter((name, i) => i % 2 === 1 && !rest.includes(name)), rest.at(-1)];
}
