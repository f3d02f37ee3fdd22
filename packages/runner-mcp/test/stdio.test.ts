import { renameSync } from "node:fs";
import { isRunning, until, world } from "test-kit";
import { expect, test, vi } from "vitest";
import { mcpHost, scriptedSet, tool, writeLock } from "./sets.ts";

async function stage(manifest: object = {}) {
  const w = world();
  const server = scriptedSet(w, { tools: [tool("act")] }, manifest);
  writeLock(w, server.lock, [tool("act")]);
  const pids = () => server.heard("start").map(({ pid }) => pid);
  return { w, server, pids, ...(await mcpHost(w)) };
}

/** Timers of this length fire at once. */
function skipTimersOf(ms: number) {
  const real = setTimeout;
  vi.stubGlobal("setTimeout", (callback, delay, ...rest) => real(callback, delay === ms ? 0 : delay, ...rest));
}

test("calls at once share one server, which gets every digit and ends with the host", async () => {
  const { host, call, pids } = await stage();
  const results = await Promise.all([1, 2, 3].map((n) => call("act", `{"id":1234567890123456789${n}}`)));
  expect(results.map(({ text }) => /"id":(\d{20})/.exec(text)?.[1]?.at(-1))).toEqual(["1", "2", "3"]);
  expect(pids().map(isRunning)).toEqual([true]);
  await host.close();
  expect(pids().map(isRunning)).toEqual([false]);
});

test("an untidy answer costs no more than the part that cannot be read, and never waits for the timeout", async () => {
  const { call } = await stage();
  const answer = (members: string) => call("act", { act: "answer", members });
  const result = (value: object) => answer(`"result":${JSON.stringify(value)}`);
  const hi = { type: "text", text: "Hi." };

  const nulls = { content: [{ ...hi, annotations: null }], structuredContent: null, isError: null, _meta: null };
  const withNulls = await answer(`"error":null,"result":${JSON.stringify(nulls)}`);
  expect([withNulls.status, withNulls.text, withNulls.data]).toEqual(["success", "Hi.", undefined]);
  expect(await result({ content: null, structuredContent: [1] })).toMatchObject({ status: "success", data: [1] });

  const gif = { type: "image", mimeType: "image/gif", data: btoa("GIF89a") };
  const mixed = await result({ content: [hi, { ...gif, mimeType: "image/png" }, 5, ...Array(9).fill(gif)] });
  expect([mixed.status, mixed.images.length]).toEqual(["success", 8]);
  expect(mixed.text).toBe("Hi.\n[image left out: 6 bytes of image/png]\n5\n[image left out: 6 bytes of image/gif]");

  for (const members of ['"result":5', '"error":null', '"other":1']) {
    expect(await answer(members)).toMatchObject({ status: "failure", text: expect.stringContaining("no result") });
  }
  for (const error of ['"No."', '{"message":"No."}', '{"code":"E1","message":"x","data":"No."}']) {
    expect(await answer(`"error":${error}`)).toMatchObject({ status: "failure", text: expect.stringContaining("No.") });
  }

  // Its data keeps every digit.
  const data = '{"id":12345678901234567891}';
  expect(JSON.stringify((await answer(`"result":{"structuredContent":${data}}`)).data)).toBe(data);
});

test("an error in answer keeps the server, and after a crash or a flood the next call starts it again", async () => {
  const { call, pids } = await stage();
  const refused = await call("act", { act: "refuse" });
  expect(refused).toMatchObject({ status: "failure", text: expect.stringContaining("Not today.") });
  await call("act");
  expect(pids()).toHaveLength(1);

  const endings = { crash: /exited with status 7.*out of cheese/s, chatter: /10,000 messages/, flood: /32 MiB/ };
  for (const [index, [act, text]] of Object.entries(endings).entries()) {
    expect(await call("act", { act }), act).toMatchObject({ status: "failure", text: expect.stringMatching(text) });
    expect((await call("act")).status).toBe("success");
    expect(pids().slice(index).map(isRunning), act).toEqual([false, true]);
  }
});

test.each([
  ["silence", [true]],
  ["freeze", [false, true]],
])("after a call is cancelled in %s, the server is replaced only if it no longer answers", async (act, running) => {
  const { call, server, pids } = await stage();
  const controller = new AbortController();
  const cancelled = call("act", { act }, { signal: controller.signal });
  await until(() => server.heard("tools/call").length === 1);
  controller.abort();
  expect((await cancelled).status).toBe("cancelled");
  if (act === "freeze") skipTimersOf(3000);
  expect((await call("act")).status).toBe("success");
  expect(pids().map(isRunning)).toEqual(running);
});

test("a server is not asked to prove that it answers while it has a live call", async () => {
  const { call, server, pids } = await stage();
  const [first, second, third] = [new AbortController(), new AbortController(), new AbortController()];
  const waiting = call("act", { act: "silence" }, { signal: first.signal });
  await until(() => server.heard("tools/call").length === 1);
  const dropped = call("act", { act: "silence" }, { signal: second.signal });
  await until(() => server.heard("tools/call").length === 2);
  second.abort();
  await dropped;
  const listings = server.heard("tools/list").length;
  const next = call("act", { act: "silence" }, { signal: third.signal });
  await until(() => server.heard("tools/call").length === 3);
  expect([server.heard("tools/list").length, pids().length]).toEqual([listings, 1]);

  first.abort();
  third.abort();
  await Promise.all([waiting, next]);
  await call("act");
  expect(server.heard("tools/list").length).toBeGreaterThan(listings);
});

test("a start goes on while anyone waits for it, and no longer", async () => {
  const { w, call, server, pids } = await stage();
  server.rescript({ tools: [tool("act")], gate: w.at("ready") });
  const cancellable = () => {
    const controller = new AbortController();
    const result = call("act", {}, { signal: controller.signal });
    return () => (controller.abort(), result);
  };
  const cancelOnly = cancellable();
  await until(() => server.heard("initialize").length === 1);
  await cancelOnly();
  await until(() => !isRunning(pids()[0]));

  const cancelFirst = cancellable();
  const second = call("act");
  await until(() => server.heard("initialize").length === 2);
  expect((await cancelFirst()).status).toBe("cancelled");
  w.write("ready", "");
  expect([(await second).status, pids().length]).toEqual(["success", 2]);
});

test("a reply is found after any text, and a long log ends nothing", async () => {
  const { call, pids } = await stage();
  const echo = 'Got {"jsonrpc":"2.0","id":1,"method":"tools/call"}\n';
  for (const print of ["working...", '{"level":"info"}', 'a " and a { ', "50%\r", echo, "blah\n".repeat(3000)]) {
    const { text } = await call("act", { print, awkward: '} \\" {\\' });
    expect(JSON.parse(text).params.arguments.awkward).toBe('} \\" {\\');
  }
  expect(pids()).toHaveLength(1);
});

test("a server may save once its input closes, and what it leaves running is then ended", async () => {
  const { host, call, server } = await stage();
  const child = Number((await call("act", { act: "delegate" })).text);
  expect(isRunning(child)).toBe(true);
  await host.close();
  expect([server.heard("saved").length, isRunning(child)]).toEqual([1, false]);
});

test("an error's data is kept, and a server that has left the pinned protocol is to be pinned again", async () => {
  const { w, call, server } = await stage();
  const error = { code: -32042, message: "Sign in.", data: { url: "https://example.com/in?a=1&b=2" } };
  const refused = await call("act", { act: "answer", members: `"error":${JSON.stringify(error)}` });
  expect(refused.text).toContain(error.data.url);
  expect(refused.text).not.toContain("crystal-tools pin");

  server.rescript({ upgraded: true });
  expect((await (await mcpHost(w)).call("act")).text).toContain("crystal-tools pin scripted");
});

test("a server starts again in a workspace that is made anew", async () => {
  const { w, call } = await stage({ env: { FLAVOUR: "mint" } });
  const locate = async () => JSON.parse((await call("act", { act: "locate" })).text);
  expect((await locate()).env).toMatchObject({ FLAVOUR: "mint", CRYSTAL_WORKSPACE: w.workspace });
  renameSync(w.workspace, w.at("old"));
  w.write("app/new.txt", "");
  expect((await locate()).files).toContain("new.txt");
});
