import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { buildSync } from "esbuild";

const root = join(import.meta.dirname, "..");
const go = (...args) => execFileSync("go", args, { cwd: root, stdio: "inherit" });

/** Builds the binary into a folder of this run's own, and returns the function that removes it. */
export function buildServer() {
  const folder = mkdtempSync(join(tmpdir(), "dotsboxes-e2e-"));
  process.env.DOTSBOXES_BUILD = folder;
  go("build", "-o", join(folder, "dotsboxes"), "./cmd/dotsboxes");
  return () => rmSync(folder, { recursive: true, force: true });
}

/**
 * Builds the same binary with the page's modules joined into main.js. Fetching them one by one takes a browser under
 * test about a second, which over all the tests is several minutes.
 */
function buildBundled(folder) {
  const [bundle, empty, overlay] = ["main.js", "empty.js", "overlay.json"].map((name) => join(folder, name));
  buildSync({ entryPoints: [join(root, "web/main.js")], outfile: bundle, bundle: true, format: "esm" });
  writeFileSync(empty, ""); // index.html loads this module by itself too
  const Replace = { [join(root, "web/main.js")]: bundle, [join(root, "web/shell/language.js")]: empty };
  writeFileSync(overlay, JSON.stringify({ Replace }));
  go("build", "-overlay", overlay, "-o", join(folder, "bundled"), "./cmd/dotsboxes");
}

/** Playwright's global set-up: the binaries, and the static site unless only the server is to be tested. */
export default function build() {
  const remove = buildServer();
  buildBundled(process.env.DOTSBOXES_BUILD);
  const projects = process.argv.join(" ").match(/(?<=--project[ =])\S+/g);
  if (projects?.join() !== "server") go("run", "./tools/site", join(process.env.DOTSBOXES_BUILD, "site"));
  return remove;
}
