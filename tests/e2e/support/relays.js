// Real MQTT brokers on loopback, which a test can stop and restart.
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { chmodSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { attachBroker } from "../../../scripts/relay/broker.js";
import { freePort } from "./server.js";

/** `start(port)` runs a broker, and gives the function that stops it. */
async function restartable(start, path, scheme = "ws") {
  const port = await freePort();
  let stopRunning = await start(port);
  const stop = async () => {
    await stopRunning?.();
    stopRunning = undefined;
  };
  const restart = async () => {
    await stop();
    stopRunning = await start(port);
  };
  return { address: `${scheme}://127.0.0.1:${port}${path}`, restart, stop };
}

/** The broker of scripts/serve, for a page on any address. `traffic` has all that is published. */
export async function aedes(options) {
  const traffic = [];
  let running;
  const start = async (port) => {
    const server = createServer();
    const { broker, sockets } = await attachBroker(server, { isAllowed: () => true, ...options });
    running = { broker, sockets };
    broker.on("publish", (packet) => packet.topic.startsWith("$") || traffic.push(packet));
    await once(server.listen(port, "127.0.0.1"), "listening");
    return async () => {
      for (const client of sockets.clients) client.terminate();
      await Promise.all([broker, server].map((each) => new Promise((resolve) => each.close(resolve))));
    };
  };
  return {
    ...(await restartable(start, "/relay")),
    traffic,
    onPublish: (listener) => running.broker.on("publish", listener),
    /** Leaves the present sockets open, and answers nothing more on them. */
    fallSilent() {
      for (const client of running.sockets.clients) client.removeAllListeners("message").send = () => {};
    },
  };
}

/** Runs Mosquitto with the settings that `configure(folder)` gives. */
async function runMosquitto(configure) {
  const folder = mkdtempSync(join(tmpdir(), "skillwright-"));
  // Started as root, it goes on as a user of its own.
  chmodSync(folder, 0o777);
  writeFileSync(join(folder, "mosquitto.conf"), await configure(folder));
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
}

const onLoopback = (port) => `listener ${port} 127.0.0.1\nsocket_domain ipv4`;

export function mosquitto() {
  const settings = (port) => (folder) =>
    `listener 0 ${folder}/socket\n${onLoopback(port)}\nprotocol websockets\nallow_anonymous true\n`;
  return restartable((port) => runMosquitto(settings(port)), "");
}

/** The recipe of docs/hosting.md, in a folder and on ports of its own, with a certificate of its own. */
export function mosquittoByTheDocs(password) {
  const docs = readFileSync(new URL("../../../docs/hosting.md", import.meta.url), "utf8");
  const block = (kind, folder) =>
    docs
      .split("### Mosquitto")[1]
      .split(`\`\`\`${kind}\n`)[1]
      .split("```")[0]
      .replaceAll("/etc/mosquitto", folder);
  const settings = (port) => async (folder) => {
    const certs = join(folder, "certs");
    mkdirSync(certs);
    const making =
      "req -x509 -newkey rsa:2048 -nodes -subj /CN=127.0.0.1 -keyout privkey.pem -out fullchain.pem";
    execFileSync("openssl", making.split(" "), { cwd: certs, stdio: "ignore" });
    // Only root can give a file away, and only then does Mosquitto change its user.
    const skipped = process.getuid() === 0 ? /^systemctl.*/m : /^(systemctl|chown).*/gm;
    const commands = block("sh", folder).replace(skipped, "").replace("PASSWORD", password);
    execFileSync("sh", ["-ec", commands]);
    return block("ini", folder)
      .replace("1883", await freePort())
      .replace("listener 8084", onLoopback(port));
  };
  return restartable((port) => runMosquitto(settings(port)), "", "wss");
}
