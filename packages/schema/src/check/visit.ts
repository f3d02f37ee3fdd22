import type { FieldPath, JsonObject, JsonValue } from "@crystal-tools/contract/runner";
import { didYouMean } from "../json/nearest.ts";
import { describeValue, isJsonObject } from "../json/values.ts";
import { compilePattern, type Dialect } from "../structure/dialect.ts";
import { REFERENCE_KEYWORDS, type References } from "../structure/references.ts";
import { SUBSCHEMAS } from "../structure/subschemas.ts";
import { isNameList, KEYWORDS, TYPES, VALUES } from "./keywords.ts";

/** Subschemas inside one another, counted through references. ajv compiles them by recursion, and runs out of stack. */
const MAX_NESTING = 300;
const NAMES = ["$id", "$anchor", "$dynamicAnchor"];

interface Walk {
  readonly dialect: Dialect;
  /** Unknown keywords are faults. */
  readonly isStrict: boolean;
  readonly references: References;
  readonly seen: Set<JsonObject>;
  fault(at: FieldPath, message: string): void;
}

/** Checks a subschema and all that it holds or refers to, each once. */
export function visit(schema: JsonValue, at: FieldPath, depth: number, walk: Walk): void {
  if (typeof schema === "boolean") return;
  if (!isJsonObject(schema)) {
    return walk.fault(at, `Write a schema such as { "type": "string" }, not ${describeValue(schema)}.`);
  }
  if (walk.seen.has(schema)) return;
  if (depth > MAX_NESTING) {
    return walk.fault(at, `References lead here through over ${MAX_NESTING} schemas. Use fewer.`);
  }
  walk.seen.add(schema);

  for (const [keyword, value] of Object.entries(schema)) {
    const here = [...at, keyword];
    const [expected, test] = VALUES.get(keyword) ?? [];
    if (test && !test(value)) walk.fault(here, `Write ${expected}, not ${describeValue(value)}.`);
    else if (walk.isStrict && !KEYWORDS.includes(keyword)) {
      walk.fault(here, `It is not a JSON Schema keyword.${didYouMean(keyword, KEYWORDS)}`);
    } else if (keyword === "type") checkType(value, here, walk);
    else if (keyword === "pattern") checkPattern(value as string, here, walk);
    else if (REFERENCE_KEYWORDS.includes(keyword)) checkReference(schema, keyword, here, depth, walk);
    else if (NAMES.includes(keyword) && walk.references.isRepeated(schema, keyword)) {
      walk.fault(here, `${describeValue(value)} is already a name in this schema. Rename one of them.`);
    } else {
      for (const [child, childAt] of childrenOf(keyword, value, here, walk)) visit(child, childAt, depth + 1, walk);
    }
  }
}

function checkReference(holder: JsonObject, keyword: string, at: FieldPath, depth: number, walk: Walk): void {
  const target = walk.references.resolve(holder, keyword);
  const reference = describeValue(holder[keyword]);
  if (!target) {
    walk.fault(at, `${reference} leads to nothing in this schema, and nothing is fetched. Define it under $defs.`);
  } else if (leadsBack(holder, walk.references)) {
    walk.fault(at, `${reference} leads only back to itself. Point it at a schema that says what the value is.`);
  } else visit(target.schema, target.at, depth + 1, walk);
}

function leadsBack(holder: JsonObject, references: References): boolean {
  let schema: JsonValue | undefined = holder;
  for (let steps = 0; steps < MAX_NESTING && isJsonObject(schema); steps++) {
    schema = references.resolve(schema, "$ref")?.schema;
    if (schema === holder) return true;
  }
  return false;
}

function childrenOf(keyword: string, value: JsonValue, at: FieldPath, walk: Walk): [JsonValue, FieldPath][] {
  const isTuple = keyword === "items" && Array.isArray(value);
  if (isTuple && walk.dialect === "2020-12") {
    walk.fault(at, 'A list of item schemas is called "prefixItems", unless "$schema" names an earlier draft.');
    return [];
  }
  switch (isTuple ? "list" : SUBSCHEMAS.get(keyword)) {
    case "one":
      return [[value, at]];
    case "list":
      if (Array.isArray(value) && value.length > 0) {
        return value.map((item: JsonValue, index) => [item, at.concat(index)]);
      }
      walk.fault(at, `Write an array of one or more schemas, not ${describeValue(value)}.`);
      return [];
    case "map":
      if (!isJsonObject(value)) {
        walk.fault(at, `Write an object of schemas by name, not ${describeValue(value)}.`);
        return [];
      }
      return Object.entries(value).flatMap(([name, item]): [JsonValue, FieldPath][] => {
        if (keyword === "patternProperties") checkPattern(name, [...at, name], walk);
        return keyword === "dependencies" && isNameList(item) ? [] : [[item, [...at, name]]];
      });
    case undefined:
      return [];
  }
}

function checkType(value: JsonValue, at: FieldPath, walk: Walk): void {
  const names: readonly JsonValue[] = Array.isArray(value) && value.length > 0 && isNameList(value) ? value : [value];
  for (const name of names) {
    if (typeof name === "string" && TYPES.includes(name)) continue;
    const fix = (typeof name === "string" && didYouMean(name, TYPES)) || ` Use ${TYPES.join(", ")}.`;
    walk.fault(at, `${describeValue(name)} is not a JSON Schema type.${fix}`);
  }
}

function checkPattern(pattern: string, at: FieldPath, walk: Walk): void {
  try {
    compilePattern(pattern);
  } catch (error) {
    walk.fault(at, `${(error as Error).message}. Write a JavaScript regular expression.`);
  }
}
