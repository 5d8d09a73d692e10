// Serves a folder and a broker in one process, so that neither outlives the other.
// Usage: node serve.js FOLDER ADDRESS PORT
import { createServer } from "node:http";
import sirv from "sirv";
import { attachBroker } from "./broker.js";

const [folder, address, port] = process.argv.slice(2);
const server = createServer(sirv(folder, { dev: true }));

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
