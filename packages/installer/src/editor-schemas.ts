import { mkdirSync, rmSync, writeFileSync } from "node:fs";
import path from "node:path";
import type { Note } from "@crystal-tools/contract/runner";
import { messageOf, readBounded, statIfPresent } from "@crystal-tools/files";
import rules from "@crystal-tools/manifest/schemas/rules.schema.json" with { type: "json" };
import tools from "@crystal-tools/manifest/schemas/tools.schema.json" with { type: "json" };
import cases from "@crystal-tools/manifest/schemas/tools-test.schema.json" with { type: "json" };

const SCHEMAS = { rules, tools, "tools-test": cases };

/** The `$schema` of a file that we write. It is relative, so it holds in every clone, and in the home. */
export function schemaLink(kind: "rules" | "tools" | "tools-test"): string {
  return `${kind === "rules" ? "." : "../.."}/schemas/${kind}.schema.json`;
}

/** Puts the schemas where those links lead, beside a tree of sets. Only editors need them, so a failure is a warning. */
export function writeSchemas(tree: string): Note[] {
  const folder = path.join(tree, "../schemas");
  try {
    mkdirSync(folder, { recursive: true });
    // A clone may have links here, to any file of the user's.
    if (statIfPresent(folder, { follow: false })?.isSymbolicLink()) throw new Error("It is a link.");
    for (const [kind, schema] of Object.entries(SCHEMAS)) {
      const file = path.join(folder, `${kind}.schema.json`);
      const content = Buffer.from(`${JSON.stringify(schema, null, 2)}\n`);
      const present = readBounded(file, content.length);
      if (present.kind === "content" && present.content.equals(content)) continue;
      rmSync(file, { force: true });
      writeFileSync(file, content, { flag: "wx" });
    }
    return [];
  } catch (error) {
    const message = `The schemas for your editor were not written: ${messageOf(error)}`;
    return [{ level: "warning", code: "not-changed", message, file: folder }];
  }
}
