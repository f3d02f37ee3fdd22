import type { JsonObject } from "@crystal-tools/contract/runner";
import { isJsonObject } from "../json/values.ts";
import { upgradeDraft04 } from "../structure/dialect.ts";
import { IDENTIFIERS, REFERENCE_KEYWORDS, References } from "../structure/references.ts";
import { asObject, mapSubschemas, without } from "../structure/subschemas.ts";
import { BRANCH_KEYWORDS, together } from "./merge.ts";

/** No reference is followed below this many levels, each reference counting as one. */
const MAX_DEPTH = 48;
/** Characters that second and later copies may add. Ten definitions that each use the next ten times make billions. */
const MAX_REPEATED = 50_000;

const DEFINITIONS = ["$defs", "definitions"];
const ROOT_OR_DEFINITION = /^#(\/(\$defs|definitions)\/[^/]+)?$/;

export interface InlineOptions {
  /** Keep the root's definitions and plain references to them, except where one describes the root itself. */
  readonly keepDefinitions: boolean;
  readonly onCut?: (reference: string, why: "recursive" | "large") => void;
}

/** Replaces references by what they name. One that recurs, or passes a bound, leaves only its type. */
export function inlineReferences(original: JsonObject, { keepDefinitions, onCut }: InlineOptions): JsonObject {
  const root = upgradeDraft04(original);
  const references = new References(root);
  const open = new Set<JsonObject>();
  const sizes = new Map<JsonObject, number>();
  let room = MAX_REPEATED;

  function fits(target: JsonObject): boolean {
    const size = sizes.get(target);
    if (size === undefined) sizes.set(target, JSON.stringify(target).length);
    else if (size > room) return false;
    else room -= size;
    return true;
  }

  function follow(holder: JsonObject, keyword: string, depth: number, describesRoot: boolean): JsonObject {
    const reference = holder[keyword] as string;
    const target = references.resolve(holder, keyword)?.schema;
    if (!isJsonObject(target)) return asObject(target);
    const plain =
      ROOT_OR_DEFINITION.test(reference) && references.resolve({ $ref: reference }, "$ref")?.schema === target;
    if (keepDefinitions && plain && !describesRoot) return { $ref: reference };
    const recursive = open.has(target);
    if (!recursive && depth < MAX_DEPTH && fits(target)) return copy(target, depth + 1, describesRoot);
    onCut?.(reference, recursive ? "recursive" : "large");
    return { type: target.type ?? "object" };
  }

  function copy(schema: JsonObject, depth: number, describesRoot: boolean): JsonObject {
    const entered = !open.has(schema);
    open.add(schema);
    const dropped = [...REFERENCE_KEYWORDS, ...IDENTIFIERS, ...(keepDefinitions && depth === 0 ? [] : DEFINITIONS)];
    let result = mapSubschemas(without(schema, dropped), (child, [keyword]) =>
      copy(child, depth + 1, describesRoot && BRANCH_KEYWORDS.includes(keyword)),
    );
    for (const keyword of REFERENCE_KEYWORDS) {
      if (typeof schema[keyword] === "string") {
        result = together([follow(schema, keyword, depth, describesRoot), result]);
      }
    }
    if (entered) open.delete(schema);
    return result;
  }

  return copy(root, 0, true);
}
