// The page as the server gives it. The static site starts from site/main.js.

import { installClass } from "./class/index.js";
import { installFriends } from "./friends/index.js";
import { Api } from "./lib/api.js";
import { fetchReach } from "./online/share.js";
import { start } from "./start.js";

const api = new Api();
start(api, { findAddress: async () => (await fetchReach(api)).url, installFriends, installClass });
