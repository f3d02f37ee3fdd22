import { isNamedLikePath } from "@crystal-tools/manifest";
import { expect, test } from "vitest";

test("a property is named like a path when its last word is one", () => {
  const paths = ["path", "File", "DIR", "output_file", "work-directory", "configPath", "XMLFile", "SRC_DIR"];
  const others = ["profile", "xpath", "PROFILE", "file_format", "pathSeparator", "nadir", ""];
  expect([...paths, ...others].filter(isNamedLikePath)).toEqual(paths);
});
