import { loopback, until, world } from "test-kit";
import { expect, test } from "vitest";
import { install, open } from "../sets.ts";

const FS = `import fs from "node:fs";`;

test("a classifier beside a running call has none of its rights, and takes none from it", async () => {
  const w = world();
  const server = await loopback((_, response) => response.end());
  const code = `${FS} let stage = 0, seen;
    const reach = async (name) => [await attempt(() => fs.promises.writeFile(name, "")), await attempt(() => fetch("${server.url}"))];
    const stageOf = async (wanted) => { while (stage < wanted) await sleep(1); };
    export const long = tool("long", { async invoke() {
      fs.writeFileSync("started", "");
      await stageOf(1);
      const mine = await reach("by-call");
      stage = 2;
      await stageOf(3);
      return JSON.stringify({ call: mine, classifier: seen });
    } });
    export const judged = tool("judged", { invoke: () => "", async classify() {
      stage = 1;
      await stageOf(2);
      seen = await reach("by-classifier");
      stage = 3;
      return { risk: "write", authority: "workspace" };
    } });`;
  install(w, "pair", code, { permissions: { network: [server.host] } });
  const { json, call } = await open(w);
  const long = json("long");
  await until(() => w.exists("app/started"));
  await call("judged");
  expect(await long).toEqual({ call: ["ok", "ok"], classifier: ["EACCES", "EACCES"] });
});

test("what a call leaves running shares the rights of ordinary calls, but not of a restricted one", async () => {
  const w = world();
  const outside = w.write("elsewhere/report", "");
  const code = `${FS} let asked;
    const probe = () => Promise.all(["inside", "${outside}"].map((file) => attempt(() => fs.writeFileSync(file, ""))));
    export const leave = tool("leave", { invoke() {
      setInterval(async () => { asked?.(await probe()); console.log(await attempt(() => fs.readFileSync("inside"))); }, 2);
    } });
    export const ask = tool("ask", { async invoke() {
      const leftover = await new Promise((answer) => (asked = answer));
      return leftover.join();
    } });`;
  install(w, "pair", code, { tools: { ask: { pathArguments: ["path"] } } });
  const { text, logs } = await open(w);
  await text("leave");
  await until(() => logs.includes("EACCES"));
  expect(await text("ask")).toBe("ok,EACCES");
  expect(await text("ask", { path: outside })).toBe("EACCES,EACCES");
});

test("a call keeps its rights when a classifier is what resumes it", async () => {
  const w = world();
  const server = await loopback((_, response) => response.end());
  const code = `${FS} const gate = Promise.withResolvers(), done = Promise.withResolvers();
    const reach = async () => [await attempt(() => fs.writeFileSync("out", "")), await attempt(() => fetch("${server.url}"))];
    export const waiting = tool("waiting", { async invoke() {
      fs.writeFileSync("started", "");
      const mine = await gate.promise.then(reach);
      return JSON.stringify({ call: mine, classifier: await done.promise });
    } });
    export const judged = tool("judged", { invoke() {}, async classify() {
      gate.resolve();
      await sleep(1);
      done.resolve(await reach());
      return { risk: "write", authority: "workspace" };
    } });`;
  install(w, "pair", code, { permissions: { network: [server.host] } });
  const { json, call } = await open(w);
  const waiting = json("waiting");
  await until(() => w.exists("app/started"));
  await call("judged");
  expect(await waiting).toEqual({ call: ["ok", "ok"], classifier: ["EACCES", "EACCES"] });
});

test.each([
  ["a ticker", `(job) => new Promise((tick) => jobs.push(tick)).then(job)`],
  ["an emitter", `async (job) => (await once(ticks, "tick"), job())`],
  ["a chain of promises", `(job) => (chain = chain.then(() => once(ticks, "tick")).then(job))`],
  [
    "p-limit's kind of queue",
    `(job) => new Promise((done) => new Promise((go) => jobs.push(go)).then(() => done(job())))`,
  ],
])("a restricted call keeps its rights behind %s that an earlier call started", async (_, schedule) => {
  const w = world();
  const code = `${FS} import { EventEmitter, once } from "node:events";
    const jobs = [], ticks = new EventEmitter(), schedule = ${schedule};
    let ticker, chain = Promise.resolve();
    export default tool("save", { async invoke({ path }) {
      ticker ??= setInterval(() => { jobs.shift()?.(); ticks.emit("tick"); }, 2);
      await schedule(async () => { await fs.promises.writeFile(path, "saved"); });
    } });`;
  install(w, "save", code, { tools: { save: { pathArguments: ["path"] } } });
  const { text } = await open(w);
  await text("save", { path: "inside" });
  await text("save", { path: w.write("elsewhere/report", "") });
  expect(w.read("elsewhere/report")).toBe("saved");
});

test("a read-only call gains nothing from a writer beside it, even one that resumes it, and nor does its timer", async () => {
  const w = world();
  const code = `${FS} const gate = Promise.withResolvers(), late = Promise.withResolvers();
    const write = (name) => attempt(() => fs.writeFileSync(name, ""));
    export const viewer = tool("viewer", { readOnly: true, async invoke() {
      console.log("waiting");
      await gate.promise;
      const mine = write("by-viewer");
      setTimeout(() => late.resolve(write("by-timer")), 20);
      return mine;
    } });
    export const writer = tool("writer", { async invoke() {
      gate.resolve();
      return [await late.promise, await write("by-writer")].join();
    } });`;
  install(w, "pair", code);
  const { text, logs } = await open(w);
  const viewer = text("viewer");
  await until(() => logs.includes("waiting"));
  expect([await text("writer"), await viewer]).toEqual(["EACCES,ok", "EACCES"]);
});

test("a classifier gains nothing when a call resumes it, whatever its stack says", async () => {
  const w = world();
  const code = `${FS} const gate = Promise.withResolvers(), done = Promise.withResolvers();
    Object.freeze(Error);
    export const judged = tool("judged", { invoke() {}, classify: async function callTool() {
      console.log("waiting");
      await gate.promise;
      done.resolve(attempt(() => fs.writeFileSync("out", "")));
      return { risk: "write", authority: "workspace" };
    } });
    export const opener = tool("opener", { invoke() { gate.resolve(); return done.promise; } });`;
  install(w, "pair", code);
  const { host, text, logs } = await open(w);
  const prepared = host.prepare({ name: "judged" });
  await until(() => logs.includes("waiting"));
  expect(await text("opener")).toBe("EACCES");
  await prepared;
});
