import { loopback, world } from "test-kit";
import { hasSandbox } from "test-kit/sandbox";
import { describe, expect, test } from "vitest";
import { install, open } from "../sets.ts";

const CODE = `import fs from "node:fs"; console.log("loading"); let calls = 0;
  export default [
    tool("read_file", { invoke: ({ file }) => fs.readFileSync(file, "utf8") }),
    tool("write_file", { invoke: ({ file }) => attempt(() => fs.writeFileSync(file, "")) }),
    tool("get", { invoke: async ({ url }) => (await fetch(url)).text() }),
    tool("count", { invoke: () => String(++calls) }),
    tool("crash", { invoke: () => process.exit(3) }),
  ].map((made) => Object.assign(made, { name: "box_" + made.name }));`;

describe.skipIf(!hasSandbox)("a sandboxed process", () => {
  function boxed(manifest: object = {}) {
    const w = world();
    install(w, "box", CODE, { isolation: "process", sandbox: true, ...manifest });
    return w;
  }

  test("cannot read the user's files, which the same set can outside, unless the operator requires it", async () => {
    const w = boxed({ sandbox: false });
    const file = w.write("user/diary.txt", "private");
    expect(await (await open(w)).text("box_read_file", { file })).toBe("private");

    w.write("user/.crystal/config.json", { crystalTools: { sandbox: { require: true } } });
    const { host, call } = await open(w);
    expect(host.catalog()[0]?.confinement).toBe("sandbox");
    expect(await call("box_read_file", { file })).toMatchObject({
      text: expect.stringMatching(/^ENOENT.*\[sandbox\]/s),
    });
    expect(await call("box_crash")).toMatchObject({ text: expect.stringMatching(/status 3\.$/) });
  });

  test("keeps its state between calls, and restarts once a credential file appears", async () => {
    const w = boxed();
    const { text } = await open(w);
    expect([await text("box_count"), await text("box_count")]).toEqual(["1", "2"]);
    w.write("app/.env", "TOKEN=made-up");
    expect([await text("box_read_file", { file: ".env" }), await text("box_count")]).toEqual(["", "1"]);
  });

  test("is held to its set's readOnly and hosts", async () => {
    const listed = await loopback((_, response) => response.end("listed"));
    const other = await loopback((_, response) => response.end("other"));
    const { text, call } = await open(boxed({ readOnly: true, permissions: { network: [listed.host] } }));
    expect([await text("box_write_file", { file: "new" }), await text("box_get", { url: listed.url })]).toEqual([
      "EROFS",
      "listed",
    ]);
    expect((await call("box_get", { url: other.url })).text).toMatch(new RegExp(`\\[sandbox\\].*${other.host}`, "s"));
    expect(other.requests).toEqual([]);
  });

  test("is listed from the cache", async () => {
    const w = boxed();
    await (await open(w)).host.close();
    const { host, names, logs } = await open(w);
    await host.close();
    expect([names().length, logs]).toEqual([5, []]);
  });
});
