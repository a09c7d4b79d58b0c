import { readFileSync } from "node:fs";
import AxeBuilder from "@axe-core/playwright";
import { test as base, expect } from "@playwright/test";
import { startFileHost } from "./file-host.js";
import { startServer } from "./server.js";

export { expect, startServer };

const axeSource = readFileSync(new URL(import.meta.resolve("axe-core/axe.min.js")), "utf8");

export const phone = { viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true };

/** Playwright's `test`, with a server or a file host for each worker. An uncaught error or a blocked resource fails the test. */
export const test = base.extend({
  host: [
    // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern.
    async ({}, use, { project }) => {
      const host = await (project.name === "static" ? startFileHost() : startServer({ bundled: true }));
      await use(host);
      await host.stop();
    },
    { scope: "worker" },
  ],
  baseURL: ({ host }, use) => use(host.url),
  context: async ({ context }, use) => {
    const faults = [];
    context.on("weberror", (fault) => faults.push(fault.error().stack));
    context.on("console", (message) => /Content Security Policy/.test(message.text()) && faults.push(message.text()));
    await use(context);
    expect(faults).toEqual([]);
  },
});

/**
 * Opens the page with a computer that does not pause. `game` is a Spec to find on the board, `options` are stored
 * options, and the rest (opponent, side, people, strength) says who plays.
 */
export async function open(page, { url = "./", game, options, ...players } = {}) {
  const stored = {
    options: { speed: "instant", ...options },
    game: { ...players, view: game && { game: { moves: [], ...game } } },
  };
  await page.addInitScript((values) => {
    for (const [name, data] of Object.entries(values)) {
      const key = `dotsboxes.${name}`;
      if (location.host && !localStorage.getItem(key)) localStorage.setItem(key, JSON.stringify({ version: 1, data }));
    }
  }, stored);
  await page.goto(url);
  await expect(board(page)).toBeVisible();
  if (game?.moves?.length && !url.includes("#"))
    await expect(line(page, game.moves.at(-1))).toHaveAttribute("data-drawn");
}

export const board = (page) => page.locator("[data-turn]");
export const line = (page, name) => page.locator(`[data-line="${name}"]`);
export const box = (page, name) => page.locator(`[data-box="${name}"]`);
export const headline = (page) => page.locator("#headline");
export const notice = (page) => page.locator(".notice:last-child");
export const button = (page, name) => page.getByRole("button", { name, exact: true });

const lineNames = (page, selector) => page.locator(selector).evaluateAll((all) => all.map((e) => e.dataset.line));
export const drawnLines = (page) => lineNames(page, "[data-line][data-drawn]");
export const freeLines = (page) => lineNames(page, "[data-line]:not([data-drawn])");

/** The menu item with exactly this name, whether plain, a check box or a radio button. */
export function menuItem(page, name) {
  const role = (kind) => page.getByRole(kind, { name, exact: true });
  return role("menuitem").or(role("menuitemcheckbox")).or(role("menuitemradio"));
}

/** Clicks through a menu: `choose(page, "Game", "New game")`. */
export async function choose(page, ...path) {
  for (const name of path) await menuItem(page, name).click();
}

/** Brings back the game set aside whose row begins with these words. */
export async function bringBack(page, words) {
  await choose(page, "Game", "Other games", "Games set aside…");
  await page.getByRole("button", { name: new RegExp(`^${words}`) }).click();
}

/** Waits until no click is on its way. */
export async function settled(page) {
  await expect(page.locator("[data-pending]")).toHaveCount(0);
}

/** Clicks lines in turn, each once it may be played, and waits until each is confirmed. */
export async function play(page, ...names) {
  for (const name of names) {
    await line(page, name).click();
    await settled(page);
  }
}

/** Plays the first free line at each of the person's turns, with `press`, until the game is over. */
export async function playOut(page, press = (name) => line(page, name).click()) {
  for (;;) {
    const next = await page.waitForFunction(() => {
      if (document.querySelector("[data-pending]")) return undefined;
      if (document.querySelector('[data-turn="over"]')) return "over";
      return document.querySelector("[data-line]:not([aria-disabled])")?.dataset.line;
    });
    const name = await next.jsonValue();
    if (name === "over") return;
    await press(name);
    await expect(line(page, name)).toHaveAttribute("data-drawn");
  }
}

/** Fails if axe finds anything, or if the page scrolls sideways. */
export async function expectAccessible(page) {
  // The legacy mode checks all but other sites' frames, and needs no second page to gather its results in.
  const axe = new AxeBuilder({ page, axeSource }).setLegacyMode().options({ resultTypes: ["violations"] });
  const { violations } = await axe.analyze();
  expect(violations.map(({ id, nodes }) => [id, ...nodes.map((node) => node.html)])).toEqual([]);
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBeLessThanOrEqual(
    page.viewportSize().width,
  );
}

/** Holds up the requests that match, until the function that it returns is called. */
export async function holdRequests(page, pattern) {
  let release;
  const released = new Promise((resolve) => {
    release = resolve;
  });
  await page.route(pattern, (route) => released.then(() => route.continue()));
  return release;
}

/** Answers the next call of a name in the server's place: by default, as a server with a fault does. */
export function failCall(page, name, { times = 1, ...reply } = {}) {
  const fault = { status: 500, json: { error: { code: "internal", message: "the server failed; its log says why" } } };
  return page.route(`**/api/v1/${name}`, (route) => route.fulfill(reply.status ? reply : fault), { times });
}

/**
 * Stops the page's clock, which `page.clock.runFor` then moves. Call it before `open`: stopping jumps ahead, so a call
 * that was on its way would time out, and wait for ever to be tried again.
 */
export async function stopClock(page) {
  await page.clock.install();
  await page.clock.pauseAt(Date.now() + 600_000);
}
