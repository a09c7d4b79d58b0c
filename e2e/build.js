import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";

const go = (...args) => execFileSync("go", args, { cwd: join(import.meta.dirname, ".."), stdio: "inherit" });

/** Builds the binary into a folder of this run's own, and returns the function that removes it. */
export function buildServer() {
  const folder = mkdtempSync(join(tmpdir(), "dotsboxes-e2e-"));
  process.env.DOTSBOXES_BUILD = folder;
  go("build", "-o", join(folder, "dotsboxes"), "./cmd/dotsboxes");
  return () => rmSync(folder, { recursive: true, force: true });
}

/** Playwright's global set-up: the binary, and the static site unless only the server is to be tested. */
export default function build() {
  const remove = buildServer();
  const projects = process.argv.join(" ").match(/(?<=--project[ =])\S+/g);
  if (projects?.join() !== "server") go("run", "./tools/site", join(process.env.DOTSBOXES_BUILD, "site"));
  return remove;
}
