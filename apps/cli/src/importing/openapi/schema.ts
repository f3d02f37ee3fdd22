import type { JsonObject } from "@crystal-tools/contract/runner";
import { listOf, mapSubschemas, without } from "@crystal-tools/schema";
import type { Document } from "./document.ts";
import { tidyKeywords } from "./keywords.ts";
import { freeName, legalName } from "./names.ts";
import { ReadOnlyNames } from "./read-only.ts";

/** Subschemas inside one another. Beyond it a definition stays under `$defs`, to keep within a manifest's depth. */
const MAX_INLINE_DEPTH = 12;

/**
 * Makes a schema whose references lead into the document stand alone. What is used once is written in its place. What
 * is used again, as in recursion, goes under `$defs`, so that the result is never larger than the document.
 */
export function standalone(document: Document, written: JsonObject): JsonObject {
  const readOnly = new ReadOnlyNames(document);
  // A part may be met before the combination that makes one of its properties read-only.
  tidyAll(document, written, readOnly);
  const { root, targets, uses, hasCombination } = tidyAll(document, written, readOnly);

  const names = new Map<string, string>();
  const place = (schema: JsonObject, depth: number): JsonObject => {
    // Documents extend a closed object as if it were a class, which in JSON Schema refuses every added property.
    const opens = hasCombination && schema !== root && schema.additionalProperties === false;
    const own = mapSubschemas(opens ? without(schema, ["additionalProperties"]) : schema, (child) =>
      place(child, depth + 1),
    );
    const { $ref } = own;
    if (typeof $ref !== "string") return own;
    const onlyDescribes = Object.keys(without(own, ["$ref", "description", "default", "deprecated"])).length === 0;
    if (uses.get($ref) === 1 && onlyDescribes && depth < MAX_INLINE_DEPTH) {
      return { ...place(targets.get($ref) ?? {}, depth + 1), ...without(own, ["$ref"]) };
    }
    return { ...own, $ref: `#/$defs/${nameFor($ref, names)}` };
  };
  const placed = place(root, 0);
  const definitions: [string, JsonObject][] = [];
  for (const [$ref, name] of names) definitions.push([name, place(targets.get($ref) ?? {}, 0)]);
  return definitions.length === 0 ? placed : { ...placed, $defs: Object.fromEntries(definitions) };
}

interface Tidied {
  readonly root: JsonObject;
  /** By `$ref`. */
  readonly targets: ReadonlyMap<string, JsonObject>;
  readonly uses: ReadonlyMap<string, number>;
  readonly hasCombination: boolean;
}

/** Tidies a schema, and all that its references lead to. */
function tidyAll(document: Document, written: JsonObject, readOnly: ReadOnlyNames): Tidied {
  const uses = new Map<string, number>();
  let hasCombination = false;
  const tidy = (schema: JsonObject): JsonObject => {
    readOnly.learn(schema);
    const own = tidyKeywords(schema, readOnly.of(schema));
    hasCombination ||= isCombination(own);
    if (typeof own.$ref === "string") uses.set(own.$ref, (uses.get(own.$ref) ?? 0) + 1);
    return mapSubschemas(own, tidy);
  };
  const root = tidy(written);
  const targets = new Map<string, JsonObject>();
  // A loop over a map also visits what is added meanwhile.
  for (const $ref of uses.keys()) targets.set($ref, tidy(document.target($ref)));
  return { root, targets, uses, hasCombination };
}

/** Whether an object's properties may be declared in more than one place. */
function isCombination({ allOf, anyOf, $ref, properties, additionalProperties }: JsonObject): boolean {
  const hasOwnPart = properties !== undefined || additionalProperties !== undefined;
  return listOf(allOf).length > 1 || (hasOwnPart && (allOf ?? anyOf ?? $ref) !== undefined);
}

function nameFor($ref: string, names: Map<string, string>): string {
  const wanted = legalName($ref.split("/").at(-1) ?? "") || "schema";
  const name = names.get($ref) ?? freeName(wanted, new Set(names.values()));
  names.set($ref, name);
  return name;
}
