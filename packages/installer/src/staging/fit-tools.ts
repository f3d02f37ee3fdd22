import { isDeepStrictEqual } from "node:util";
import type { JsonObject } from "@crystal-tools/contract/runner";
import { createGuards, LoadedSet, openAll } from "@crystal-tools/engine/internal";
import { isJsonObject } from "@crystal-tools/manifest";
import { likelyPathArguments } from "@crystal-tools/manifest/internal";
import { findInstalled, RESERVED_NAMES } from "@crystal-tools/sets/internal";
import type { Job } from "../work/job.ts";
import { stringAt } from "../work/json-values.ts";
import type { Draft } from "./draft.ts";

/** Declares the path arguments that a pin has and the one before it had not. What the operator took out stays out. */
export function fencePaths(draft: Draft, pin: JsonObject, earlierPin: JsonObject = {}): void {
  const earlier = pathArgumentsIn(earlierPin);
  const added = [...pathArgumentsIn(pin)]
    .map(([tool, names]) => [tool, names.filter((name) => !earlier.get(tool)?.includes(name))] as const)
    .filter(([, names]) => names.length > 0);
  if (draft.get(["tools"])) {
    for (const [tool, names] of added) draft.add(["tools", tool, "pathArguments"], names);
    // A tool is left out if it declares an argument that it no longer has.
    for (const [tool, { properties }] of schemasIn(pin)) {
      const gone = earlier.get(tool)?.filter((name) => isJsonObject(properties) && !Object.hasOwn(properties, name));
      draft.remove(["tools", tool, "pathArguments"], gone ?? []);
    }
  } else if (added.length > 0) {
    draft.set(["tools"], Object.fromEntries(added.map(([tool, pathArguments]) => [tool, { pathArguments }])));
  }
}

/** The tools that both pins have, with arguments that differ. */
export function reshapedTools(pin: JsonObject, earlierPin: JsonObject): string[] {
  const earlier = new Map(schemasIn(earlierPin));
  return schemasIn(pin).flatMap(([tool, schema]) =>
    isDeepStrictEqual(earlier.get(tool) ?? schema, schema) ? [] : tool,
  );
}

function pathArgumentsIn(pin: JsonObject): Map<string, string[]> {
  return new Map(schemasIn(pin).map(([tool, schema]) => [tool, likelyPathArguments(schema)]));
}

function schemasIn({ tools }: JsonObject): [tool: string, schema: JsonObject][] {
  const definitions = (Array.isArray(tools) ? tools : []).filter(isJsonObject);
  return definitions.map(({ name, inputSchema }) => [stringAt(name), isJsonObject(inputSchema) ? inputSchema : {}]);
}

/** The names that a new set's tools cannot have. `except` is the set that it replaces or hides. */
export async function takenNames({ installation, env }: Job, except: string): Promise<Set<string>> {
  const found = await findInstalled(installation);
  const others = found.sets.filter(({ planned, hidden }) => planned.name !== except && !hidden);
  const guards = await createGuards(installation, found, { env });
  // A module's tools are known only once it is open.
  const opened = others
    .filter(({ state, planned }) => state === "active" && planned.settings?.runner === "module")
    .map(({ planned }) => new LoadedSet(planned, guards));
  await openAll(opened, {});
  await Promise.all(opened.map((set) => set.lifetime.retire()));
  return new Set([
    ...RESERVED_NAMES,
    ...others.flatMap(({ planned }) => planned.plannedTools.map(({ name }) => name)),
    ...opened.flatMap(({ tools }) => tools.map(({ definition }) => definition.name)),
  ]);
}
