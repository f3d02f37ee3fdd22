import type { JsonObject } from "@crystal-tools/contract/runner";
import { entriesOf, isJsonObject } from "@crystal-tools/schema";
import { type Fields, isYes, keyIdentity, restricts, spellingOf } from "../../fields.ts";
import { sandboxSlips } from "../../tools-json/sandbox-slips.ts";

/** The tables that follow a tool's own fields, and how each starts. */
const TABLES = {
  params: "[[tools.params]]",
  rate_limit: "[tools.rate_limit]",
  permissions: "[tools.permissions]",
  headers: "[tools.headers]",
};

/**
 * In TOML a line added at the end of a tool belongs to its last table, where nothing would read it. This reports
 * and gives those that hold a tool back.
 */
export function readMisplaced(tool: Fields): JsonObject {
  const kept = [];
  for (const [name, header] of Object.entries(TABLES)) {
    const key = spellingOf(tool.written, name) ?? name;
    const written = tool.written[key];
    for (const [index, table] of [written].flat().entries()) {
      for (const [setting, value] of entriesOf(table).filter((entry) => restricts(...entry))) {
        // This is an ordinary header.
        if (name === "headers" && typeof value === "string" && isYes(value)) continue;
        const at = [key, ...(Array.isArray(written) ? [index] : []), setting];
        const message = `This is part of ${header}. If it is meant for the tool, move it up, to just below [[tools]].`;
        if (costsTool(tool, name, keyIdentity(setting), value)) tool.error(at, "misplaced-key", message);
        else tool.report({ level: "warning", code: "misplaced-key", message, at });
        kept.push([keyIdentity(setting), value] as const);
      }
    }
  }
  return Object.fromEntries(kept);
}

/** Earlier releases loaded the tool, so it is left out only where it would run without what its author counted on. */
function costsTool(tool: Fields, table: string, setting: string, value: unknown): boolean {
  // It also lets a tool run unasked, so it is never guessed. Only a sandbox makes it a protection.
  if (setting === "readonly") return tool.peek("sandbox") === true || sandboxSlips(tool.written).length > 0;
  // An object of secrets may bind them to hosts, which this format cannot do.
  return setting === "enabled" ? table !== "rate_limit" : isJsonObject(value);
}
