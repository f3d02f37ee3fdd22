import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import path from "node:path";
import { hasSocks, loopback, socksProxy, until, world } from "test-kit";
import { describe, expect, test } from "vitest";
import { COUNTER, dependency, install, open } from "./sets.ts";

const PNG = "iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mP8z8DwHwAFBQIAX8jx0gAAAABJRU5ErkJggg==";

describe.each(["isolate", "process"])("under %s isolation", (isolation) => {
  async function openOne(code: string, manifest: object = {}, options: object = {}) {
    const w = world();
    const directory = install(w, "one", code, { isolation, ...manifest });
    return { w, directory, ...(await open(w, options)) };
  }

  test("named, default and array exports are tools, once each, after a top-level await", async () => {
    const { names, text } = await openOne(`await sleep(1);
      const make = (name) => tool(name, { invoke: () => name });
      export const named = make("named"), list = [make("listed"), named, 7], copy = { ...named, name: "copy" };
      export default make("by_default");`);
    expect(names().sort()).toEqual(["by_default", "listed", "named"]);
    expect(await text("listed")).toBe("listed");
  });

  test("a CommonJS entry gives its named exports and knows its own folder", async () => {
    const { text, directory } = await openOne("", {
      entry: "lib/main.cjs",
      types: ["where"],
      files: {
        "lib/main.cjs": `#!/usr/bin/env node
          const { defineTool } = require("@crystal-tools/contract");
          const invoke = () => require("node:path").join(__dirname, "x");
          module.exports = { where: defineTool({ name: "where", description: "D.", schema: { type: "object" }, invoke }) };`,
      },
    });
    expect(await text("where")).toBe(path.join(directory, "lib/x"));
  });

  test("arguments and the host's facts arrive intact, and answers come back as given", async () => {
    const { w, host, call, json } = await openOne(`export default [
      tool("echo", { invoke: (args, { signal, ...facts }) => JSON.stringify([args, facts, signal.aborted]) }),
      tool("sad", { invoke: () => ({ text: "no", failed: true }) }),
      tool("flood", { invoke: () => "🦀".repeat(200_000) }),
    ];`);
    const args = JSON.parse('{ "__proto__": { "a": 1 }, "odd": "\\ud83e \\u0000 é" }');
    const [seen, facts, aborted] = await json("echo", args);
    expect(JSON.stringify(seen)).toBe(JSON.stringify(args));
    expect(aborted).toBe(false);
    expect(facts).toEqual({
      workspaceRoot: w.workspace,
      sessionId: host.sessionId,
      caller: host.caller,
      approval: "default",
      callId: expect.any(String),
      globalDataDirectory: path.join(w.home, "data/tools/one"),
      projectDataDirectory: path.join(w.workspace, ".crystal/data/tools/one"),
    });
    expect(await call("sad")).toMatchObject({ status: "failure", text: "no" });
    const flood = await call("flood");
    expect([flood.truncated, flood.text.isWellFormed()]).toEqual([true, true]);
  });

  test("data, an outputSchema, progress and both ends of a long text reach the caller", async () => {
    const { host, call } = await openOne(`const outputSchema = { type: "object", required: ["rows"] };
      export default [
        tool("give", { outputSchema, invoke({ value }, { progress }) { progress("half way"); return value; } }),
        tool("long", { invoke: () => "start" + "x".repeat(1e6) + "end" }),
      ];`);
    const heard: string[] = [];
    const request = { name: "give", arguments: { value: { rows: [1] } } };
    const result = await host.call(request, { onProgress: (message) => heard.push(message) });
    expect([result.data, result.text, heard]).toEqual([{ rows: [1] }, '{"rows":[1]}', ["half way"]]);
    expect(await call("give", { value: { data: {} } })).toMatchObject({ text: expect.stringContaining("rows") });

    const [, start = "", count, end = ""] =
      /^(startx+)\n\[\.\.\. (\d+) .*\n(x+end)\n/.exec((await call("long")).text) ?? [];
    expect(start.length + Number(count) + end.length).toBe(1_000_008);
  });

  test("a refused connection gives its code and address, and a proxy variable of the host's counts", async () => {
    const origin = await loopback((_, response) => response.end("direct"));
    const proxy = createServer((_, response) => response.end("proxied")).on("connect", (_, socket) => {
      socket.write("HTTP/1.1 200 OK\r\n\r\n");
      proxy.emit("connection", socket);
    });
    await once(proxy.listen(0, "127.0.0.1"), "listening");
    const address = `127.0.0.1:${(proxy.address() as AddressInfo).port}`;
    const code = `export default tool("get", { invoke: async ({ url }) => (await fetch(url)).text() });`;
    const { w, text } = await openOne(code, { permissions: { network: ["*"] } }, { env: { http_proxy: address } });
    expect(await text("get", { url: origin.url })).toBe("proxied");

    proxy.close().closeAllConnections();
    const { call } = await open(w, { env: {} });
    expect((await call("get", { url: `http://${address}` })).text).toBe(
      `fetch failed: connect ECONNREFUSED ${address}`,
    );
  });

  test.runIf(hasSocks)("fetch knows SOCKS, and ranges in NO_PROXY", async () => {
    const [origin, socks] = [await loopback((_, response) => response.end("hello")), await socksProxy()];
    const code = `export default tool("get", { invoke: async ({ url }) => (await fetch(url)).text() });`;
    const env = { HTTP_PROXY: `socks5://${socks.host}`, NO_PROXY: "127.0.0.0/8" };
    const { text } = await openOne(code, { permissions: { network: ["*"] } }, { env });
    const named = origin.url.replace("127.0.0.1", "localhost");
    expect([await text("get", { url: origin.url }), await text("get", { url: named })]).toEqual(["hello", "hello"]);
    await until(() => socks.log().includes("localhost"));
    expect(socks.log()).not.toContain(origin.host);
  });

  test("a secret reaches the code from the host's own environment", async () => {
    const code = `export default tool("env", { invoke: () => [process.env.TOKEN.length, typeof process.env.HOME].join() });`;
    const { text } = await openOne(code, { secrets: ["TOKEN"] }, { env: { TOKEN: "made-up-token" } });
    expect(await text("env")).toBe("13,undefined");
  });

  test("images come as base64 or bytes, never as a path, and only to a model that takes them", async () => {
    const code = `const mimeType = "image/png";
      const chart = (name, image) => tool(name, { invokeMultimodal: () => ({ images: [{ mimeType, ...image }] }) });
      export default [chart("bytes", { data: Buffer.from("${PNG}", "base64") }), chart("by_path", { path: "a.png" }),
        tool("both", { invoke: () => "table", invokeMultimodal: () => ({ images: [{ mimeType, base64: "${PNG}" }] }) })];`;
    const { w, call } = await openOne(code);
    w.write("app/a.png", Buffer.from(PNG, "base64"));
    for (const name of ["bytes", "both"]) {
      expect((await call(name)).images).toEqual([{ mimeType: "image/png", base64: PNG }]);
    }
    expect(await call("by_path")).toMatchObject({ status: "failure", images: [] });

    const textOnly = await open(w, { images: false });
    expect([textOnly.names(), await textOnly.text("both")]).toEqual([["both"], "table"]);
  });

  test("a throw fails the call with its message, and the log has the author's file and line", async () => {
    const { call, logs, directory } = await openOne(
      `import { boil } from "./my kettle é%20.ts";
      export default tool("tea", { invoke: boil });`,
      {
        files: { "my kettle é%20.ts": `type Unused = 1;\n\nexport function boil() {\n  throw new Error("empty");\n}` },
      },
    );
    expect(await call("tea")).toMatchObject({ status: "failure", text: "empty" });
    await until(() => logs.length > 0);
    expect(logs.join("\n")).toContain(`${directory}/my kettle é%20.ts:4:9`);
  });

  test("a throw while loading refuses that set alone, at the author's line and not the library's", async () => {
    const w = world();
    const files = dependency("strict", { "index.js": `exports.check = () => { throw new Error("no key"); };` });
    const directory = install(w, "bad", `import { check } from "strict";\n\ncheck();`, { isolation, files });
    install(w, "good", COUNTER, { isolation });
    const { names, noteOn } = await open(w);
    expect(names()).toEqual(["count"]);
    const message = expect.stringContaining("no key");
    expect(noteOn("bad")).toMatchObject({ file: `${directory}/index.ts`, line: 4, message });
  });

  test("state is kept between calls, and starts afresh on a reload", async () => {
    const { host, text } = await openOne(COUNTER);
    expect([await text("count"), await text("count")]).toEqual(["1", "2"]);
    await host.reload();
    expect(await text("count")).toBe("1");
  });

  test("the classifier raises a call, and one that throws fails closed", async () => {
    const { host } = await openOne(`export default tool("judge", { invoke: () => "", classify({ says }, context) {
      if (context.globalDataDirectory !== "") return null;
      return { risk: "write", authority: says.toString() };
    } });`);
    const rate = async (args: object) =>
      ((await host.prepare({ name: "judge", arguments: args })) as any).request.authority;
    expect([await rate({ says: "network" }), await rate({})]).toEqual(["network", "privilegedEscalation"]);
  });

  test("ordinary calls run side by side, classifiers among them, and a restricted call runs alone", async () => {
    const { text } = await openOne(`let running = 0, arrived = 0;
      const rating = (alone) => ({ risk: "write", authority: alone ? "network" : "workspace" });
      export default tool("meet", { classify: ({ alone }) => rating(alone), async invoke({ alone }) {
        running++;
        if (alone) await sleep(30);
        else for (arrived++; arrived < 2; ) await sleep(1);
        return String(running--);
      } });`);
    const first = text("meet");
    await new Promise((wake) => setTimeout(wake, 20));
    expect((await Promise.all([first, text("meet")])).sort()).toEqual(["1", "2"]);
    const alone = () => text("meet", { alone: true });
    const [a, , b, , c] = await Promise.all([alone(), text("meet"), alone(), text("meet"), alone()]);
    expect([a, b, c]).toEqual(["1", "1", "1"]);
  });

  test("a call that heeds its signal may still tidy up, and the context lives on", async () => {
    const { w, call, text } = await openOne(`import { writeFileSync } from "node:fs"; ${COUNTER}
      export default tool("wait", { invoke: (_, { signal }) => new Promise((done) => {
        signal.addEventListener("abort", () => { writeFileSync("tidied", signal.reason.name); done("stopped"); });
        writeFileSync("started", "");
      }) });`);
    await text("count");
    const cancel = new AbortController();
    const waiting = call("wait", {}, cancel.signal);
    await until(() => w.exists("app/started"));
    cancel.abort();
    expect((await waiting).status).toBe("cancelled");
    expect([w.read("app/tidied"), await text("count")]).toEqual(["AbortError", "2"]);
  });

  test("running out of heap is a failure that names the limit, and the next call works", async () => {
    const hog = `export default tool("hog", { async invoke() {
      await sleep(1);
      for (const kept = []; ; ) kept.push(new Array(1000).fill(kept.length));
    } });`;
    const { call, text } = await openOne(COUNTER + hog, { memoryMb: 24 });
    expect(await call("hog")).toMatchObject({ status: "failure", text: expect.stringContaining("24 MB") });
    expect(await text("count")).toBe("1");
  });

  test("a rejection nobody hears is only logged, and a throw from a timer fails the call", async () => {
    const { call, text, logs } = await openOne(`${COUNTER} export default [
      tool("rejects", { async invoke() { Promise.reject(new Error("unheard")); await sleep(5); return "calm"; } }),
      tool("throws", { invoke: () => new Promise(() => setTimeout(() => { throw new Error("late"); })) }),
    ];`);
    expect(await text("rejects")).toBe("calm");
    await until(() => logs.some((line) => line.includes("unheard")));
    expect(await call("throws")).toMatchObject({ status: "failure", text: expect.stringContaining("late") });
    expect(await text("count")).toBe("1");
  });

  test("what the code prints goes to the log, not into the result", async () => {
    const { text, logs } = await openOne(`export default tool("chatty", { invoke() {
      console.log("%d left", 3, new Map([[1, 2]]));
      return "quiet";
    } });`);
    expect(await text("chatty")).toBe("quiet");
    await until(() => logs.length > 0);
    expect(logs).toEqual(["3 left Map(1) { 1 => 2 }"]);
  });

  test("an import worked out at run time cannot leave the set either", async () => {
    const { w, text } = await openOne(
      `export default tool("reach", { invoke: ({ file }) => attempt(() => import(file)) });`,
    );
    expect(await text("reach", { file: w.write("elsewhere/code.mjs", "export default 1;") })).not.toBe("ok");
  });
});
