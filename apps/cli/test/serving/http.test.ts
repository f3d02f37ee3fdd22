import path from "node:path";
import { execManifest, loopback, until, type World, world } from "test-kit";
import { cliIn } from "test-kit/cli";
import { expect, test } from "vitest";
import { directCli } from "../direct.ts";

async function serve(w: World, flags: string[] = []) {
  w.set("home", "greet", execManifest(["echo", "hello"]));
  const server = directCli(w).start(["serve", "--http", "0", ...flags]);
  const [url] = await until(() => /http:\/\/127\.0\.0\.1:\d+\/mcp/.exec(server.output.stderr));
  const call = (token?: string) =>
    fetch(url, {
      method: "POST",
      headers: {
        "content-type": "application/json",
        accept: "application/json, text/event-stream",
        ...(token && { authorization: `Bearer ${token}` }),
      },
      body: JSON.stringify({ jsonrpc: "2.0", id: 1, method: "tools/call", params: { name: "greet" } }),
    });
  return { ...server, call };
}

test("a running server obeys the tokens, and refuses everyone while their file is damaged", async () => {
  const w = world();
  const cli = directCli(w);
  const { call, output } = await serve(w, ["--approval", "full"]);
  const add = async (name: string) => (await cli.run(["tokens", "add", name])).stdout.trim();
  const [ada, bob] = [await add("ada"), await add("bob")];
  expect(await (await call(ada)).text()).toContain("hello");

  await cli.run(["tokens", "revoke", "ada"]);
  expect([(await call(ada)).status, (await call(bob)).status]).toEqual([401, 200]);
  w.write(path.join(w.home, "tool-tokens.json"), "{ oops");
  expect((await call(bob)).status).toBe(401);
  await until(() => output.stderr.includes("damaged"));
});

test("with --no-auth the caller is anonymous, a bare approve lists its call, and SIGTERM ends it with 0", async () => {
  const w = world();
  const { call, child, done } = await serve(w, ["--no-auth"]);
  const [, id] = /crystal-tools approve (\w+)/.exec(await (await call()).text()) ?? [];
  expect((await directCli(w).json(["approve"])).document.calls).toEqual([{ id, tool: "greet", caller: "anonymous" }]);

  child.kill("SIGTERM");
  expect(await done).toMatchObject({ code: 0, stdout: "" });
});

test.for([
  [["--http", "0.0.0.0:0", "--no-auth"], "only on a loopback address"],
  [["--http", "65536"], "0 to 65535"],
  [["--http", "http://localhost:8080"], "0 to 65535"],
  [["--no-auth"], "goes with --http"],
] as const)("serve %j is a usage error", async ([flags, message]) => {
  const { code, stderr } = await directCli(world()).run(["serve", ...flags]);
  expect([code, stderr]).toEqual([2, expect.stringContaining(message)]);
});

test("a port that is in use is named", async () => {
  const { host } = await loopback(() => {});
  const { code, stderr } = await cliIn(world()).run(["serve", "--http", host]);
  expect([code, stderr]).toEqual([1, expect.stringContaining(`already in use ${host}`)]);
});
