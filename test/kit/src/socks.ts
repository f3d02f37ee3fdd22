import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import net from "node:net";
import { onTestFinished } from "vitest";
import { until } from "./processes.ts";

/** Where CI runs, a missing program fails its tests instead of skipping them. */
export const hasSocks = Boolean(process.env.REQUIRE_SANDBOX) || !spawnSync("microsocks", ["-?"]).error;

/** Debian's microsocks on 127.0.0.1, for the current test. `log` tells which servers it has joined. */
export async function socksProxy(...flags: string[]) {
  const probe = net.createServer().listen(0, "127.0.0.1");
  await once(probe, "listening");
  const { port } = probe.address() as net.AddressInfo;
  await once(probe.close(), "close");

  const child = spawn("microsocks", ["-i", "127.0.0.1", "-p", String(port), ...flags]);
  onTestFinished(() => void child.kill());
  let log = "";
  child.stderr.on("data", (data) => (log += data));
  await once(child, "spawn");
  await until(async () => {
    const socket = net.connect(port, "127.0.0.1");
    const connected = await once(socket, "connect").catch(() => false);
    socket.destroy();
    return connected;
  });
  return { host: `127.0.0.1:${port}`, log: () => log };
}
