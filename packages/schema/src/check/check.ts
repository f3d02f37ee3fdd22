import type { FieldPath, JsonObject } from "@crystal-tools/contract/runner";
import { didYouMean } from "../json/nearest.ts";
import { describeValue, isJsonObject, isTooDeep, MAX_DEPTH } from "../json/values.ts";
import { dialectOf, upgradeDraft04 } from "../structure/dialect.ts";
import { References } from "../structure/references.ts";
import { visit } from "./visit.ts";

const MAX_FAULTS = 100;

export interface SchemaFault {
  /** From the schema's root. */
  readonly at: FieldPath;
  readonly message: string;
}

/**
 * Says what keeps a value from being a JSON Schema of an object. This is not left to ajv, whose import and
 * meta-schemas would cost every start-up more than all the rest of discovery.
 */
export function checkSchema(schema: unknown): SchemaFault[] {
  if (isJsonObject(schema) && schema.type !== undefined && String([schema.type].flat() as string[]) !== "object") {
    return [
      { at: ["type"], message: `A tool's arguments are an object. Write "object", not ${describeValue(schema.type)}.` },
    ];
  }
  return check(schema, false);
}

/** Like `checkSchema`, for a condition on a value of any type. An unknown keyword would let anything fit, so it is a fault. */
export function checkValueSchema(schema: unknown): SchemaFault[] {
  return check(schema, true);
}

function check(written: unknown, isStrict: boolean): SchemaFault[] {
  if (!isJsonObject(written)) {
    return [{ at: [], message: `Write a JSON Schema object, not ${describeValue(written)}.` }];
  }
  if (isTooDeep(written)) return [{ at: [], message: `It nests deeper than the limit of ${MAX_DEPTH}.` }];
  const dialect = dialectOf(written);
  if (!dialect) {
    const message = "Use draft-04, draft-06, draft-07, 2019-09 or 2020-12, or leave the field out.";
    return [{ at: ["$schema"], message }];
  }

  const schema = upgradeDraft04(written);
  const faults: SchemaFault[] = [];
  const fault = (at: FieldPath, message: string): void => {
    if (faults.length <= MAX_FAULTS) faults.push({ at, message });
  };
  visit(schema, [], 0, { dialect, isStrict, references: new References(schema), seen: new Set(), fault });
  return faults;
}

/** Says why `name` cannot stand for a property of the schema, if it cannot. @internal */
export function checkPropertyName(schema: JsonObject, name: string): string | undefined {
  const properties = isJsonObject(schema.properties) ? schema.properties : {};
  if (Object.hasOwn(properties, name)) return undefined;
  const fix = didYouMean(name, Object.keys(properties)) || " Declare it there, or remove it here.";
  return `${describeValue(name)} is not in schema.properties.${fix}`;
}
