import type { FieldPath, JsonObject, JsonValue } from "@crystal-tools/contract/runner";
import { entriesOf, isJsonObject, nearest } from "@crystal-tools/schema";
import { isYes, keyIdentity, spellingOf } from "../fields.ts";
import { toolEntries } from "./tool-entries.ts";

/** What stands beside "sandbox" in a setting that turns it on. */
const NEIGHBOURS = ["crystaltools", "require", "required", "enable", "enabled", "enforce", "force", "always", "on"];
/** Where other tools keep such a setting. */
const GROUPS = ["permissions", "options", "settings", "config", "security"];

/** Where a manifest asks for the sandbox under a wrong name, or in a place that is not read. */
export function sandboxSlips(fields: JsonObject): FieldPath[] {
  // In TOML a line added at the end of a tool belongs to its last table.
  const tables = spellingOf(fields, "executor") ? [...GROUPS, "params", "rate_limit"] : GROUPS;
  return [
    ...slipsIn(fields, []).filter(([key]) => keyIdentity(String(key)) !== "sandbox"),
    ...tables.flatMap((table) => slipsUnder(fields, table, [])),
    ...toolEntries(fields).flatMap(({ values, at }) => [
      ...slipsIn(values, at),
      ...GROUPS.flatMap((group) => slipsUnder(values, group, at)),
    ]),
  ];
}

function slipsIn(values: JsonValue | undefined, at: FieldPath): FieldPath[] {
  if (Array.isArray(values)) return values.flatMap((one, index) => slipsIn(one, [...at, index]));
  return entriesOf(values).flatMap(([key, value]) => (asksForSandbox(key, value) ? [[...at, key]] : []));
}

/** An object is taken for the sandbox's settings, unless one of them turns it off. */
export function asksForSandbox(key: string, value: unknown): boolean {
  return (isJsonObject(value) ? !Object.values(value).includes(false) : isYes(value)) && meansSandbox(key);
}

function slipsUnder(values: JsonObject, name: string, at: FieldPath): FieldPath[] {
  const key = spellingOf(values, name) ?? name;
  return slipsIn(values[key], [...at, key]);
}

/** The same for `config.json`. A key of another kind may be another program's, and nothing below it counts. */
export function configSandboxSlips(value: JsonValue, at: readonly string[] = []): FieldPath[] {
  const words = at.flatMap((key) => key.split("."));
  if (!words.every((word) => meansSandbox(word) || nearest(keyIdentity(word), NEIGHBOURS, 1))) return [];
  if (isJsonObject(value)) return Object.entries(value).flatMap(([key, one]) => configSandboxSlips(one, [...at, key]));
  const isRead = at.map(keyIdentity).join() === "crystaltools,sandbox,require";
  return isYes(value) && words.some(meansSandbox) && !isRead ? [at] : [];
}

export function meansSandbox(key: string): boolean {
  const identity = keyIdentity(key);
  if (/^(is|use|enable|require|force|run)?(in)?sandbox(ed|es|ing)?(enabled|required?|on|mode)?$/.test(identity)) {
    return true;
  }
  return nearest(identity, ["sandbox", "sandboxed"], 2) !== undefined;
}
