import { shellRunner } from "@crystal-tools/runner-shell";
import { world } from "test-kit";
import { hostIn } from "test-kit/host";
import { expect, test, vi } from "vitest";

const ADD = { action: "add", name: "greet", description: "Greets.", executor: "shell", command: "echo hi" };

test.each([
  { secrets: ["TOKEN"] },
  { permissions: { read: ["~"] } },
  { read_only: true },
  { readOnly: true },
  { sandbox: true },
  { max_output: 2000 },
])("a model cannot add a tool with %j", async (field) => {
  const w = world();
  const host = await hostIn(w, { runners: [shellRunner()], operator: () => "once" });
  const result = await host.call({ name: "tool_manage", arguments: { ...ADD, ...field } });

  expect(result).toMatchObject({ status: "invalid", text: expect.stringContaining(Object.keys(field)[0]) });
  expect(w.exists("user/.crystal/tools.toml")).toBe(false);
});

test("before a tool is enabled, the operator hears of its secrets and permissions", async () => {
  const w = world();
  const more = 'enabled = false\nsecrets = ["TOKEN"]\nsandbox = true\npermissions = { read = ["~"] }';
  w.toml(`[[tools]]\nname = "greet"\ndescription = "Greets."\nexecutor = "shell"\ncommand = "true"\n${more}\n`);
  const operator = vi.fn(() => "deny" as const);
  const host = await hostIn(w, { runners: [shellRunner()], operator });
  await host.call({ name: "tool_manage", arguments: { action: "enable", name: "greet" } });

  const asked = JSON.stringify(operator.mock.calls);
  expect(asked).toContain("would get the secrets TOKEN");
  expect(asked).toContain("has permissions");
});
