import fs from "node:fs";
import { until, world } from "test-kit";
import { afterEach, beforeEach, describe, expect, test, vi } from "vitest";
import { COUNTER, install, open } from "./sets.ts";

// The host's clock runs as usual, and a test can move it on.
beforeEach(() => {
  vi.useFakeTimers({ toFake: ["setTimeout", "clearTimeout", "performance"], shouldAdvanceTime: true });
});
afterEach(() => void vi.useRealTimers());
const pass = vi.advanceTimersByTimeAsync;

const JUDGED = `export const judged = tool("judged", { invoke() {}, classify: () => ({ risk: "write", authority: "workspace" }) });`;

async function openOne(code: string, isolation = "isolate") {
  const w = world();
  install(w, "one", `import fs from "node:fs"; ${code}`, { isolation });
  return { w, ...(await open(w)) };
}

test("loading that never ends is given up after ten seconds, and refuses only that set", async () => {
  const w = world();
  install(w, "looping", `console.log("looping"); for (;;);`);
  install(w, "waiting", `console.log("waiting"); await new Promise(() => {});`, { isolation: "process" });
  install(w, "sound", COUNTER);
  const started = new Set<string>();
  const opening = open(w, { onLog: ({ text }) => started.add(text) });
  const isSoundLoaded = () =>
    fs.globSync(`${w.home}/cache/*/sound-*`).some((file) => w.read(file).includes('"loaded"'));
  await until(() => started.size === 2 && isSoundLoaded());
  await pass(10_100);
  const { names, noteOn } = await opening;
  expect(names()).toEqual(["count"]);
  for (const set of ["looping", "waiting"]) expect(noteOn(set)?.message).toContain("10 seconds");
});

test("a classifier is not timed while another call keeps the context busy", async () => {
  const { w, host, text } = await openOne(`${JUDGED}
    export const busy = tool("busy", { invoke() { fs.writeFileSync("started", ""); while (!fs.existsSync("go")); } });`);
  const busy = text("busy");
  await until(() => w.exists("app/started"));
  const prepared = host.prepare({ name: "judged" });
  await pass(5000);
  w.write("app/go", "");
  expect(await prepared).toMatchObject({ request: { authority: "workspace" } });
  await busy;
});

test("a classifier does not wait for ever behind a loop that an ended call left", async () => {
  const { w, host, text } = await openOne(`${JUDGED}
    export const busy = tool("busy", { invoke() {
      setImmediate(() => { for (;;); });
      fs.writeFileSync("started", "");
      while (!fs.existsSync("go"));
    } });`);
  const busy = text("busy");
  await until(() => w.exists("app/started"));
  let prepared: unknown;
  void host.prepare({ name: "judged" }).then((outcome) => (prepared = outcome));
  await pass(1000);
  w.write("app/go", "");
  await busy;
  await until(() => pass(1000).then(() => prepared));
  expect(prepared).toMatchObject({ request: { authority: "privilegedEscalation" } });
});

describe.each(["isolate", "process"])("under %s isolation", (isolation) => {
  test("a flood of logs is dropped and counted", async () => {
    const flood = `for (let i = 0; i < 200; i++) console.log("word ".repeat(10_000));`;
    const { text, logs } = await openOne(`export default tool("chatty", { invoke() { ${flood} } });`, isolation);
    await text("chatty");
    await pass(1000);
    await until(() => logs.some((line) => /^\[\d+ log messages dropped/.test(line)));
    expect(logs.reduce((sum, line) => sum + line.length, 0)).toBeLessThan(1e7);
  });

  test("a classifier that is cancelled and never answers leaves the context and its calls alone", async () => {
    const code = `${COUNTER} const released = Promise.withResolvers();
      export default [
        tool("judge", { invoke() {}, classify: () => new Promise(() => console.log("asked")) }),
        tool("beside", { invoke: () => (console.log("waiting"), released.promise) }),
        tool("release", { invoke: () => released.resolve("done") }),
      ];`;
    const { call, text, logs } = await openOne(code, isolation);
    await text("count");
    const cancel = new AbortController();
    const [beside, judged] = [text("beside"), call("judge", {}, cancel.signal)];
    await until(() => logs.join().includes("asked") && logs.join().includes("waiting"));
    cancel.abort();
    expect([(await judged).status, await text("count")]).toEqual(["cancelled", "2"]);
    await pass(1200);
    await text("release");
    expect([await beside, await text("count")]).toEqual(["done", "3"]);
  });

  test("a loop is stopped, fails the calls beside it, and a call made meanwhile gets a fresh context", async () => {
    const code = `${COUNTER}
      export const idle = tool("idle", { invoke: () => new Promise(() => fs.writeFileSync("idling", "")) });
      export const spin = tool("spin", { invoke() { fs.writeFileSync("spinning", ""); for (;;); } });`;
    const { w, call, text } = await openOne(code, isolation);
    await text("count");
    const bystander = call("idle");
    await until(() => w.exists("app/idling"));
    const cancel = new AbortController();
    const spinning = call("spin", {}, cancel.signal);
    await until(() => w.exists("app/spinning"));
    cancel.abort();
    const meanwhile = text("count");
    await pass(1100);
    expect(await meanwhile).toBe("1");
    expect((await spinning).status).toBe("cancelled");
    expect(await bystander).toMatchObject({ status: "failure", text: expect.stringContaining("was cancelled") });
  });
});
