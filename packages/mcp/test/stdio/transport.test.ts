import { once } from "node:events";
import { until, world } from "test-kit";
import { hostIn } from "test-kit/host";
import { expect, test } from "vitest";
import { echoTool, rawClient } from "../connect.ts";

const MiB = 2 ** 20;

async function setUp() {
  const definition = { name: "echo", description: "Repeats.", schema: { type: "object", properties: { n: {} } } };
  const { tool, runs } = echoTool({ definition, pathArguments: [], exactIntegers: true });
  const client = rawClient(await hostIn(world(), { tools: [tool], approval: "full" }));
  let id = 0;
  async function call(argumentsText: string) {
    id += 1;
    const params = `{"name":"echo","arguments":${argumentsText}}`;
    client.input.write(`{"jsonrpc":"2.0","id":${id},"method":"tools/call","params":${params}}\n`);
    const { result } = await client.reply(id);
    return { isError: result.isError, text: result.content[0].text };
  }
  return { ...client, call, runs };
}

test("malformed lines are reported, answered if they have an id, and outlived", async () => {
  const { input, errors, received, call } = await setUp();
  const lines = ["{ not json", "", "  \r", "null", "[]", '{"id":"a","method":7}', '{"id":"b","result":7}'];
  input.write(`${lines.join("\n")}\n`);
  input.write(Buffer.from([0xff, 0xfe, 0x0a]));

  expect(await call("{}")).toEqual({ isError: false, text: "{}" });
  expect(errors).toHaveLength(6);
  expect(received).toMatchObject([{ id: "a", error: { code: -32600 } }, { id: 1 }]);
});

test.for([
  ["before", '{"jsonrpc":"2.0","id":"big","method":"tools/call","params":', "}"],
  ["after", '{"method":"tools/call","params":', ',"jsonrpc":"2.0","id":"big"}\r'],
] as const)("a message past the limit is refused by the id %s its params", async ([, head, tail]) => {
  const { input, reply, call } = await setUp();
  input.write(`${head}{"id":"inner","arguments":{"n":"`);
  const piece = Buffer.alloc(MiB, "x");
  for (let sent = 0; sent < 65; sent++) input.write(piece);
  input.write(`","id":"inner"}}${tail}\n`);

  expect((await reply("big")).error.message).toContain("64 MiB");
  expect((await call("{}")).isError).toBe(false);
});

test("arguments past the host's limits get the host's refusal, and large ones run", async () => {
  const { call, runs } = await setUp();
  expect(await call(`{"n":"${"x".repeat(16 * MiB)}"}`)).toEqual({
    isError: true,
    text: expect.stringMatching(/16 MiB/),
  });
  const deep = `{"n":${"[".repeat(100_000)}12345678901234567890${"]".repeat(100_000)}}`;
  expect(await call(deep)).toEqual({ isError: true, text: expect.stringMatching(/64/) });
  expect((await call("[1]")).isError).toBe(true);
  expect(runs).toHaveLength(0);
  expect((await call(`{"n":"${"x".repeat(12 * MiB)}"}`)).isError).toBe(false);
});

test.for([
  '{"n":[9007199254740993,-12345678901234567890123,0.5,"9007199254740993"]}',
  '{"__proto__":{"admin":true},"constructor":1}',
])("%s reaches the tool as sent", async (text) => {
  expect(await (await setUp()).call(text)).toEqual({ isError: false, text });
});

test("null arguments are none", async () => {
  expect(await (await setUp()).call("null")).toEqual({ isError: false, text: "{}" });
});

test("requests piped in with no last newline are answered before the end", async () => {
  const { input, ended, reply } = await setUp();
  input.end('{"jsonrpc":"2.0","id":1,"method":"ping"}\n{"jsonrpc":"2.0","id":2,"method":"tools/list"}');
  await ended;
  expect((await reply(2)).result.tools).toContainEqual(expect.objectContaining({ name: "echo" }));
});

test("too much beside the arguments is refused unparsed, wherever in the message it is", async () => {
  const { input, reply } = await setUp();
  const bulk = "{},".repeat(MiB / 3 + 1);
  input.write(`{"jsonrpc":"2.0","id":1,"method":"ping","params":{"_meta":{"bulk":[${bulk}{}]}}}\n`);
  input.write(`{"jsonrpc":"2.0","id":2,"method":"ping","params":[${bulk}{}]}\n`);
  for (const id of [1, 2]) expect((await reply(id)).error.message).toContain("the rest 1 MiB");
});

test("arguments that are not JSON get the host's refusal", async () => {
  expect(await (await setUp()).call("{n: 1}")).toEqual({
    isError: true,
    text: expect.stringContaining("not valid JSON"),
  });
});

test("a batch is answered as one array, which leaves out notifications and what was cancelled", async () => {
  const { tool } = echoTool({ invoke: (_, { signal }) => once(signal, "abort").then(() => ({ text: "" })) });
  const { input, received } = rawClient(await hostIn(world(), { tools: [tool], approval: "full" }));
  const send = (value: unknown) => input.write(`${JSON.stringify(value)}\n`);
  const rpc = (id: number | undefined, method: unknown, params?: object) => ({ jsonrpc: "2.0", id, method, params });

  send([
    rpc(1, "prompts/list"),
    rpc(undefined, "notifications/initialized"),
    rpc(2, 7),
    rpc(3, "tools/call", { name: "echo" }),
  ]);
  send(rpc(undefined, "notifications/cancelled", { requestId: 3 }));
  await until(() => received.length);
  expect(received).toMatchObject([
    [
      { id: 2, error: { code: -32600 } },
      { id: 1, result: { prompts: [] } },
    ],
  ]);
});
