import { defineConfig } from "@playwright/test";
import { launchOptions } from "./e2e/browser.js";

export default defineConfig({
  testDir: "e2e",
  globalSetup: "./e2e/build.js",
  fullyParallel: true,
  forbidOnly: true,
  workers: 2,
  reporter: "list",
  timeout: 90_000,
  expect: { timeout: 20_000 },
  use: {
    viewport: { width: 1280, height: 800 },
    reducedMotion: "reduce",
    screenshot: "only-on-failure",
    launchOptions,
  },
  // The page is the same on both hosts, so a test runs on the server alone unless it is tagged. Those tagged @both make
  // every call through the WebAssembly worker between them, and visit each feature once.
  projects: [
    { name: "server", grepInvert: /@static/ },
    // Only the tests of the service worker let it run: it would hide requests from the others.
    { name: "static", grep: /@static|@both/, use: { serviceWorkers: "block" } },
  ],
});
