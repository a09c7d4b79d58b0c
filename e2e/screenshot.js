// Redraws the pictures that are kept in the repository: the README's screenshot, a link's preview and the site's icons.

import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { chromium } from "@playwright/test";
import { launchOptions } from "./browser.js";
import { buildServer } from "./build.js";
import { withPalette } from "./palette.js";
import { startServer } from "./server.js";

const root = join(import.meta.dirname, "..");

/** A game between two seeded Experts, until both have boxes and it is Blue's turn. */
async function midGame(url) {
  let view = { game: { size: "5x5", moves: [] }, score: {} };
  while (!(view.score.blue >= 3 && view.score.red >= 3 && view.turn === "blue")) {
    const body = JSON.stringify({ game: view.game, level: "expert", seed: 1889 });
    const headers = { "Content-Type": "application/json" };
    ({ view } = await (await fetch(`${url}api/v1/move`, { method: "POST", headers, body })).json());
  }
  return view;
}

async function drawScreenshot(browser, url, view) {
  const page = await browser.newPage({ viewport: { width: 1000, height: 720 }, reducedMotion: "reduce" });
  const saved = JSON.stringify({ version: 1, data: { opponent: "expert", view } });
  await page.addInitScript((text) => localStorage.setItem("dotsboxes.game", text), saved);
  await page.goto(url);
  await page.locator("#window").screenshot({ path: join(root, "docs/screenshot.png") });
}

async function drawPreview(browser, url, view) {
  const viewport = { width: 1200, height: 630 };
  const page = await browser.newPage({ viewport, reducedMotion: "reduce", bypassCSP: true });
  const body = JSON.stringify({ game: view.game, format: "link" });
  const link = await fetch(`${url}api/v1/write`, { method: "POST", body });
  await page.goto(`${url}?embed${(await link.json()).text}`);
  await page.locator(".replay-steps").waitFor();
  // The board beside the title, on a flat ground, which makes a small file.
  const content = `
    :root #window #field { background: var(--cyan) }
    :root #window #table { grid-template: "prompt board" 1fr / 2fr 3fr; padding: 1rem 2rem }
    :root #window :is(#scores, .replay-steps) { display: none }
    :root #window #prompt { justify-content: center }
    :root #window #headline { color: var(--navy); font-size: 7rem; line-height: 1.1 }`;
  await page.addStyleTag({ content });
  await page.locator("#headline").evaluate((element) => element.replaceChildren(document.title));
  writeFileSync(join(root, "web/dotsboxes-preview.png"), await withPalette(page, await page.screenshot()));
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
  const view = await midGame(server.url);
  await drawScreenshot(browser, server.url, view);
  await drawPreview(browser, server.url, view);
  for (const size of [192, 512]) await drawIcon(browser, size);
} finally {
  await browser.close();
  await server.stop();
  removeBuild();
}
