import { openRegistry } from "@crystal-tools/host";
import { world } from "test-kit";
import { stage, tool } from "test-kit/stage";
import { expect, test } from "vitest";

test("a case compares data, and fails on an expectation that nothing checks", async () => {
  const w = world();
  const { runners, install } = stage(w);
  const directory = install("home", "count", [tool("count", { invoke: () => ({ data: { total: 3, top: ["a"] } }) })]);
  const expectations = [{ data: { top: ["a"], total: 3 } }, { data: { total: 3 } }, { data: null }, { contians: "3" }];
  w.write(`${directory}/tools.test.json`, {
    cases: expectations.map((expected) => ({ name: "A case.", tool: "count", expect: expected })),
  });
  const { cases } = await (await openRegistry({ ...w, runners })).test(["count"]);
  expect(cases.map(({ failure }) => failure)).toEqual([
    undefined,
    'Expected the data {"total":3}, got {"total":3,"top":["a"]}',
    expect.stringContaining("Expected the data null"),
    expect.stringContaining('"contians"'),
  ]);
});
