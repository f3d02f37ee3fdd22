import type { JsonValue } from "@crystal-tools/contract/runner";
import { fold } from "@crystal-tools/files";
import { isJsonObject } from "@crystal-tools/schema";
import { type Given, givenIn } from "./given.ts";
import { absolutePath } from "./glob/paths.ts";
import { nestedReadings } from "./nested.ts";
import type { Reading, Roots, RuleCall, RuleProperty, RuleTool } from "./types.ts";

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

/** One argument of a call, read in the ways that doubt calls for. */
export interface Argument {
  /** What the tool is sure to receive. An `allow` needs at least one item, and every item to match. */
  readonly certain: () => Values;
  /** The same, with the defaults that the tool may use though it does not receive them. */
  readonly exception: () => Values;
  /** All that the argument may come to mean. An `ask` or a `deny` needs one item to match. */
  readonly possible: () => PossibleValues;
  /**
   * Adds what else an object among these values may come to mean, to a rule that knows these keys. It gives nothing if
   * that is too much to judge.
   */
  readonly withNested: (values: Values, reading: Reading, keys: readonly string[]) => Values | undefined;
}

export interface Arguments {
  readonly named: (name: string) => Argument;
  /** All the path arguments, as if they were one array. */
  readonly paths: () => Argument;
}

const NO_VALUES: Values = { items: [], arrays: [] };

/** Gives the way to read a call's arguments. Each reading is worked out once for all rules. */
export function argumentsOf(call: RuleCall, tool: RuleTool, roots: Roots): Arguments {
  const givenFor = once(() => givenIn(call, tool));
  const known = new Map<string, Argument>();
  const named = (name: string): Argument => known.get(name) ?? read(name);

  function read(name: string): Argument {
    const property = tool.properties.get(name) ?? { isPath: false };
    const given = givenFor()(name);
    const certain = once(() => certainReadings(given, property, tool.fillsDefaults, roots));
    const withDefaults = once((): JsonValue[] =>
      argument.certain().items.length > 0 ? [...certain(), ...defaultsFor(given, property, roots)] : [],
    );
    const all = once(() => [given.value ?? null, ...defaultsFor(given, property, roots), ...given.lookalikes]);
    const argument: Argument = {
      certain: once(() => valuesOf(certain())),
      exception: once(() => valuesOf(withDefaults())),
      possible: once(() => possibleValues(all(), given, property, roots)),
      withNested(values, reading, keys) {
        if (!values.items.some(isJsonObject)) return values;
        const whole = { certain, exception: withDefaults, possible: all }[reading]();
        const others = nestedReadings(whole, property.outline, keys, reading !== "certain" || tool.fillsDefaults);
        if (!others) return undefined;
        const { items, arrays } = valuesOf(others);
        return { items: values.items.concat(items.filter(isJsonObject)), arrays: values.arrays.concat(arrays) };
      },
    };
    known.set(name, argument);
    return argument;
  }

  function readPaths(): Argument {
    const each = [...tool.properties]
      .filter(([, { isPath }]) => isPath)
      .map(([name, property]) => ({ property, given: givenFor()(name), argument: named(name) }));
    const certain = once((): Values => {
      const received = each.flatMap(({ argument }) => argument.certain().items).filter((item) => item !== null);
      if (received.length === 0 || each.some(({ given }) => given.lookalikes.length > 0)) return NO_VALUES;
      return valuesOf([...received, ...each.flatMap(({ given, property }) => defaultsFor(given, property, roots))]);
    });
    const possible = once(() => {
      const items = each.flatMap(({ argument }) => argument.possible().items);
      return foldedValues(items, [], true);
    });
    return { certain, exception: certain, possible, withNested: (values) => values };
  }
  return { named, paths: once(readPaths) };
}

/** One value, or none if there is doubt. */
function certainReadings(
  { value, lookalikes }: Given,
  property: RuleProperty,
  fillsDefaults: boolean,
  roots: Roots,
): JsonValue[] {
  if (lookalikes.length > 0) return [];
  // `[false]` keeps a section, though its only item would leave it out.
  if (property.keepsSection?.(value) && !valuesOf([value ?? null]).items.every(property.keepsSection)) return [];
  if (!isAbsent(value) || defaultsOf(property).length === 0) return [value ?? null];
  // Some tools turn a null into the default and some do not.
  if (value === null) return [];
  if (!fillsDefaults) return [null];
  if (isAbsent(property.default)) return [];
  return [property.isPath ? resolved(property.default, roots) : property.default];
}

function possibleValues(
  readings: readonly JsonValue[],
  { value, lookalikes, written }: Given,
  property: RuleProperty,
  roots: Roots,
): PossibleValues {
  const { isPath, keepsSection } = property;
  const { items: own, arrays } = valuesOf(readings);
  const absent = arrays.some(hasNoItems) ? [null] : [];
  const switched = keepsSection ? readings.filter((one) => one !== null).map(keepsSection) : [];
  const defaults = isLeftOpen(value) ? defaultsOf(property) : [];
  const unresolved = isPath ? valuesOf([written, ...defaults, ...lookalikes]).items : [];
  const asWritten = unresolved.filter((path) => typeof path === "string").map((path) => absolutePath(path, roots));

  // Most paths are written as they resolve, and need not be tried twice.
  const items = own.concat(absent, switched, asWritten);
  return foldedValues(isPath ? [...new Set(items)] : items, arrays, isPath);
}

function foldedValues(items: readonly JsonValue[], arrays: readonly JsonValue[], isPath: boolean): PossibleValues {
  const folded = items.map(textOf).map((text) => text && fold(text));
  return { items, arrays, folded, foldedSet: new Set(folded), isPath };
}

/** The defaults that may stand in for what a call gave, with paths resolved. */
function defaultsFor({ value }: Given, property: RuleProperty, roots: Roots): JsonValue[] {
  const defaults = isLeftOpen(value) ? defaultsOf(property) : [];
  return property.isPath ? defaults.map((one) => resolved(one, roots)) : defaults;
}

/** An empty array, like an absent argument, leaves the choice to the program. */
function isLeftOpen(value: JsonValue | undefined): boolean {
  return isAbsent(value) || hasNoItems(value);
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
