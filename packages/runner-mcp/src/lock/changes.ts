import { isDeepStrictEqual } from "node:util";
import type { JsonValue } from "@crystal-tools/contract/runner";
import { isJsonObject } from "@crystal-tools/schema";
import type { Definition } from "./definition.ts";
import type { Lock } from "./lock.ts";

/** What differs between two pins, a line each. Descriptions are given in full, for the operator to judge. */
export function describeChanges(before: Lock | undefined, after: Lock): string[] {
  const era = before && before.era !== after.era ? [`the protocol era was ${before.era}, and is ${after.era}`] : [];
  const present = [...after.tools].flatMap(([name, current]) => {
    const pinned = before?.tools.get(name);
    return pinned ? differences([], pinned, current).map((line) => `changed ${name}: ${line}`) : added(current);
  });
  const removed = [...(before?.tools.keys() ?? [])].filter((name) => !after.tools.has(name));
  return [
    ...era,
    ...instructionChanges(before?.instructions, after.instructions),
    ...present,
    ...removed.map((name) => `removed ${name}`),
  ];
}

function instructionChanges(before: string | undefined, after: string | undefined): string[] {
  if (before === after) return [];
  const verb = before === undefined ? "added" : "changed";
  return after?.split(/\r?\n/).map((line) => `${verb} the instructions: ${line}`) ?? ["removed the instructions"];
}

/** A model follows the description of a property as readily as that of its tool. */
function added({ name, description, ...rest }: Definition): string[] {
  const heading = typeof description === "string" ? `added ${name}: ${description}` : `added ${name}`;
  const labels = Object.entries({ title: rest.title, annotations: rest.annotations }).flatMap(([key, value]) =>
    value === undefined ? [] : `${key}: ${JSON.stringify(value)}`,
  );
  return [heading, ...[...labels, ...descriptionsIn([], rest)].map((line) => `added ${name}: ${line}`)];
}

function descriptionsIn(place: readonly string[], value: JsonValue): string[] {
  if (typeof value !== "object" || value === null) return [];
  return Object.entries(value).flatMap(([key, member]: [string, JsonValue]) =>
    key === "description" && typeof member === "string"
      ? `${place.join(".")}: ${member}`
      : descriptionsIn([...place, key], member),
  );
}

function differences(place: readonly string[], old: JsonValue | undefined, now: JsonValue | undefined): string[] {
  if (isDeepStrictEqual(old, now)) return [];
  if (isJsonObject(old) && isJsonObject(now)) {
    const [before, after] = [new Map(Object.entries(old)), new Map(Object.entries(now))];
    const keys = new Set([...before.keys(), ...after.keys()]);
    return [...keys].flatMap((key) => differences([...place, key], before.get(key), after.get(key)));
  }
  return [`${place.join(".")} was ${JSON.stringify(old) ?? "absent"}, and is ${JSON.stringify(now) ?? "absent"}`];
}
