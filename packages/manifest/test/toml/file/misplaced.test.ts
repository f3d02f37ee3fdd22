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

test.for([
  ['approval = "ask"', { approval: "ask" }],
  ['secrets = ["TOKEN"]', { secrets: ["OWN", "TOKEN"] }],
  ['catalogs = ["plan"]', { catalogs: ["plan"] }],
  ["read_only = true", { readOnly: undefined }],
] as const)("with %s in the wrong table, the tool loads with a warning and %j", ([line, settings]) => {
  for (const table of [PARAMS, RATE_LIMIT, "[tools.permissions]", "[tools.headers]"]) {
    const { tools, notes } = load(shellTool("a", `secrets = ["OWN"]\n${table}\n${line}`));
    expect(tools).toMatchObject([{ settings }]);
    expect(notes).toMatchObject([{ level: "warning", code: "misplaced-key", line: 7 + table.split("\n").length }]);
  }
  expect(load(`${line}\n${shellTool("a")}`).notes).toMatchObject([{ level: "warning", line: 1 }]);
});

test.for([
  [`${PARAMS}\nenabled = false`, ["b"]],
  [`sandbox = true\n${PARAMS}\nread_only = true`, ["b"]],
  [`${PARAMS}\nsecrets = { TOKEN = { hosts = ["a.test"] } }`, ["b"]],
  [`${RATE_LIMIT}\nenabled = false`, ["a", "b"]],
] as const)("with %j in the first of two tools, %j load", ([lines, loaded]) => {
  const { names, notes } = load(shellTool("a", lines) + shellTool("b"));
  expect({ names, notes }).toMatchObject({ names: loaded, notes: [{ code: "misplaced-key", tool: "a" }] });
});

test("a misplaced key that restricts nothing does not cost the tool", () => {
  const header = '[tools.headers]\nRead-Only = "true"';
  const { names, notes } = load(shellTool("a", `${PARAMS}\nenabled = true\nrequires_approval = false\n${header}`));
  expect({ names, notes }).toEqual({ names: ["a"], notes: [] });
});

test("a sandbox in the permissions of one tool of a tools.json counts too", () => {
  const fields = { tools: [{ name: "a", permissions: { sandbox: true } }] };
  expect(planSandbox({ fields, report() {} } as any)?.confinement).toBe("sandbox");
});
