// Serves the folder SITE, which holds page/ and node_modules/.

import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname, join } from "node:path";

const TYPES = {
  ".html": "text/html",
  ".js": "text/javascript",
  ".css": "text/css",
  ".svg": "image/svg+xml",
};
export const server = createServer(async (request, response) => {
  const path = new URL(request.url, "http://localhost").pathname.replace(/\/$/, "/index.html");
  const body = await readFile(join(process.env.SITE, path)).catch(() => null);
  response.writeHead(body || path === "/index.html" ? 200 : 404, {
    "content-type": TYPES[extname(path)] ?? "application/octet-stream",
  });
  response.end(body);
});
await new Promise((listening) => server.listen(0, "127.0.0.1", listening));
export const origin = `http://127.0.0.1:${server.address().port}`;
