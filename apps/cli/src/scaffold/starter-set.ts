import { schemaLink } from "@crystal-tools/installer/internal/schemas";
import type { Options } from "../command-line/options.ts";
import { execSet, NODE, PYTHON, SH } from "./exec-sets.ts";
import type { Starter } from "./write-folder.ts";

type Template = NonNullable<Options["template"]>;

/** A set whose one tool greets somebody. Only a script can be `sandboxed`. */
export async function starterSet(template: Template, tool: string, sandboxed: boolean): Promise<Starter> {
  const { entry, files } =
    template === "module"
      ? (await import("./module-set.ts")).moduleSet(tool)
      : execSet(tool, { sh: SH, python: PYTHON, node: NODE }[template], sandboxed);
  const manifest = files["tools.json"]?.replace("{", `{\n  "$schema": "${schemaLink("tools")}",`) ?? "";
  return { entry, files: { ...files, "tools.json": manifest, "tools.test.json": cases(tool) } };
}

function cases(tool: string): string {
  return `{
  "$schema": "${schemaLink("tools-test")}",
  "cases": [
    {
      "name": "greets by name",
      "tool": "${tool}",
      "arguments": { "name": "World" },
      "expect": { "contains": "Hello, World!" }
    }
  ]
}
`;
}
