// The page as the static site gives it: the Go code runs in workers, and a service worker keeps the files.

import { Api } from "../core/api.js";
import { notify } from "../core/notices.js";
import { sentence } from "../core/words.js";
import { start } from "../start.js";
import { loadEngine } from "./load.js";
import { Workers } from "./workers.js";

const reload = { label: "Reload", run: () => location.reload() };

/** @type {Promise<import("./load.js").Engine> | undefined} */
let loading;
let retrying = false;

/** Loads the engine once. A failed download is tried again by the next call; any other failure is final. */
function engine() {
  loading ??= withNotice(loadEngine()).then(
    (loaded) => {
      keepOffline();
      return loaded;
    },
    (error) => {
      retrying = error.code === "unreachable";
      if (retrying) loading = undefined;
      else notify(sentence(error), { sticky: true, action: reload });
      throw error;
    },
  );
  return loading;
}

/**
 * Says why nothing answers, if the first download takes long.
 * @template T
 * @param {Promise<T>} download
 */
function withNotice(download) {
  if (retrying) return download;
  /** @type {{close: () => void} | undefined} */
  let notice;
  const timer = setTimeout(() => {
    notice = notify("Loading the engine… You can make your move.", { sticky: true });
  }, 2000);
  return download.finally(() => {
    clearTimeout(timer);
    notice?.close();
  });
}

async function keepOffline() {
  try {
    const { serviceWorker } = navigator;
    if (serviceWorker.controller) {
      serviceWorker.addEventListener("controllerchange", () => notify("A new version is ready.", { action: reload }));
    }
    await (await serviceWorker.register("service-worker.js")).update();
  } catch {
    // Offline just now, or on plain http or in a frame where browsers allow no service worker. The game still works.
  }
}

start(new Api(new Workers(engine).transport));
