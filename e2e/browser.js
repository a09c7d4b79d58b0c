import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";

// The headless shell is Chromium without its own window, and runs the tests in half the time.
const onPath = ["chromium-headless-shell", "chromium", "chromium-browser", "google-chrome"].flatMap((name) =>
  process.env.PATH.split(delimiter).map((folder) => join(folder, name)),
);

/** Uses $CHROMIUM, or else the system's Chromium, or else the one that Playwright has installed. */
export const launchOptions = {
  executablePath: process.env.CHROMIUM || onPath.find(existsSync),
  args: ["--disable-gpu", "--disable-quic"],
};
