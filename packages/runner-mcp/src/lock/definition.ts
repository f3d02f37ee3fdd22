import { isDeepStrictEqual } from "node:util";
import type { JsonObject, JsonValue } from "@crystal-tools/contract/runner";
import { isJsonObject } from "@crystal-tools/schema";

/** The protocol up to 2025-11-25, which opens with `initialize`, or from 2026-07-28, which does not. */
export type Era = "legacy" | "modern";

/** One tool as its server lists it. Only the name has been checked. */
export type Definition = JsonObject & { readonly name: string };

/** What a model reads of a tool, or a rule relies on. A server may not change these without a new pin. */
const HELD = ["description", "inputSchema", "outputSchema", "annotations"];
/** `execution` says whether the tool runs only as a task. An older lock has no `title`, so that cannot be held. */
const KEPT = ["name", "title", ...HELD, "execution"];

/** The definitions in a list of tools, by name. Of two with one name, the first counts. */
export function definitionsIn(tools: readonly JsonValue[]): Map<string, Definition> {
  const definitions = new Map<string, Definition>();
  for (const tool of tools) {
    if (!isJsonObject(tool) || typeof tool.name !== "string" || definitions.has(tool.name)) continue;
    const kept = KEPT.filter((key) => tool[key] !== undefined && tool[key] !== null).map((key) => [key, tool[key]]);
    definitions.set(tool.name, Object.fromEntries(kept) as Definition);
  }
  return definitions;
}

/** The order of a lock, which also decides between two tools that would get one name. */
export function sorted(tools: ReadonlyMap<string, Definition>): Definition[] {
  return [...tools.values()].sort((a, b) => (a.name < b.name ? -1 : 1));
}

/** The order of keys is no change. */
export function isUnchanged(pinned: Definition, current: Definition): boolean {
  return HELD.every((key) => isDeepStrictEqual(pinned[key], current[key]));
}
