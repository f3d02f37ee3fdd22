import type { JsonValue } from "@crystal-tools/contract/runner";
import { fold } from "@crystal-tools/files";
import { type Given, givenIn } from "./given.ts";
import { absolutePath } from "./glob.ts";
import type { Roots, RuleCall, RuleProperty, RuleTool } from "./types.ts";

/** The values that one argument stands for. `null` among them means absent. */
export interface Values {
  /** With each array replaced by its items. */
  readonly items: readonly JsonValue[];
  /** Those arrays, whole. */
  readonly arrays: readonly JsonValue[];
}

export interface PossibleValues extends Values {
  /** The folded text of each item that has one. */
  readonly folded: readonly (string | null | undefined)[];
  readonly foldedSet: ReadonlySet<string | null | undefined>;
  readonly isPath: boolean;
}

/** One argument of a call, read in the two ways that doubt calls for. */
export interface Argument {
  /** What the tool is sure to receive. An `allow` needs at least one item, and every item to match. */
  readonly certain: () => Values;
  /** All that the argument may come to mean. An `ask` or a `deny` needs one item to match. */
  readonly possible: () => PossibleValues;
}

/** Gives the way to read a call's arguments by name. Each reading is worked out once for all rules. */
export function argumentsOf(call: RuleCall, tool: RuleTool, roots: Roots): (name: string) => Argument {
  const givenFor = once(() => givenIn(call, tool));
  const known = new Map<string, Argument>();

  function read(name: string): Argument {
    const property = tool.properties.get(name) ?? { isPath: false };
    const given = givenFor()(name);
    const argument = {
      certain: once(() => valuesOf(certainReadings(given, property, tool.fillsDefaults, roots))),
      possible: once(() => possibleValues(given, property, roots)),
    };
    known.set(name, argument);
    return argument;
  }
  return (name) => known.get(name) ?? read(name);
}

/** One value, or none if there is doubt. */
function certainReadings(
  { value, lookalikes }: Given,
  property: RuleProperty,
  fillsDefaults: boolean,
  roots: Roots,
): JsonValue[] {
  if (lookalikes.length > 0) return [];
  if (!isAbsent(value) || defaultsOf(property).length === 0) return [value ?? null];
  // Some tools turn a null into the default and some do not.
  if (value === null) return [];
  if (!fillsDefaults) return [null];
  if (isAbsent(property.default)) return [];
  return [property.isPath ? resolved(property.default, roots) : property.default];
}

function possibleValues({ value, lookalikes, written }: Given, property: RuleProperty, roots: Roots): PossibleValues {
  const { isPath } = property;
  const defaults = isAbsent(value) ? defaultsOf(property) : [];
  const filledIn = isPath ? defaults.map((one) => resolved(one, roots)) : defaults;
  const { items: own, arrays } = valuesOf([value ?? null, ...filledIn, ...lookalikes]);

  // An empty array, like an absent argument, leaves the choice to the program.
  const absent = arrays.some(hasNoItems) ? [null] : [];
  const unresolved = isPath ? valuesOf([written, ...defaults, ...lookalikes]).items : [];
  const asWritten = unresolved.filter((path) => typeof path === "string").map((path) => absolutePath(path, roots));

  // Most paths are written as they resolve, and need not be tried twice.
  const items = isPath ? [...new Set(own.concat(absent, asWritten))] : own.concat(absent);
  const folded = items.map(textOf).map((text) => text && fold(text));
  return { items, arrays, folded, foldedSet: new Set(folded), isPath };
}

/** The text that a value is compared by. An object has none. */
export function textOf(value: JsonValue): string | null | undefined {
  if (value === null) return null;
  if (typeof value !== "object") return String(value);
  return JSON.isRawJSON(value) ? JSON.stringify(value) : undefined;
}

function valuesOf(readings: readonly JsonValue[]): Values {
  return { items: (readings as unknown[]).flat(Infinity) as JsonValue[], arrays: readings.filter(Array.isArray) };
}

function hasNoItems(value: JsonValue): boolean {
  return Array.isArray(value) && value.every(hasNoItems);
}

function defaultsOf(property: RuleProperty): JsonValue[] {
  return [property.default, ...(property.branchDefaults ?? [])].filter((one) => !isAbsent(one));
}

function resolved(value: JsonValue, roots: Roots): JsonValue {
  if (Array.isArray(value)) return value.map((item: JsonValue) => resolved(item, roots));
  return typeof value === "string" ? roots.realLocation(absolutePath(value, roots)) : value;
}

function isAbsent(value: JsonValue | undefined): value is null | undefined {
  return value === null || value === undefined;
}

function once<T>(compute: () => T): () => T {
  let value: T | undefined;
  return () => (value ??= compute());
}
