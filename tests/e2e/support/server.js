// A plain static host on a free loopback port.
import { readdirSync, readFileSync } from "node:fs";
import { createServer } from "node:http";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { gzipSync } from "node:zlib";
import sirv from "sirv";

export const DIST = fileURLToPath(new URL("../../../dist", import.meta.url));

/** The gzipped bytes of the site's files whose names pass `isCounted`. */
function gzippedSize(isCounted) {
  return readdirSync(DIST, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile() && isCounted(entry.name))
    .map((file) => gzipSync(readFileSync(join(file.parentPath, file.name)), { level: 9 }).length)
    .reduce((sum, size) => sum + size);
}

export function filesOfPart(part) {
  const page = readFileSync(join(DIST, "index.html"), "utf8");
  return [...page.matchAll(new RegExp(`${part}:(\\w+\\.wasm)`, "g"))].map(([, file]) => file);
}

const isOnlyForInstalling = (name) => /^(icon-512|screenshot)/.test(name);
const isNeededToStart = (name) => /^(index|boot|skillwright|__wasm_split|icon\.svg)/.test(name);

export const downloadSize = () => gzippedSize((name) => !isOnlyForInstalling(name));
export const sizeBeforeStart = () => gzippedSize(isNeededToStart);
export const sizeBeforeRolling = () =>
  gzippedSize((name) => isNeededToStart(name) || filesOfPart("sheet").includes(name));

export async function freePort() {
  const server = createServer();
  await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));
  const { port } = server.address();
  await new Promise((resolve) => server.close(resolve));
  return port;
}

/** `intercept(request, response)` may answer a request itself, to imitate an unusual host. */
export async function serve(folder = DIST, { intercept, ...options } = { dev: true }) {
  const files = sirv(folder, options);
  const server = createServer(
    (request, response) => intercept?.(request, response) || files(request, response),
  );
  await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));
  const stop = () => {
    server.closeAllConnections();
    return new Promise((resolve) => server.close(resolve));
  };
  return { url: `http://localhost:${server.address().port}/`, stop };
}

/** A host whose relays.json lists `relays`. */
export function siteWithRelays(relays) {
  const list = JSON.stringify(relays.map(({ address }) => address));
  const intercept = ({ url }, response) => url === "/relays.json" && response.end(list);
  return serve(DIST, { intercept, dev: true });
}
