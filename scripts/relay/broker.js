// Aedes, an MQTT broker, behind a web server's own address. It serves only that server's own page,
// and only Skillwright's topics.
import { Aedes } from "aedes";
import { createWebSocketStream, WebSocketServer } from "ws";
import { PacketLimit } from "./packet-limit.js";

/** The app's largest message, with room for its topic and its header. */
const LARGEST_PACKET = 257 << 10;
/** It has no room for a wildcard. */
const TOPIC = /^skillwright\/[0-9a-f]{32}\/[a-z0-9-]{1,32}$/;

/** @param {import("node:http").IncomingMessage} request */
function isFromOwnPage({ headers }) {
  return [`http://${headers.host}`, `https://${headers.host}`].includes(headers.origin ?? "");
}

/**
 * Answers WebSocket connections to `/relay`.
 * @param {import("node:http").Server} server
 * @param {import("aedes").AedesOptions & { isAllowed?: typeof isFromOwnPage }} options
 */
export async function attachBroker(server, { isAllowed = isFromOwnPage, ...options } = {}) {
  const broker = await Aedes.createBroker({
    authorizePublish: (_, { topic, retain }, done) =>
      done(TOPIC.test(topic) && !retain ? null : new Error("Not a message of Skillwright's")),
    authorizeSubscribe: (_, subscription, done) =>
      done(null, TOPIC.test(subscription.topic) ? subscription : null),
    ...options,
  });
  const sockets = new WebSocketServer({
    noServer: true,
    path: "/relay",
    maxPayload: 2 * LARGEST_PACKET,
    verifyClient: (/** @type {{ req: import("node:http").IncomingMessage }} */ { req }) => isAllowed(req),
  });
  server.on("upgrade", (request, socket, head) =>
    sockets.handleUpgrade(request, socket, head, (client) => {
      const stream = createWebSocketStream(client);
      const limit = new PacketLimit(LARGEST_PACKET);
      // This comes before the stream's own listener, so the broker never gets such a packet.
      client.prependListener("message", (/** @type {Buffer} */ bytes) => {
        if (!limit.allows(bytes)) stream.destroy();
      });
      broker.handle(stream, request);
    }),
  );
  return { broker, sockets };
}
