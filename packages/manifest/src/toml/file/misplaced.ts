import type { FieldPath, JsonValue } from "@crystal-tools/contract/runner";
import { entriesOf } from "@crystal-tools/schema";
import { type Fields, isYes, keyIdentity, spellingOf } from "../../fields.ts";

/** The tables that follow a tool's own fields, and how each starts. */
const TABLES = {
  params: "[[tools.params]]",
  rate_limit: "[tools.rate_limit]",
  permissions: "[tools.permissions]",
  headers: "[tools.headers]",
};

/** Whether a tool's setting, with this value, holds the tool back. The sandbox has `sandboxSlips`. */
export function restricts(key: string, value: unknown): boolean {
  switch (keyIdentity(key)) {
    case "approval":
      return typeof value === "string" && value.toLowerCase() === "ask";
    case "readonly":
      return isYes(value);
    case "enabled":
      return value === false;
    case "secrets":
    case "catalogs":
      return Array.isArray(value) && value.length > 0;
    default:
      return false;
  }
}

/** In TOML a line added at the end of a tool belongs to its last table, where nothing would read it. */
export function refuseMisplaced(tool: Fields): void {
  for (const [name, header] of Object.entries(TABLES)) {
    const key = spellingOf(tool.written, name);
    if (key === undefined) continue;
    const check = (table: JsonValue | undefined, at: FieldPath): void => {
      for (const [setting, value] of entriesOf(table)) {
        if (!restricts(setting, value)) continue;
        const message = `This is part of ${header}, where it does nothing. Move it up, to just below [[tools]].`;
        tool.error([...at, setting], "misplaced-key", message);
      }
    };
    const written = tool.written[key];
    if (Array.isArray(written)) written.forEach((table, index) => check(table, [key, index]));
    else check(written, [key]);
  }
}
