import type { FieldPath, JsonValue } from "@crystal-tools/contract/runner";
import { entriesOf } from "@crystal-tools/schema";
import { type Fields, restricts, spellingOf } from "../../fields.ts";

/** The tables that follow a tool's own fields, and how each starts. */
const TABLES = {
  params: "[[tools.params]]",
  rate_limit: "[tools.rate_limit]",
  permissions: "[tools.permissions]",
  headers: "[tools.headers]",
};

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
