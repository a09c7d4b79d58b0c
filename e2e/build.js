import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";

/** Builds the product into a folder of this run's own, and returns the function that removes it. */
export default function build() {
  const folder = mkdtempSync(join(tmpdir(), "dotsboxes-e2e-"));
  const go = (...args) => execFileSync("go", args, { cwd: join(import.meta.dirname, ".."), stdio: "inherit" });
  process.env.DOTSBOXES_BUILD = folder;
  go("build", "-o", join(folder, "dotsboxes"), "./cmd/dotsboxes");
  return () => rmSync(folder, { recursive: true, force: true });
}
