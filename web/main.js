// The page as the server gives it. The static site starts from site/main.js.

import { Api } from "./core/api.js";
import * as online from "./online/index.js";
import { start } from "./start.js";

start(new Api(), online);
