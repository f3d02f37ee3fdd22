import { loopback } from "test-kit";
import { expect, test } from "vitest";
import { httpSet } from "../tool.ts";

async function answer(body: string, { type = "application/json", status = 200, ...fields } = {}) {
  const server = await loopback((_, response) => response.writeHead(status, { "content-type": type }).end(body));
  const set = { baseUrl: server.url, headers: { Key: "{{env.ACME_KEY}}" } };
  return (await httpSet(set, fields, { env: { ACME_KEY: "made-up-key" } })).call();
}

test("a JSON response is data too, with every digit and no secret", async () => {
  const body = '{"made-up-key": ["made\\u002dup-key", 9007199254740993]}';
  const { text, data } = await answer(body, { type: "application/vnd.api+json; charset=utf-8" });
  expect(text).toBe('{"[redacted]": ["[redacted]", 9007199254740993]}');
  expect(JSON.stringify(data)).toBe('{"[redacted]":["[redacted]",9007199254740993]}');
});

test("data is whole where the text keeps only its start", async () => {
  const data = { words: "x".repeat(900_000) };
  const result = await answer(JSON.stringify(data), { maxOutput: 1000 });
  expect(result.text).toMatch(/^\{"words":"x+\n\[truncated to 1000 characters\]$/);
  expect(result.data).toEqual(data);
});

test.each([
  ["another type", "[1]", { type: "text/plain" }, "success"],
  ["broken JSON", "[1", {}, "success"],
  ["too many characters", JSON.stringify("x".repeat(2 ** 20)), {}, "success"],
  ["too many bytes", JSON.stringify("語".repeat(400_000)), {}, "success"],
  ["too many levels", "[".repeat(50_000) + "]".repeat(50_000), {}, "success"],
  ["an error", "[1]", { status: 404 }, "failure"],
])("a response with %s is only text", async (_, body, options, status) => {
  const result = await answer(body, options);
  expect([result.status, result.data, result.text.includes(body.slice(0, 3))]).toEqual([status, undefined, true]);
});

test("data is held to the tool's outputSchema", async () => {
  const outputSchema = { type: "object", required: ["id"] };
  const statuses = [(await answer('{"id":1}', { outputSchema })).status, (await answer("{}", { outputSchema })).status];
  expect(statuses).toEqual(["success", "failure"]);
});
