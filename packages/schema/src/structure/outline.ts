import type { JsonObject, JsonValue } from "@crystal-tools/contract/runner";
import { indexed, propertyOf, reachable, tupleOf } from "./parts.ts";
import type { References } from "./references.ts";
import { entriesOf, listOf } from "./subschemas.ts";

/** All that a schema may say of one place in a value, in any branch. It validates nothing, so it errs towards more. */
export class Outline {
  /** Every subschema that may describe this place. With none, nothing below it is described either. */
  readonly parts: readonly JsonObject[];
  readonly #references: References;

  static of(root: JsonObject): Outline {
    const { schema, references } = indexed(root);
    return new Outline([schema], references);
  }

  private constructor(schemas: readonly JsonValue[], references: References) {
    this.#references = references;
    this.parts = reachable(schemas, (part) => [
      ...references.targetsOf(part),
      ...[part.allOf, part.anyOf, part.oneOf, part.if, part.then, part.else].flatMap(listOf),
      ...[part.dependentSchemas, part.dependencies].flatMap(entriesOf).map(([, dependent]) => dependent),
    ]);
  }

  /** The properties that are declared or required here. */
  propertyNames(): string[] {
    const names = this.parts.flatMap(({ properties, required }) => [
      ...entriesOf(properties).map(([name]) => name),
      ...listOf(required).filter((name) => typeof name === "string"),
    ]);
    return [...new Set(names)];
  }

  /** The outline of a property, or of the item at an index. */
  member(key: string | number): Outline {
    const schemas = this.parts.flatMap((part) => {
      if (typeof key === "number") {
        const { first, rest } = tupleOf(part);
        return [first[key] ?? rest ?? part.unevaluatedItems, part.contains];
      }
      // A pattern could backtrack, so each is taken to match.
      const byPattern = entriesOf(part.patternProperties).map(([, schema]) => schema);
      return [propertyOf(part, key) ?? part.additionalProperties ?? part.unevaluatedProperties, ...byPattern];
    });
    return new Outline(schemas.flatMap(listOf), this.#references);
  }
}
