import { readModuleSet } from "@crystal-tools/manifest";
import { expect, test } from "vitest";

function read(fields: any) {
  const problems: any[] = [];
  const set = readModuleSet({ name: "one", file: "tools.json", fields, report: (problem) => problems.push(problem) });
  return { set, problems };
}

test("an entry alone gives a confined set with the usual heap", () => {
  expect(read({ entry: "src/../index.ts" })).toMatchObject({
    set: { isolation: "isolate", memoryMb: 128, network: [], env: [], overlays: [], types: undefined },
    problems: [],
  });
});

test("keys and closed values are read in any spelling", () => {
  const { set, problems } = read({
    Entry: "a.mjs",
    isolation: "PROCESS",
    memory_mb: 64,
    tools: { constructor: { path_arguments: ["file"], approval: "Ask", catalogs: ["PLAN"] } },
  });
  expect(set).toMatchObject({ isolation: "process", memoryMb: 64, at: { entry: ["Entry"] } });
  expect(set?.overlays).toMatchObject([
    { name: "constructor", settings: { pathArguments: ["file"], approval: "ask", catalogs: ["plan"] } },
  ]);
  expect(problems.map(({ level }) => level)).toEqual(["warning", "warning", "warning"]);
});

test.each<[object, string]>([
  ...["tool.py", "../up.ts", "a/../../up.ts", "/abs.ts", "C:\\abs.ts", 3].map((entry): [object, string] => [
    { entry },
    "entry",
  ]),
  [{ output: "text" }, "output"],
  [{ pathArguments: ["path"] }, "pathArguments"],
  [{ tools: [] }, "tools"],
  [{ tools: { one: true } }, "tools.one"],
  [{ tools: { one: { output: "content" } } }, "tools.one.output"],
  [{ tools: { one: { pathArguments: "path" } } }, "tools.one.pathArguments"],
  [{ tools: { one: { approval: "never" } } }, "tools.one.approval"],
  [{ types: "one" }, "types"],
  [{ isolation: "none" }, "isolation"],
  [{ memoryMb: 4 }, "memoryMb"],
  [{ permissions: [] }, "permissions"],
  [{ sandbox: "yes" }, "sandbox"],
  [{ tools: { one: { readOnly: 1 } } }, "tools.one.readOnly"],
  ...["https://a.test", "a.test/v1", "a.test:0", "a.test:70000", "a.*.test", "u@a.test", ""].map(
    (host): [object, string] => [{ permissions: { network: [host] } }, "permissions.network.0"],
  ),
  [{ permissions: { env: ["ACME_*"] } }, "permissions.env.0"],
])("%j refuses the set, at %s", (fields, at) => {
  const { set, problems } = read({ entry: "index.ts", ...fields });
  expect([set, problems.map((problem) => problem.at.join("."))]).toEqual([undefined, [at]]);
});

test("a missing entry says what to write", () => {
  expect(read({}).problems).toMatchObject([{ code: "missing-field", message: expect.stringContaining("index.ts") }]);
});

test("a senseless value of a key that promises no protection is ignored with a warning", () => {
  const { set, problems } = read({
    entry: "a.ts",
    builds: "deno",
    tools: { one: { timeoutSeconds: -1, maxOutput: "" } },
  });
  expect(set).toMatchObject({ builds: undefined, overlays: [{ settings: { timeoutSeconds: undefined } }] });
  expect(problems.map(({ level }) => level)).toEqual(["warning", "warning", "warning"]);
});
