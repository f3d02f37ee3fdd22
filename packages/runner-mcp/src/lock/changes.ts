import { isDeepStrictEqual } from "node:util";
import type { JsonValue } from "@crystal-tools/contract/runner";
import { isJsonObject } from "@crystal-tools/schema";
import { changedFields } from "./definition.ts";
import type { Lock } from "./lock.ts";

/** What differs between two pins, a line each. Text that a model will read is given in full, for the operator to judge. */
export function describeChanges(before: Lock | undefined, after: Lock): string[] {
  const lines = before && before.era !== after.era ? [`the protocol era was ${before.era}, and is ${after.era}`] : [];
  for (const [name, current] of after.tools) {
    const pinned = before?.tools.get(name);
    if (!pinned) {
      lines.push(typeof current.description === "string" ? `added ${name}: ${current.description}` : `added ${name}`);
      continue;
    }
    for (const key of changedFields(pinned, current)) {
      for (const line of differences(key, pinned[key], current[key])) lines.push(`changed ${name}: ${line}`);
    }
  }
  for (const name of before?.tools.keys() ?? []) if (!after.tools.has(name)) lines.push(`removed ${name}`);
  return lines;
}

function differences(place: string, old: JsonValue | undefined, now: JsonValue | undefined): string[] {
  if (isDeepStrictEqual(old, now)) return [];
  if (isJsonObject(old) && isJsonObject(now)) {
    const [before, after] = [new Map(Object.entries(old)), new Map(Object.entries(now))];
    const keys = new Set([...before.keys(), ...after.keys()]);
    return [...keys].flatMap((key) => differences(`${place}.${key}`, before.get(key), after.get(key)));
  }
  return [`${place} was ${JSON.stringify(old) ?? "absent"}, and is ${JSON.stringify(now) ?? "absent"}`];
}
