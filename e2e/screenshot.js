// Redraws the pictures that are kept in the repository: the README's screenshot, and the site's icons.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { chromium } from "@playwright/test";
import { launchOptions } from "./browser.js";
import { buildServer } from "./build.js";
import { startServer } from "./server.js";

const root = join(import.meta.dirname, "..");

async function drawScreenshot(browser, url) {
  // A game between two seeded Experts, until both have boxes and it is Blue's turn.
  let view = { game: { size: "5x5", moves: [] }, score: {} };
  while (!(view.score.blue >= 3 && view.score.red >= 3 && view.turn === "blue")) {
    const body = JSON.stringify({ game: view.game, level: "expert", seed: 1889 });
    const headers = { "Content-Type": "application/json" };
    ({ view } = await (await fetch(`${url}api/v1/move`, { method: "POST", headers, body })).json());
  }
  const page = await browser.newPage({ viewport: { width: 1000, height: 720 }, reducedMotion: "reduce" });
  const saved = JSON.stringify({ version: 1, data: { opponent: "expert", view } });
  await page.addInitScript((text) => localStorage.setItem("dotsboxes.game", text), saved);
  await page.goto(url);
  await page.locator("#window").screenshot({ path: join(root, "docs/screenshot.png") });
}

async function drawIcon(browser, size) {
  const page = await browser.newPage({ viewport: { width: size, height: size } });
  await page.setContent(
    `<style>body { margin: 0 } svg { display: block }</style>${readFileSync(join(root, "web/icon.svg"))}`,
  );
  await page.screenshot({ path: join(root, `web/site/icon-${size}.png`) });
}

const removeBuild = buildServer();
const server = await startServer();
const browser = await chromium.launch(launchOptions);
try {
  await drawScreenshot(browser, server.url);
  for (const size of [192, 512]) await drawIcon(browser, size);
} finally {
  await browser.close();
  await server.stop();
  removeBuild();
}
