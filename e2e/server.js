import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync } from "node:fs";
import { join } from "node:path";

/**
 * Runs the real binary on a free port with an empty data folder. `stop` takes a signal, such as "SIGKILL", and
 * `start` brings the server back on the same port with the same data. `binary` is another build to run in its place,
 * and `bundled` chooses the one whose page loads faster.
 */
export async function startServer({ host = "127.0.0.1", args = [], binary, bundled } = {}) {
  const folder = process.env.DOTSBOXES_BUILD;
  let child;
  const server = {
    port: 0,
    url: "",
    data: mkdtempSync(join(folder, "data-")),
    async start() {
      const flags = ["--addr", `${host}:${server.port}`, "--no-open", "--data", server.data, ...args];
      child = spawn(binary ?? join(folder, bundled ? "bundled" : "dotsboxes"), ["serve", ...flags], {
        stdio: ["ignore", "pipe", "pipe"],
      });
      server.port = await announcedPort(child);
      server.url = `http://${host}:${server.port}/`;
    },
    async stop(signal = "SIGTERM") {
      if (child.exitCode === null && child.signalCode === null && child.kill(signal)) await once(child, "exit");
    },
  };
  await server.start();
  return server;
}

function announcedPort(child) {
  return new Promise((resolve, reject) => {
    let output = "";
    const read = (chunk) => {
      output += chunk;
      const port = /http:\/\/[^\s/]+:(\d+)\D/.exec(output)?.[1];
      if (port) resolve(Number(port));
    };
    child.stdout.on("data", read);
    child.stderr.on("data", read);
    child.on("error", reject);
    child.on("exit", () => reject(new Error(`the server ended before it was listening:\n${output}`)));
  });
}
