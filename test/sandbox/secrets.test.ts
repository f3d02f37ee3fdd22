import { execManifest, loopback, type World, world } from "test-kit";
import { hasSandbox } from "test-kit/sandbox";
import { describe, expect, test } from "vitest";
import { directCli } from "../../apps/cli/test/direct.ts";

const [OWN, OTHER] = ["own-made-up-4471-token", "other-made-up-9035-token"];
const ENV = { OWN_TOKEN: OWN, OTHER_TOKEN: OTHER };

// Each tool is called `tell`, and prints its own secret, that one's length, and the other set's secret.
const IN_SHELL = 'echo "$OWN_TOKEN ${#OWN_TOKEN} ${OTHER_TOKEN:-absent}"';
const IN_JS = '[process.env.OWN_TOKEN, process.env.OWN_TOKEN?.length, process.env.OTHER_TOKEN ?? "absent"].join(" ")';
const MODULE = `import { defineTool } from "@crystal-tools/contract";
export default defineTool({ name: "tell", description: "Tell.", schema: { type: "object" }, invoke: () => ${IN_JS} });`;
const SERVER = `import { createInterface } from "node:readline";
const results = {
  initialize: { protocolVersion: "2025-06-18", capabilities: { tools: {} }, serverInfo: { name: "tell", version: "1" } },
  "tools/list": { tools: [{ name: "tell", description: "Tell.", inputSchema: { type: "object" } }] },
  "tools/call": { content: [{ type: "text", text: ${IN_JS} }] },
};
for await (const line of createInterface({ input: process.stdin })) {
  const { id, method } = JSON.parse(line);
  const answer = results[method] ? { result: results[method] } : { error: { code: -32601, message: "Unknown." } };
  if (id !== undefined) console.log(JSON.stringify({ jsonrpc: "2.0", id, ...answer }));
}`;

type Install = (w: World, fields: { secrets: string[]; sandbox?: boolean }) => unknown;

const PROGRAMS: Record<string, Install> = {
  "an exec set": (w, fields) => w.set("home", "tell", execManifest(["sh", "-c", IN_SHELL], {}, fields)),
  "a shell tool": (w, fields) => {
    const entry = { name: "tell", description: "Tell.", executor: "shell", command: IN_SHELL, ...fields };
    w.toml(
      ["[[tools]]", ...Object.entries(entry).map(([key, value]) => `${key} = ${JSON.stringify(value)}`)].join("\n"),
    );
  },
  "a process module": (w, fields) =>
    w.set(
      "home",
      "tell",
      { runner: "module", entry: "index.ts", isolation: "process", ...fields },
      { "index.ts": MODULE },
    ),
  "an MCP server": async (w, fields) => {
    w.set("home", "tell", { runner: "mcp", command: ["node", "./server.mjs"], ...fields }, { "server.mjs": SERVER });
    const { code, stderr } = await directCli(w).run(["pin", "tell"], { env: ENV });
    expect(code, stderr).toBe(0);
  },
};

const isolate: Install = (w, fields) => {
  const permissions = { env: ["OTHER_TOKEN"] };
  w.set("home", "tell", { runner: "module", entry: "index.ts", permissions, ...fields }, { "index.ts": MODULE });
};

async function expectKeptSecrets(install: Install, sandbox?: true) {
  const w = world();
  const call = async (env: object) =>
    (await directCli(w).json(["call", "tell", "--yes"], { env: { ...ENV, ...env } })).document;
  w.config({ crystalTools: { log: { details: true } } });
  w.set("home", "other", execManifest(["true"], {}, { secrets: ["OTHER_TOKEN"] }));
  await install(w, { secrets: ["OWN_TOKEN"], ...(sandbox && { sandbox }) });

  const { status, text } = await call({});
  expect([status, text.trim()]).toEqual(["success", `[redacted] ${OWN.length} absent`]);
  expect(await call({ OWN_TOKEN: "" })).toMatchObject({
    status: "failure",
    text: expect.stringContaining("OWN_TOKEN"),
  });
  expect(w.read("user/.crystal/logs/tool-calls.jsonl")).not.toContain("made-up");
}

describe("a set gets its own secret and no other's, and the result shows neither", () => {
  test.each(Object.entries({ ...PROGRAMS, "an isolate": isolate }))("%s", (_, install) => expectKeptSecrets(install));

  describe.skipIf(!hasSandbox)("in the sandbox", () => {
    test.each(Object.entries(PROGRAMS))("%s", (_, install) => expectKeptSecrets(install, true));
  });
});

test("an HTTP set sends its own secret, and cannot send another set's", async () => {
  const w = world();
  const server = await loopback((request, response) => response.end(request.headers.authorization));
  const toolFor = (name: string, variable: string) => ({
    name,
    description: "Tell.",
    schema: { type: "object" },
    method: "GET",
    path: "/",
    headers: { Authorization: `Bearer {{env.${variable}}}` },
  });
  const tools = [toolFor("own", "OWN_TOKEN"), toolFor("borrowed", "OTHER_TOKEN")];
  w.set("home", "api", { runner: "http", baseUrl: server.url, secrets: ["OWN_TOKEN"], tools });
  const call = async (name: string) => (await directCli(w).json(["call", name, "--yes"], { env: ENV })).document;

  expect(await call("borrowed"), "while no set has declared it").toMatchObject({ status: "success" });
  w.set("home", "other", execManifest(["true"], {}, { secrets: ["OTHER_TOKEN"] }));
  expect(await call("own")).toMatchObject({ status: "success", text: expect.stringContaining("Bearer [redacted]") });
  expect(await call("borrowed")).toMatchObject({ status: "failure", text: expect.stringContaining("OTHER_TOKEN") });
  expect(server.requests.map(({ headers }) => headers.authorization)).toEqual([`Bearer ${OTHER}`, `Bearer ${OWN}`]);
});
