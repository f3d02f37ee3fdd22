import type { FieldPath, JsonObject } from "@crystal-tools/contract/runner";
import { isJsonObject, nearest } from "@crystal-tools/schema";
import { keyIdentity } from "../fields.ts";
import { toolEntries } from "./tool-entries.ts";

/** Where a manifest asks for the sandbox under a wrong name, or in a place that is not read. */
export function sandboxSlips(fields: JsonObject): FieldPath[] {
  const slipsIn = (values: JsonObject, at: FieldPath): FieldPath[] =>
    Object.keys(values)
      .filter((key) => (values[key] === true || values[key] === "true") && meansSandbox(keyIdentity(key)))
      .map((key) => [...at, key]);
  return [
    ...slipsIn(fields, []).filter(([key]) => keyIdentity(String(key)) !== "sandbox"),
    ...(isJsonObject(fields.permissions) ? slipsIn(fields.permissions, ["permissions"]) : []),
    ...toolEntries({ fields }).flatMap(({ values, at }) => slipsIn(values, at)),
  ];
}

function meansSandbox(identity: string): boolean {
  if (/^(is|use|enable|require|run)?(in)?sandbox(ed|es|ing)?(enabled|required|on|mode)?$/.test(identity)) return true;
  return nearest(identity, ["sandbox", "sandboxed"], 2) !== undefined;
}
