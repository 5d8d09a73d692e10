// Aedes, an MQTT broker, behind a web server's own address.
import { Aedes } from "aedes";
import { createWebSocketStream, WebSocketServer } from "ws";

/** Twice the app's largest message. */
const LARGEST_MESSAGE = 512 << 10;

/**
 * Answers WebSocket connections to `/relay`.
 * @param {import("node:http").Server} server
 * @param {import("aedes").AedesOptions} options
 */
export async function attachBroker(server, options = {}) {
  const broker = await Aedes.createBroker(options);
  const sockets = new WebSocketServer({ noServer: true, path: "/relay", maxPayload: LARGEST_MESSAGE });
  server.on("upgrade", (request, socket, head) =>
    sockets.handleUpgrade(request, socket, head, (client) =>
      broker.handle(createWebSocketStream(client), request),
    ),
  );
  return { broker, sockets };
}
