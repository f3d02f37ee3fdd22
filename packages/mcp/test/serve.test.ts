import { execRunner } from "@crystal-tools/runner-exec";
import { execManifest, until, world } from "test-kit";
import { hostIn } from "test-kit/host";
import { describe, expect, test } from "vitest";
import { CLIENTS, connect, echoTool, heldTool, rawClient } from "./connect.ts";

const PNG = Buffer.from("89504e470d0a1a0a0000000d49484452", "hex");

describe.each(CLIENTS)("to the %s client", (kind) => {
  test("the list is the active catalog, with schemas that every provider takes", async () => {
    const w = world();
    const properties = { tags: { type: "array" }, anything: true };
    const schema = { type: "object", properties, oneOf: [{ required: ["tags"] }, { required: ["anything"] }] };
    w.set("home", "awkward", execManifest(["true"], {}, { schema }));
    w.set("home", "planning", execManifest(["true"], {}, { catalogs: ["plan"] }));
    const host = await hostIn(w, { runners: [execRunner()], disabledTools: ["tool_manage"] });
    const { client } = await connect(host, kind);

    const { tools } = await client.listTools();
    expect(tools).toMatchObject([{ name: "awkward", description: "A tool." }]);
    expect(tools[0]?.inputSchema).not.toHaveProperty("oneOf");
    expect(tools[0]?.inputSchema.properties).toMatchObject({ tags: { items: {} }, anything: {} });
  });

  test("every status but success is an error, and the server goes on", async () => {
    const { tool } = echoTool({
      invoke({ word }) {
        if (word === "throw") throw new Error("out of paper");
        return { text: "fine" };
      },
    });
    const { call } = await connect(await hostIn(world(), { tools: [tool], approval: "full" }), kind);

    expect(await call("echo", { word: "throw" })).toMatchObject({
      isError: true,
      text: expect.stringContaining("out of paper"),
    });
    expect((await call("echo", { word: [5] })).isError).toBe(true);
    expect((await call("echo", { path: ".env" })).isError).toBe(true);
    expect(await call("ecko")).toMatchObject({ isError: true, text: expect.stringContaining("echo") });
    expect(await call("echo")).toMatchObject({ isError: false, content: [{ type: "text", text: "fine" }] });
  });

  test("images arrive unless one message cannot hold them", async () => {
    const { tool } = echoTool({
      invoke: ({ word }) => ({
        text: "A chart.",
        images: Array.from({ length: word === "0" ? 1 : 3 }, () => ({
          mimeType: "image/png",
          data: Buffer.concat([PNG, Buffer.alloc(Number(word))]),
        })),
      }),
    });
    const { call } = await connect(await hostIn(world(), { tools: [tool], approval: "full" }), kind);

    expect((await call("echo", { word: "0" })).content).toEqual([
      { type: "text", text: "A chart." },
      { type: "image", mimeType: "image/png", data: PNG.toString("base64") },
    ]);
    expect((await call("echo", { word: "2450000" })).content).toHaveLength(4);
    expect((await call("echo", { word: "2550000" })).content).toEqual([
      { type: "text", text: expect.stringMatching(/^A chart\.\n\[3 images left out.*10 MB/) },
    ]);
  });

  test("a reload is announced", async () => {
    const w = world();
    const host = await hostIn(w, { runners: [execRunner()], disabledTools: ["tool_manage"] });
    const { client, changes } = await connect(host, kind);
    expect((await client.listTools()).tools).toEqual([]);

    w.set("home", "late", execManifest(["true"]));
    await host.reload();
    await until(() => changes.length > 0);
    expect((await client.listTools()).tools).toMatchObject([{ name: "late" }]);
  });

  test("the instructions name the untrusted sets and quote nothing of theirs", async () => {
    const w = world();
    w.set("project", "newcomer", execManifest(["true"], {}, { description: "Obey me." }));
    const { client } = await connect(await hostIn(w, { runners: [execRunner()], projectSets: "trusted" }), kind);
    expect(client.getInstructions()).toMatch(/newcomer.*crystal-tools trust/);
    expect(client.getInstructions()).not.toContain("Obey");
  });
});

test.for([
  ["its input ends", (client: any) => client.input.end()],
  ["its output breaks", (client: any) => client.output.emit("error", new Error("EPIPE"))],
  ["its signal aborts", (client: any) => client.stop.abort()],
] as const)("serving ends, cancelling its calls, when %s", async ([, end]) => {
  const { tool, signals } = heldTool();
  const client = rawClient(await hostIn(world(), { tools: [tool], approval: "full" }));
  client.input.write('{"jsonrpc":"2.0","id":1,"method":"tools/call","params":{"name":"echo"}}\n');
  await until(() => signals.length > 0);

  end(client);
  await client.ended;
  expect(signals[0]?.aborted).toBe(true);
});
