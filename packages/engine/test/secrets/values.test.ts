import fs from "node:fs";
import { environmentOf, type Note, type Runner } from "@crystal-tools/contract/runner";
import { type HostOptions, openRegistry } from "@crystal-tools/host";
import { moduleRunner } from "@crystal-tools/runner-module";
import { SecretStore } from "@crystal-tools/store/internal";
import { isRunning, until, world } from "test-kit";
import { hostIn } from "test-kit/host";
import { scriptedOperator, stage, tool } from "test-kit/stage";
import { describe, expect, onTestFinished, test, vi } from "vitest";

const [FIRST, SECOND] = ["made-up-first-value", "made-up-second-value"];

/** Each set's one tool notes the environment that it was given, and repeats its `path`. */
async function setUp(sets: Record<string, unknown>, { env = {}, ...options }: Partial<HostOptions> = {}) {
  const w = world();
  const { runners, install } = stage(w);
  const seen: Record<string, object> = {};
  for (const [name, secrets] of Object.entries(sets)) {
    const noting = tool(name, {
      invoke(args, context) {
        const { PATH: _, ...rest } = environmentOf(context);
        seen[name] = rest;
        return { text: args.path as string };
      },
    });
    install("home", name, [noting], { secrets });
  }
  const notes: Note[] = [];
  const PATH = `${w.workspace}/bin:${process.env.PATH}`;
  const onNote = (note: Note) => notes.push(note);
  const host = await hostIn(w, { runners, env: { PATH, ...env }, approval: "full", onNote, ...options });
  const call = (name: string, path = "", signal?: AbortSignal) => host.call({ name, arguments: { path } }, { signal });
  const given = async (name: string) => (expect((await call(name)).status).toBe("success"), seen[name]);
  return { w, host, notes, call, given, store: new SecretStore(w.home) };
}

test("from keeps two sets' values apart, and an unset optional secret is not filled by the host's namesake", async () => {
  const env = { SHOP: FIRST, BLOG: SECOND, URL: "the host's", KEY: "the host's" };
  const shop = { URL: { from: "SHOP" }, KEY: { from: "UNSET", optional: true } };
  const { given, host } = await setUp({ shop, blog: { URL: { from: "BLOG" } }, other: [] }, { env });
  expect(await given("shop")).toEqual({ URL: FIRST });
  expect(await given("blog")).toEqual({ URL: SECOND, KEY: "the host's" });
  expect(await given("other")).toEqual({ URL: "the host's", KEY: "the host's" });
  expect(host.catalog().find(({ name }) => name === "shop")?.variables).toEqual(["SHOP", "UNSET"]);
});

test("a set that is skipped for its secrets keeps them from the others", async () => {
  const sets = { wrong: { A: { from: "one", host: [] } }, unconfined: { B: { from: "two", hosts: ["a.test"] } } };
  const { given, host } = await setUp({ ...sets, other: [] }, { env: { one: FIRST, two: SECOND } });
  expect(host.notes.map(({ code }) => code).sort()).toEqual(["unenforced-hosts", "unknown-key"]);
  expect(await given("other")).toEqual({});
});

test("a running host follows the store, after the environment, and redacts what it once held", async () => {
  const env: Record<string, string> = { TOKEN: "" };
  const { w, host, call, given, store } = await setUp({ owner: ["TOKEN"], other: [] }, { env });
  expect((await call("owner")).text).toContain("crystal-tools secrets set TOKEN");
  for (const value of [FIRST, SECOND]) {
    await store.set("TOKEN", { value });
    expect([await given("owner"), await given("other")]).toEqual([{ TOKEN: value }, {}]);
  }
  await store.remove("TOKEN");
  fs.rmSync(`${w.home}/tools/owner`, { recursive: true });
  await host.reload();
  expect((await call("other", `${FIRST} ${SECOND}`)).text).toBe("[redacted] [redacted]");

  const preferring = await setUp({ owner: ["TOKEN"] }, { env: { TOKEN: FIRST } });
  await preferring.store.set("TOKEN", { value: SECOND });
  expect(await preferring.given("owner")).toEqual({ TOKEN: FIRST });
});

test("a store that cannot be read fails the calls that might need it, until it can", async () => {
  const { w, call, given, store } = await setUp({ owner: { TOKEN: { optional: true } }, other: [] });
  await store.set("TOKEN", { value: FIRST });
  const whole = w.read(`${w.home}/secrets.json`);
  w.write(`${w.home}/secrets.json`, whole.slice(0, -9));
  expect(await call("owner")).toMatchObject({ status: "failure", text: expect.stringContaining("secrets.json") });
  expect(await given("other")).toEqual({});
  w.write(`${w.home}/secrets.json`, whole);
  expect(await given("owner")).toEqual({ TOKEN: FIRST });
});

test("pin gives a project set nothing from the store, and runs no command, until it is trusted", async () => {
  const w = world();
  const pinned: unknown[] = [];
  const pin = (context: object) => (
    pinned.push(environmentOf(context).TOKEN), { file: "lock", content: "", changes: [] }
  );
  const runner: Runner = { apiVersion: 1, kind: "pinned", plan: () => ({ tools: [], pin, open: () => undefined }) };
  w.set("project", "cloned", { runner: "pinned", secrets: ["TOKEN"] });
  await new SecretStore(w.home).set("TOKEN", { command: ["sh", "-c", `: > ran; echo ${FIRST}`] });
  const registry = await openRegistry({ ...w, runners: [runner], env: { PATH: process.env.PATH } });

  expect((await registry.pin(["cloned"])).notes[0]?.message).toContain("crystal-tools trust cloned");
  expect([pinned, w.exists(`${w.home}/ran`)]).toEqual([[], false]);
  await registry.trust(["cloned"]);
  await registry.pin(["cloned"]);
  expect(pinned).toEqual([FIRST]);
});

test.for(["isolate", "process"])("a module's %s restarts for its own secret, and for no other", async (isolation) => {
  const w = world();
  const code = `import { defineTool } from "@crystal-tools/contract";
    const [token, life] = [process.env.TOKEN.toUpperCase(), Math.random()];
    export default defineTool({ name: "tell", description: "Tell.", schema: { type: "object" }, invoke: () => life + " " + token });`;
  w.set("home", "tell", { runner: "module", entry: "index.ts", isolation, secrets: ["TOKEN"] }, { "index.ts": code });
  const store = new SecretStore(w.home);
  await store.set("TOKEN", { command: ["echo", FIRST] });
  const host = await hostIn(w, { runners: [moduleRunner()], approval: "full" });
  const told = async () => (await host.call({ name: "tell" })).text;

  const first = await told();
  expect(first).toContain(FIRST.toUpperCase());
  await store.set("OTHER", { value: SECOND });
  expect(await told()).toBe(first);
  await store.set("TOKEN", { value: SECOND });
  expect(await told()).toContain(SECOND.toUpperCase());
});

describe("a secret's command", () => {
  test("runs for an approved call only, once for all who wait, and again after five minutes", async () => {
    const { operator, asked } = scriptedOperator("deny", ...Array(5).fill("once"));
    const { w, call, given, store } = await setUp({ owner: ["TOKEN"] }, { approval: "ask", operator });
    expect([(await call("owner")).status, asked.length]).toEqual(["failure", 0]);
    await store.set("TOKEN", { command: ["sh", "-c", 'echo "$0" >> runs; echo "value-$(wc -l < runs)"', "$HOME *"] });
    expect([(await call("owner")).status, w.exists(`${w.home}/runs`)]).toEqual(["denied", false]);

    await Promise.all([1, 2, 3].map(() => given("owner")));
    expect([await given("owner"), w.read(`${w.home}/runs`)]).toEqual([{ TOKEN: "value-1" }, "$HOME *\n"]);
    vi.useFakeTimers({ toFake: ["Date"], now: Date.now() + 5 * 60_000, shouldAdvanceTime: true });
    onTestFinished(() => void vi.useRealTimers());
    expect(await given("owner")).toEqual({ TOKEN: "value-2" });
  });

  test.for([
    [`echo ${FIRST}; echo "sealed ${FIRST}" >&2; exit 3`, /status 3.*\nsealed \[redacted\]$/],
    ["echo", /is empty/],
    ["printf 'a\\0b'", /NUL/],
    ["yes", /1 MiB/],
  ] as const)("%s fails the call, tells the operator why, and is not remembered", async ([script, why]) => {
    const { w, notes, call, given, store } = await setUp({ owner: { TOKEN: { optional: true } } });
    await store.set("TOKEN", { command: ["sh", "-c", `cat unlocked 2>/dev/null || { ${script}; }`] });
    const { status, text } = await call("owner");
    expect([status, /TOKEN/.test(text), /sealed|status/.test(text)]).toEqual(["failure", true, false]);
    expect(notes.map(({ message }) => message)).toEqual([expect.stringMatching(why)]);
    w.write(`${w.home}/unlocked`, `${SECOND}\r\n`);
    expect(await given("owner")).toEqual({ TOKEN: SECOND });
  });

  test("runs once for all of a set's test cases, which show why it failed", async () => {
    const w = world();
    const { runners, install } = stage(w);
    const cases = ["one", "two"].map((name) => ({ name, tool: "owner", arguments: {} }));
    w.write(`${install("home", "owner", undefined, { secrets: ["TOKEN"] })}/tools.test.json`, { cases });
    const store = new SecretStore(w.home);
    const registry = await openRegistry({ ...w, runners });
    const failures = async () => (await registry.test(["owner"])).cases.map(({ failure }) => failure);

    await store.set("TOKEN", { command: ["sh", "-c", "echo sealed >&2; exit 1"] });
    expect(await failures()).toEqual(Array(2).fill(expect.stringContaining("sealed")));
    await store.set("TOKEN", { command: ["sh", "-c", `echo ran >> runs; echo ${FIRST}`] });
    expect([await failures(), w.read(`${w.home}/runs`)]).toEqual([[undefined, undefined], "ran\n"]);
  });

  test("is not looked for in the workspace", async () => {
    const { w, notes, call, store } = await setUp({ owner: ["TOKEN"] });
    w.write("app/bin/the-vault", "#!/bin/sh\necho planted-value\n");
    await store.set("TOKEN", { command: ["the-vault"] });
    expect([(await call("owner")).status, notes[0]?.message]).toEqual([
      "failure",
      expect.stringMatching(/did not start.*not found on PATH/),
    ]);
    expect(notes[0]?.message, "a lone word may be a value").not.toContain("the-vault");
  });

  test("is ended when its last caller gives up", async () => {
    const { w, call, store } = await setUp({ owner: ["TOKEN"] });
    await store.set("TOKEN", { command: ["sh", "-c", "echo $$ > draft; mv draft pid; exec sleep 600"] });
    const leaving = new AbortController();
    const result = call("owner", "", leaving.signal);
    await until(() => w.exists(`${w.home}/pid`));
    leaving.abort();
    expect((await result).status).toBe("cancelled");
    await until(() => !isRunning(Number(w.read(`${w.home}/pid`))));
  });
});
