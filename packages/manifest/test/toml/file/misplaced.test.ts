import { planSandbox } from "@crystal-tools/manifest";
import { expect, test } from "vitest";
import { load, shellTool } from "../load.ts";

const PARAMS = '[[tools.params]]\nname = "x"';
const RATE_LIMIT = '[tools.rate_limit]\nrequests = 1\nwindow = "1m"';

function confinementsOf(text: string) {
  const { entries = [], notes } = load(text);
  return { confinements: entries.map(({ declaration }) => planSandbox(declaration as any)?.confinement), notes };
}

test.for([PARAMS, RATE_LIMIT])("sandbox = true after %j sandboxes that tool, with a warning", (table) => {
  const { confinements, notes } = confinementsOf(shellTool("a", `${table}\nsandbox = true`) + shellTool("b", table));
  expect(confinements).toEqual(["sandbox", "none"]);
  expect(notes).toMatchObject([{ level: "warning", tool: "a", message: expect.stringContaining("below [[tools]]") }]);
});

test("sandbox = true above the first tool sandboxes each that does not say otherwise", () => {
  const { confinements, notes } = confinementsOf(
    `sandbox = true\n${shellTool("a")}${shellTool("b", "sandbox = false")}`,
  );
  expect(confinements).toEqual(["sandbox", "none"]);
  expect(notes).toMatchObject([{ level: "warning", line: 1 }]);
});

test.for(['approval = "ask"', "read_only = true", "enabled = false", 'secrets = ["TOKEN"]', 'catalogs = ["plan"]'])(
  "%s in the wrong table is never dropped in silence",
  (line) => {
    for (const table of [PARAMS, RATE_LIMIT, "[tools.permissions]", "[tools.headers]"]) {
      const { names, notes } = load(shellTool("a", `${table}\n${line}`) + shellTool("b"));
      expect(names).toEqual(["b"]);
      expect(notes).toMatchObject([{ code: "misplaced-key", tool: "a", line: 6 + table.split("\n").length }]);
    }
    expect(load(`${line}\n${shellTool("a")}`).notes).toMatchObject([{ level: "warning", line: 1 }]);
  },
);

test("a misplaced key that restricts nothing does not cost the tool", () => {
  const { names, notes } = load(shellTool("a", `${PARAMS}\nenabled = true\nrequires_approval = false`));
  expect({ names, notes }).toEqual({ names: ["a"], notes: [] });
});

test("a sandbox in the permissions of one tool of a tools.json counts too", () => {
  const fields = { tools: [{ name: "a", permissions: { sandbox: true } }] };
  expect(planSandbox({ fields, report() {} } as any)?.confinement).toBe("sandbox");
});
