// Exits with 0 if the tests have a browser to run in.

import { existsSync } from "node:fs";
import { chromium } from "@playwright/test";
import { launchOptions } from "./browser.js";

process.exit(existsSync(launchOptions.executablePath ?? chromium.executablePath()) ? 0 : 1);
