// Serves a folder and a broker in one process, so that neither outlives the other.
// Usage: node serve.js FOLDER ADDRESS PORT
import { createServer } from "node:http";
import compression from "compression";
import sirv from "sirv";
import { attachBroker } from "./broker.js";

const [folder, address, port] = process.argv.slice(2);
const compress = /** @type {import("sirv").RequestHandler} */ (compression());
const files = sirv(folder, {
  dev: true,
  etag: true,
  // A release's folder is named by its bytes, so its files never change.
  setHeaders: (response, path) =>
    response.setHeader(
      "Cache-Control",
      path.startsWith("/app-") ? "max-age=31536000, immutable" : "no-cache",
    ),
});

/**
 * Where the folder has no relays.json, the page is told of this server's own relay.
 * @param {import("node:http").IncomingMessage} request
 * @param {import("node:http").ServerResponse} response
 */
function withoutFile(request, response) {
  if (request.url !== "/relays.json") return response.writeHead(404).end();
  const scheme = request.headers["x-forwarded-proto"] === "https" ? "wss" : "ws";
  response.writeHead(200, { "content-type": "application/json", "cache-control": "no-store" });
  return response.end(JSON.stringify([`${scheme}://${request.headers.host}/relay`]));
}

const server = createServer((request, response) =>
  compress(request, response, () => files(request, response, () => void withoutFile(request, response))),
);

try {
  await attachBroker(server);
} catch (error) {
  console.error(`==> The relay did not start, so tables can't go live here: ${error}`);
}

server.on("error", (error) => {
  console.error(`==> Can't serve on port ${port}: ${error.message}`);
  process.exit(1);
});
server.listen(Number(port), address, () => console.error("==> Listening. Stop with Ctrl+C."));
