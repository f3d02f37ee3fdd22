import type { JsonValue } from "@crystal-tools/contract/runner";
import { fold } from "../disk/containment.ts";
import { absolutePath } from "./glob.ts";
import type { Roots, RuleCall, RuleTool } from "./types.ts";

/** The values that one argument stands for. `null` among them means absent. */
export interface Values {
  /** The argument, or an array's items. */
  readonly items: readonly JsonValue[];
  /** The whole of an array. */
  readonly array?: readonly JsonValue[];
}

export interface PossibleValues extends Values {
  /** The folded text of each item that has one. */
  readonly folded: readonly (string | null | undefined)[];
  readonly foldedSet: ReadonlySet<string | null | undefined>;
  readonly isPath: boolean;
}

/** One argument of a call, read in the two ways that doubt calls for. Each is worked out once for all rules. */
export class Argument {
  readonly #given: JsonValue | undefined;
  readonly #default: JsonValue | undefined;
  readonly #fillsDefault: boolean;
  /** For a path argument only. */
  readonly #written: (() => string[]) | undefined;
  #certain: Values | undefined;
  #possible: PossibleValues | undefined;

  constructor(name: string, tool: RuleTool, call: RuleCall, roots: Roots) {
    const { isPath = false, default: declared } = tool.properties.get(name) ?? {};
    this.#given = Object.hasOwn(call.arguments, name) ? call.arguments[name] : undefined;
    this.#fillsDefault = tool.fillsDefaults;
    const fallback = (this.#given ?? null) === null ? (declared ?? undefined) : undefined;
    this.#default = isPath && fallback !== undefined ? resolved(fallback, roots) : fallback;
    if (!isPath) return;
    this.#written = () =>
      [...call.paths.filter(({ property }) => property === name).map(({ written }) => written), fallback]
        .flat()
        .flatMap((written) => (typeof written === "string" ? absolutePath(written, roots) : []));
  }

  /** What the tool is sure to receive. An `allow` needs at least one item, and every item to match. */
  get certain(): Values {
    return (this.#certain ??= valuesOf(this.#received()));
  }

  /** All that the argument may come to mean. An `ask` or a `deny` needs one item to match. */
  get possible(): PossibleValues {
    if (this.#possible) return this.#possible;
    const { items: own, array } = valuesOf(this.#default ?? this.#given ?? null);
    // An empty array, like an absent argument, leaves the choice to the program.
    const absent = this.#default !== undefined || own.length === 0 ? [null] : [];
    const items = own.concat(absent, this.#written?.() ?? []);
    const folded = items.map(textOf).map((text) => text && fold(text));
    return (this.#possible = { items, array, folded, foldedSet: new Set(folded), isPath: this.#written !== undefined });
  }

  #received(): JsonValue {
    if (this.#default === undefined) return this.#given ?? null;
    // Some tools turn a null into the default and some do not, so nothing is certain.
    if (this.#given === null) return [];
    return this.#fillsDefault ? this.#default : null;
  }
}

/** The text that a value is compared by. An object has none. */
export function textOf(value: JsonValue): string | null | undefined {
  if (value === null) return null;
  if (typeof value !== "object") return String(value);
  const isExactInteger = (JSON as unknown as { isRawJSON(value: unknown): boolean }).isRawJSON(value);
  return isExactInteger ? JSON.stringify(value) : undefined;
}

function valuesOf(value: JsonValue): Values {
  return Array.isArray(value)
    ? { items: (value as unknown[]).flat(64) as JsonValue[], array: value }
    : { items: [value] };
}

function resolved(value: JsonValue, roots: Roots): JsonValue {
  if (Array.isArray(value)) return value.map((item: JsonValue) => resolved(item, roots));
  return typeof value === "string" ? roots.realLocation(absolutePath(value, roots)) : value;
}
