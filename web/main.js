// The page as the server gives it. The static site starts from site/main.js.

import { installFriends } from "./friends/index.js";
import { fetchReach } from "./friends/share.js";
import { Api } from "./lib/api.js";
import { start } from "./start.js";

const api = new Api();
start(api, { findAddress: async () => (await fetchReach(api)).url, install: installFriends });
