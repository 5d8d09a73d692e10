// Real MQTT brokers on loopback, which a test can restart.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { chmodSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { attachBroker } from "../../../scripts/relay/broker.js";
import { freePort } from "./server.js";

/** `start(port)` runs a broker, and gives the function that stops it. */
async function restartable(start, path) {
  const port = await freePort();
  let stop = await start(port);
  const restart = async () => {
    await stop();
    stop = await start(port);
  };
  return { address: `ws://127.0.0.1:${port}${path}`, restart, stop: () => stop() };
}

/** The broker of scripts/serve. `traffic` has all that is published. */
export async function aedes(options) {
  const traffic = [];
  const start = async (port) => {
    const server = createServer();
    const { broker, sockets } = await attachBroker(server, options);
    broker.on("publish", (packet) => packet.topic.startsWith("$") || traffic.push(packet));
    await once(server.listen(port, "127.0.0.1"), "listening");
    return async () => {
      for (const client of sockets.clients) client.terminate();
      await Promise.all([broker, server].map((each) => new Promise((resolve) => each.close(resolve))));
    };
  };
  return { ...(await restartable(start, "/relay")), traffic };
}

export function mosquitto() {
  const start = async (port) => {
    const folder = mkdtempSync(join(tmpdir(), "skillwright-"));
    // Started as root, it goes on as a user of its own.
    chmodSync(folder, 0o777);
    const lines = [
      `listener 0 ${folder}/socket`,
      `listener ${port} 127.0.0.1`,
      "protocol websockets",
      "socket_domain ipv4",
      "allow_anonymous true",
    ];
    writeFileSync(join(folder, "mosquitto.conf"), `${lines.join("\n")}\n`);
    const process = spawn("mosquitto", ["-c", join(folder, "mosquitto.conf")]);
    await new Promise((resolve, reject) => {
      let log = "";
      process.stderr.on("data", (text) => {
        log += text;
        if (log.includes("running")) resolve();
      });
      process.on("error", reject).on("exit", () => reject(new Error(log)));
    });
    return async () => {
      process.kill("SIGKILL");
      await once(process, "exit");
      rmSync(folder, { recursive: true });
    };
  };
  return restartable(start, "");
}
