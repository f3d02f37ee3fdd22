import type { FieldPath, JsonObject, JsonValue } from "@crystal-tools/contract/runner";
import { asObject, isJsonObject, References } from "@crystal-tools/schema";
import type { Fields } from "../fields.ts";
import { keysAsWritten } from "../json/key-order.ts";

/** How one property becomes process arguments. */
export type ArgvEntry =
  /** `--env VALUE`, `--env=VALUE`, or `--force` alone. A joined flag includes its `=`. */
  | { readonly property: string; readonly form: "pair" | "joined" | "switch"; readonly flag: string }
  /** The value alone: in its turn, or last of all and after `--`. */
  | { readonly property: string; readonly form: "positional" | "afterDashes" };

const FORMS = 'a flag such as "--env", { "switch": "--force" } or { "positional": true }';

export function readArgv(fields: Fields): ArgvEntry[] {
  const entries = fields.object("argv") ?? {};
  return keysAsWritten(entries).flatMap((property) => readEntry(fields, property, entries[property]) ?? []);
}

/** For a set without `applyDefaults`, where a `default` only informs the model. */
export function adviseOnDefaults(fields: Fields, argv: readonly ArgvEntry[], schema: JsonObject): void {
  const references = new References(schema);
  for (const { property, form } of argv) {
    const own = asObject(asObject(schema.properties)[property]);
    const fallback = own.default ?? asObject(references.resolve(own, "$ref")?.schema).default ?? null;
    const addsNoWord =
      fallback === null || (form === "switch" && fallback === false) || JSON.stringify(fallback) === "[]";
    if (addsNoWord) continue;
    const message = 'The program never receives this default. Add "applyDefaults": true to the set, or remove it.';
    const at = fields.at("schema", "properties", property, "default");
    fields.report({ level: "advice", code: "unapplied-default", message, at });
  }
}

/** Reports text that no process could be given. */
export function isPassable(fields: Fields, at: FieldPath, text: string): boolean {
  if (!text.includes("\0")) return true;
  fields.error(at, "wrong-value", "A process argument cannot hold a NUL character. Remove it.");
  return false;
}

function readEntry(fields: Fields, property: string, written: JsonValue | undefined): ArgvEntry | undefined {
  if (written === null) return undefined;
  const at = fields.at("argv", property);
  if (typeof written === "string") {
    const form = written.endsWith("=") ? "joined" : "pair";
    return isFlag(fields, at, written) ? { property, form, flag: written } : undefined;
  }
  const entry = isJsonObject(written) && fields.nested(at, written, ["switch", "positional", "afterDashes"]);
  if (!entry) return fields.wrongType(at, FORMS, written);

  const flag = entry.string("switch");
  const positional = entry.boolean("positional");
  const afterDashes = entry.boolean("afterDashes");
  if (entry.failed) return undefined;
  if (flag === undefined && positional) return { property, form: afterDashes ? "afterDashes" : "positional" };
  if (flag !== undefined && !positional && !afterDashes) {
    return isFlag(fields, entry.at("switch"), flag) ? { property, form: "switch", flag } : undefined;
  }
  return fields.error(at, "wrong-value", `Write one of these: ${FORMS}. Only the last takes "afterDashes".`);
}

function isFlag(fields: Fields, at: FieldPath, flag: string): boolean {
  if (flag.trim() !== "") return isPassable(fields, at, flag);
  fields.error(at, "wrong-value", 'The flag is empty. To pass the value alone, write { "positional": true }.');
  return false;
}
