import { readFileSync } from "node:fs";
import path from "node:path";
import { type HostOptions, openRegistry } from "@crystal-tools/host";
import { mcpRunner } from "@crystal-tools/runner-mcp";
import { loopback, type World } from "test-kit";
import { hostIn } from "test-kit/host";

export const PACKAGE = path.resolve(import.meta.dirname, "..");

export const tool = (name: string, more: object = {}) => ({
  name,
  description: `The tool ${name}.`,
  inputSchema: { type: "object", properties: { act: { type: "string" } } },
  ...more,
});

/** Installs a home set around the scripted server. `rescript` changes what that says, also while it runs. */
export function scriptedSet(w: World, script: object, manifest: object = {}, name = "scripted") {
  const rescript = (next: object) => w.write(`${name}.script`, next);
  const file = rescript(script);
  const directory = w.set(
    "home",
    name,
    { runner: "mcp", command: ["node", "./server.mjs", file], ...manifest },
    { "server.mjs": readFileSync(path.join(PACKAGE, "test/fixtures/scripted.mjs")) },
  );
  const heard = (method: string): any[] =>
    (w.exists(`${file}.heard`) ? w.read(`${file}.heard`).split("\n").slice(0, -1) : [])
      .map((line) => JSON.parse(line))
      .filter((entry) => entry.method === method);
  return { lock: path.join(directory, "tools.lock.json"), rescript, heard };
}

/** As `scriptedSet`, but at a URL of this process, for tests that need no program. */
export async function remoteSet(w: World, first: any, manifest: object = {}, name = "scripted") {
  let script = first;
  const server = await loopback(({ body }, response) => {
    const { id, method, params } = JSON.parse(body || "{}");
    if (id === undefined) return response.writeHead(method ? 202 : 405).end();
    const { tools, pages = { first: { tools } }, instructions, content = [] } = script;
    const serverInfo = { name, version: "1" };
    const result = {
      initialize: { protocolVersion: "2025-06-18", capabilities: { tools: {} }, serverInfo, instructions },
      "tools/list": pages[params?.cursor ?? "first"],
      "tools/call": { content },
    }[method as string];
    const outcome = result ? { result } : { error: { code: -32602, message: "No such page." } };
    return response
      .setHeader("content-type", "application/json")
      .end(JSON.stringify({ jsonrpc: "2.0", id, ...outcome }));
  });
  const directory = w.set("home", name, { runner: "mcp", url: server.url, ...manifest });
  return {
    ...server,
    lock: path.join(directory, "tools.lock.json"),
    rescript: (next: object) => void (script = next),
    heard: (method: string): any[] =>
      server.requests.map(({ body }) => JSON.parse(body || "{}")).filter((message) => message.method === method),
  };
}

/** Writes the lock that `pin` would, without starting the server. */
export function writeLock(w: World, file: string, tools: object[]) {
  w.write(file, { version: 1, era: "legacy", tools });
}

export async function pin(w: World, name = "scripted", env?: Record<string, string>) {
  const registry = await openRegistry({ home: w.home, workspace: w.workspace, runners: [mcpRunner()], env });
  const { sets, notes } = await registry.pin([name]);
  return { ...sets[0], notes };
}

export async function mcpHost(w: World, options: Partial<HostOptions> = {}) {
  const host = await hostIn(w, { runners: [mcpRunner()], approval: "full", ...options });
  const call = (name: string, args: unknown = {}, more: object = {}) => host.call({ name, arguments: args }, more);
  const entries = () => host.catalog().filter(({ runner }) => runner === "mcp");
  return { host, call, entries, names: () => entries().map(({ name }) => name) };
}
