import { execManifest, isRunning, until, type World, world } from "test-kit";
import { type CliOptions, cliIn } from "test-kit/cli";
import { expect, test } from "vitest";
import { directCli } from "../direct.ts";

/** Starts `serve`. Reading its messages fails if anything but JSON has reached stdout. */
function serve(w: World, flags: string[] = [], options?: CliOptions) {
  const server = cliIn(w).start(["serve", ...flags], options);
  const messages = () =>
    server.output.stdout
      .split("\n")
      .slice(0, -1)
      .map((line) => JSON.parse(line));
  let lastId = 0;
  function send(method: string, params = {}) {
    server.child.stdin.write(`${JSON.stringify({ jsonrpc: "2.0", id: ++lastId, method, params })}\n`);
    return lastId;
  }
  async function request(method: string, params = {}) {
    const id = send(method, params);
    return (await until(() => messages().find((message) => message.id === id))).result;
  }
  return { ...server, messages, send, request };
}

test.for(["stdin", "SIGTERM", "SIGINT"] as const)("ended by %s, it leaves no tool running", async (ending) => {
  const w = world();
  w.set("home", "stubborn", execManifest(["sh", "-c", "trap '' TERM; sleep 600 & echo $$ $! > pids; wait"]));
  const { child, done, send } = serve(w, ["--approval", "full", "--watch"]);
  send("tools/call", { name: "stubborn" });
  await until(() => w.exists("app/pids") && w.read("app/pids").endsWith("\n"));

  if (ending === "stdin") child.stdin.end();
  else child.kill(ending);
  expect(await done).toMatchObject({ code: 0, stderr: "" });
  expect(w.read("app/pids").split(" ").map(Number).filter(isRunning)).toEqual([]);
});

test.for(["table", "json"])("under --format %s, notes and errors stay off stdout", async (format) => {
  const w = world();
  w.set("home", "unreadable", "{ not json");
  const { child, done, request, messages } = serve(w, ["--format", format]);
  child.stdin.write("nonsense\n");
  await request("tools/list");
  child.stdin.end();
  expect((await done).stderr).toMatch(/unreadable.tools\.json.*not JSON/s);
  expect(messages()).toHaveLength(1);

  const inRoot = await cliIn(w).run(["serve", "--format", format], { cwd: "/" });
  expect(inRoot).toMatchObject({ code: 2, stdout: "", stderr: expect.stringContaining("--workspace") });
});

test("--watch announces a project set once it is trusted", async () => {
  const w = world();
  w.set("project", "newcomer", execManifest(["true"]));
  const flags = ["--watch", "--workspace", w.workspace, "--disable-tool", "tool_manage"];
  const { request, messages } = serve(w, flags, { cwd: "/" });
  expect((await request("tools/list")).tools).toEqual([]);

  expect((await directCli(w).run(["trust", "newcomer"])).code).toBe(0);
  await until(() => messages().some((message) => message.method === "notifications/tools/list_changed"));
  expect((await request("tools/list")).tools).toMatchObject([{ name: "newcomer" }]);
});

test("a reply larger than the pipe is written whole before it exits", async () => {
  const w = world();
  const tools = Array.from({ length: 200 }, (_, index) => ({
    name: `tool_${index}`,
    description: "x".repeat(5000),
    schema: { type: "object", properties: {} },
  }));
  w.set("home", "many", { runner: "exec", command: ["true"], tools });
  const input = '{"jsonrpc":"2.0","id":1,"method":"tools/list"}\n';
  const { stdout } = await cliIn(w).run(["serve", "--disable-tool", "tool_manage"], { input });
  expect(JSON.parse(stdout).result.tools).toHaveLength(200);
  expect(stdout.length).toBeGreaterThan(1_000_000);
});

test("an integer beyond 2^53 reaches an exec tool digit for digit", async () => {
  const w = world();
  w.set("home", "echo", execManifest(["cat"], { id: { type: "integer" } }, { stdin: true }));
  const call = { name: "echo", arguments: { id: JSON.rawJSON("12345678901234567891") } };
  const { content } = await serve(w, ["--approval", "full"]).request("tools/call", call);
  expect(content[0].text).toContain('{"id":12345678901234567891}');
});

test("the first list loads no HTTP server, isolate, bundler or model library", async () => {
  const w = world();
  w.set("home", "plain", execManifest(["true"], { word: { type: "string" } }));
  const recorder = w.write(
    "record.mjs",
    `import { appendFileSync } from "node:fs";
import { registerHooks } from "node:module";
registerHooks({
  load(url, context, next) {
    const loaded = next(url, context);
    appendFileSync(${JSON.stringify(w.at("loaded"))}, url + "\\n" + (loaded.source ?? ""));
    return loaded;
  },
});`,
  );
  await serve(w, [], { env: { NODE_OPTIONS: `--import ${JSON.stringify(recorder)}` } }).request("tools/list");

  const marks = {
    sdk: "notifications/tools/list_changed",
    http: "/healthz",
    isolate: "node_modules/isolated-vm",
    bundler: "node_modules/esbuild",
    ai: "vercel.ai.error",
  };
  const loaded = w.read("loaded");
  expect(Object.entries(marks).flatMap(([name, mark]) => (loaded.includes(mark) ? name : []))).toEqual(["sdk"]);
});
