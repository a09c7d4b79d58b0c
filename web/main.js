import * as coach from "./coach/index.js";
import { Api } from "./core/api.js";
import { App } from "./core/app.js";
import { notify } from "./core/notices.js";
import { reportTrouble } from "./core/trouble.js";
import * as help from "./help/index.js";
import * as learn from "./learn/index.js";
import * as online from "./online/index.js";
import * as records from "./records/index.js";
import * as controls from "./solo/controls.js";

const app = new App(new Api());
reportTrouble(app);
for (const feature of [controls, help, records, coach, learn]) feature.install(app);
if (app.api.hasServer) online.install(app);
app.solo.resume();
app.routes.start(() => {
  app.leave();
  notify("That link leads to nothing here. It may have been cut short.");
});
