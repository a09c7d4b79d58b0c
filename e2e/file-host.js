import { once } from "node:events";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname, join } from "node:path";

const path = "/games/dots/";
const types = { ".html": "text/html", ".js": "text/javascript", ".css": "text/css", ".svg": "image/svg+xml" };

export const builtSite = () => join(process.env.DOTSBOXES_BUILD, "site");

/** Serves a folder as the plainest of hosts would: under a sub-path, with no header but the type. */
export async function startFileHost(folder = builtSite()) {
  const server = createServer(async (request, response) => {
    const { pathname } = new URL(request.url, "http://host");
    const name = pathname.slice(path.length) || "index.html";
    const body = pathname.startsWith(path) && (await readFile(join(folder, name)).catch(() => false));
    response.writeHead(body ? 200 : 404, { "Content-Type": types[extname(name)] ?? "application/octet-stream" });
    response.end(body || "");
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  return {
    url: `http://127.0.0.1:${server.address().port}${path}`,
    stop() {
      server.close();
      server.closeAllConnections();
    },
  };
}
