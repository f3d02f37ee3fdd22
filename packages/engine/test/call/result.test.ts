import { world } from "test-kit";
import { hostIn } from "test-kit/host";
import { tool } from "test-kit/stage";
import { expect, test } from "vitest";

const PNG = Buffer.from("89504e470d0a1a0a00", "hex");

test("images are checked for number, size, type and place", async () => {
  const w = world();
  let images: any[] = [];
  const tools = [{ ...tool("draw", { invoke: () => ({ text: "Drawn.", images }) }), role: "plugin" as const }];
  const host = await hostIn(w, { tools, approval: "full" });
  const draw = (...drawn: object[]) => {
    images = drawn.map((image) => ({ mimeType: "image/png", ...image }));
    return host.call({ name: "draw" });
  };
  w.write("app/a.png", PNG);
  w.link("app/away.png", w.write("far.png", PNG));
  w.write("app/.ssh/a.png", PNG);

  const good = { mimeType: "image/png", base64: PNG.toString("base64") };
  expect((await draw({ data: PNG }, { path: "a.png" }, good)).images).toEqual([good, good, good]);
  for (const [drawn, why] of [
    [Array(9).fill(good), "limit of 8"],
    [[{ data: Buffer.concat([PNG, Buffer.alloc(20 * 2 ** 20)]) }], "20 MiB"],
    [[{ ...good, mimeType: "image/gif" }], "not image/gif"],
    [[{ base64: "data:image/png;base64,AAAA" }], "not base64"],
    [[{ ...good, path: "a.png" }], "exactly one"],
    [[{ path: "away.png" }], "outside"],
    [[{ path: ".ssh/a.png" }], "credential"],
    [[{ path: "missing.png" }], "no such file"],
  ] as const) {
    expect(await draw(...drawn)).toMatchObject({ status: "failure", images: [], text: expect.stringContaining(why) });
  }

  images = [good];
  const textOnly = await hostIn(w, { tools, approval: "full", images: false });
  expect(await textOnly.call({ name: "draw" })).toMatchObject({
    images: [],
    text: "Drawn.\n[1 image left out: this model takes only text]",
  });
});

test("data may nest 1,000 deep, and deeper data is a failure that names the limit", async () => {
  const nested = (depth: number) => JSON.parse("[".repeat(depth) + "]".repeat(depth));
  const deep = {
    ...tool("deep", { invoke: ({ depth }) => ({ data: nested(depth as number) }) }),
    role: "plugin" as const,
  };
  const host = await hostIn(world(), { tools: [deep], approval: "full" });
  const call = (depth: number) => host.call({ name: "deep", arguments: { depth } });

  expect((await call(1000)).status).toBe("success");
  expect(await call(1001)).toMatchObject({ status: "failure", text: expect.stringContaining("limit of 1,000") });
});
