import { readLog } from "@crystal-tools/store/log";
import { world } from "test-kit";
import { hostIn } from "test-kit/host";
import { tool } from "test-kit/stage";
import { expect, test } from "vitest";

const schema = { type: "object", properties: { password: { type: "string", format: "password" } } };
const echo = tool("login", {
  schema,
  maxOutput: 1000,
  invoke: (args) => ({ text: `<${args.password as string}>`, failed: true }),
});
const LONG = Array.from({ length: 200 }, (_, index) => `hunter${index}`).join("");

test.each([
  ["a syntax error quotes it", '{"password":hunter22}', "[redacted]"],
  ["the result was cut in the middle of it", { password: LONG }, expect.stringMatching(/^<\n.*left out.*\n>/)],
])("the log keeps no part of a password when %s", async (_, args, output) => {
  const w = world();
  w.write("user/.crystal/config.json", { crystalTools: { log: { details: true } } });
  const host = await hostIn(w, { tools: [{ ...echo, role: "plugin" }] });
  expect((await host.call({ name: "login", arguments: args }, { yes: true })).text).toContain("hunter");
  const { calls } = readLog(w.home);
  expect(calls).toMatchObject([{ output }]);
  expect(JSON.stringify(calls)).not.toContain("hunter");
});
