import * as coach from "./coach/index.js";
import { App } from "./core/app.js";
import { notify } from "./core/notices.js";
import { reportTrouble } from "./core/trouble.js";
import * as help from "./help/index.js";
import * as learn from "./learn/index.js";
import * as records from "./records/index.js";
import * as controls from "./solo/controls.js";

/**
 * Starts the page with the features that work everywhere, and any others.
 * @param {import("./core/api.js").Api} api
 * @param {{install: (app: App) => void}[]} others
 */
export function start(api, ...others) {
  const app = new App(api);
  reportTrouble(api);
  for (const feature of [controls, help, records, coach, learn, ...others]) feature.install(app);
  app.solo.resume();
  app.routes.start(() => {
    app.leave();
    notify("That link leads to nothing here. It may have been cut short.");
  });
}
