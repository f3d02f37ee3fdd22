import { readToolSettings } from "@crystal-tools/manifest/internal";
import { expect, test } from "vitest";

test.each(["name", "Name"])("a tool's settings are found by its %s, whatever its runner", (key) => {
  const fields = { tools: [{ [key]: "drop", approval: "ask" }] };
  const settings = readToolSettings({ name: "kit", file: "", fields, report() {} }, [{ name: "drop" }]);
  expect(settings).toEqual([{ approval: "ask" }]);
});
