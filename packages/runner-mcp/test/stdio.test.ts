import { renameSync } from "node:fs";
import { isRunning, until, world } from "test-kit";
import { expect, test } from "vitest";
import { mcpHost, pin, scriptedSet, tool } from "./sets.ts";

async function stage(script: object = {}, manifest: object = {}) {
  const w = world();
  const server = scriptedSet(w, { tools: [tool("act")], ...script }, manifest);
  await pin(w);
  // The first start was pin's.
  const pids = () =>
    server
      .heard("start")
      .slice(1)
      .map(({ pid }) => pid);
  return { w, server, pids, ...(await mcpHost(w)) };
}

test("calls at once share one server, which gets every digit and ends with the host", async () => {
  const { host, call, pids } = await stage();
  const results = await Promise.all([1, 2, 3].map((n) => call("act", `{"id":1234567890123456789${n}}`)));
  expect(results.map(({ text }) => /"id":(\d{20})/.exec(text)?.[1]?.at(-1))).toEqual(["1", "2", "3"]);
  expect(pids().map(isRunning)).toEqual([true]);
  await host.close();
  expect(pids().map(isRunning)).toEqual([false]);
});

test("content that is not text or an image becomes text", async () => {
  const content = [
    { type: "audio", mimeType: "audio/wav", data: "AAAA" },
    { type: "image", mimeType: "image/svg+xml", data: "AAAA" },
    { type: "resource_link", uri: "memo://1", name: "Memo" },
    { type: "resource", resource: { uri: "memo://2", text: "Two." } },
    { type: "resource", resource: { uri: "memo://3", blob: "AAAA" } },
    { type: "hologram", size: 3 },
  ];
  const { call } = await stage({ results: { act: { content } } });
  expect((await call("act")).text.split("\n")).toEqual([
    "[audio left out: 3 bytes of audio/wav]",
    "[image left out: 3 bytes of image/svg+xml]",
    "[link to memo://1] Memo",
    "[resource memo://2]",
    "Two.",
    "[resource memo://3 left out: 3 bytes of binary data]",
    '{"type":"hologram","size":3}',
  ]);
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

  for (const members of ['"result":5', '"error":"No."', '"other":1']) {
    expect(await answer(members)).toMatchObject({ status: "failure", text: expect.stringContaining("no result") });
  }
});

test("data keeps every digit", async () => {
  const { call } = await stage();
  const data = '{"id":12345678901234567891}';
  const result = await call("act", { act: "answer", members: `"result":{"structuredContent":${data}}` });
  expect(JSON.stringify(result.data)).toBe(data);
});

test.each([
  ["crash", /exited with status 7.*out of cheese/s],
  ["babble", /not MCP.*blah/s],
  ["flood", /32 MiB/],
])("after a %s the call fails, and the next starts the server again", async (act, text) => {
  const { call, pids } = await stage();
  expect(await call("act", { act })).toMatchObject({ status: "failure", text: expect.stringMatching(text) });
  expect((await call("act")).status).toBe("success");
  expect(pids().map(isRunning)).toEqual([false, true]);
});

test("an error in answer fails the call and keeps the server", async () => {
  const { call, pids } = await stage();
  expect(await call("act", { act: "refuse" })).toMatchObject({
    status: "failure",
    text: expect.stringContaining("Not today."),
  });
  await call("act");
  expect(pids()).toHaveLength(1);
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
  expect((await call("act")).status).toBe("success");
  expect(pids().map(isRunning)).toEqual(running);
});

test("a frozen server is replaced even while another call still waits on it", async () => {
  const { call, server } = await stage();
  const [first, second] = [new AbortController(), new AbortController()];
  const waiting = call("act", { act: "silence" }, { signal: first.signal });
  await until(() => server.heard("tools/call").length === 1);
  const frozen = call("act", { act: "freeze" }, { signal: second.signal });
  await until(() => server.heard("tools/call").length === 2);
  second.abort();
  await frozen;
  expect((await call("act")).status).toBe("success");
  first.abort();
  expect((await waiting).status).toBe("cancelled");
});

test("cancelling the call that starts a server does not fail one that waits for it", async () => {
  const { call, server, pids } = await stage();
  server.rescript({ tools: [tool("act")], atStart: "freeze" });
  const controller = new AbortController();
  const first = call("act", {}, { signal: controller.signal });
  await until(() => pids().length === 1);
  const second = call("act");
  await until(() => isRunning(pids()[0]));
  server.rescript({ tools: [tool("act")] });
  controller.abort();
  expect([(await first).status, (await second).status]).toEqual(["cancelled", "success"]);
});

test("a server starts again in a workspace that is made anew", async () => {
  const { w, call } = await stage({}, { env: { FLAVOUR: "mint" } });
  const locate = async () => JSON.parse((await call("act", { act: "locate" })).text);
  expect((await locate()).env).toMatchObject({ FLAVOUR: "mint", CRYSTAL_WORKSPACE: w.workspace });
  renameSync(w.workspace, w.at("old"));
  w.write("app/new.txt", "");
  expect((await locate()).files).toContain("new.txt");
});
