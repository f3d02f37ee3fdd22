import type { JsonObject } from "@crystal-tools/contract/runner";
import { type Fields, requireProperties } from "@crystal-tools/manifest";
import { valueAsText } from "@crystal-tools/manifest/toml";

/** Reads `separators`, and gives the function that joins those arguments' arrays into one value each. */
export function readSeparators(fields: Fields, schema: JsonObject): (args: JsonObject) => JsonObject {
  const separators = new Map<string, string>();
  for (const [name, written] of Object.entries(fields.object("separators") ?? {})) {
    if (typeof written === "string") separators.set(name, written);
    else fields.wrongType(fields.at("separators", name), 'a string such as ","', written);
  }
  requireProperties(fields, schema, [...separators.keys()], (name) => fields.at("separators", name));

  return (args) => {
    const entries = Object.entries(args).map(([name, value]) => {
      const separator = separators.get(name);
      if (separator === undefined || !Array.isArray(value)) return [name, value];
      return [name, value.length === 0 ? null : value.map(valueAsText).join(separator)];
    });
    return Object.fromEntries(entries);
  };
}
