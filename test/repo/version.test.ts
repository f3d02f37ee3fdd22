import { expect, test } from "vitest";
import { VERSION } from "../../packages/manifest/src/version.ts";
import { read } from "../../scripts/repo/workspace.ts";

test("the version that the code states is the CLI package's", () => {
  expect(VERSION).toBe(JSON.parse(read("apps/cli/package.json")).version);
});
