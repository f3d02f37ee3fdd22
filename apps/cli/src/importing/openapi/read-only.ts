import type { JsonObject, JsonValue } from "@crystal-tools/contract/runner";
import { entriesOf, isJsonObject, listOf } from "@crystal-tools/schema";
import type { Document } from "./document.ts";
import { partsOf } from "./shape.ts";

/** A `readOnly` property is the server's to set, even where it is `required`. */
export function isReadOnly(document: Document, property: JsonValue): boolean {
  return partsOf(document, property).find(({ readOnly }) => readOnly !== undefined)?.readOnly === true;
}

/** One part of a combination may require what another marks `readOnly`, so this tells each part of them all. */
export class ReadOnlyNames {
  readonly #document: Document;
  readonly #byPart = new Map<JsonObject, Set<string>>();
  /** The pairs that have been learnt, since schemas recur. */
  readonly #met = new Map<JsonObject, Set<JsonObject>>();

  constructor(document: Document) {
    this.#document = document;
  }

  /** Takes a schema as the document has it, since a part is known by its identity. `other` describes the same value. */
  learn(schema: JsonObject, other: JsonObject = schema): void {
    const met = this.#met.get(schema) ?? new Set();
    if (met.has(other)) return;
    this.#met.set(schema, met.add(other));

    const parts = [...new Set([schema, other].flatMap((it) => partsOf(this.#document, it)))];
    const properties = parts.flatMap((part) => entriesOf(part.properties));
    const members = [...Map.groupBy(properties, ([name]) => name).values()].map((all) => all.map(([, it]) => it));
    for (const versions of [...members, parts.map(({ items }) => items)].map((all) => all.filter(isJsonObject))) {
      for (const [index, one] of versions.entries()) {
        for (const next of versions.slice(index + 1)) this.learn(one, next);
      }
    }

    const names = properties.flatMap(([name, property]) => (isReadOnly(this.#document, property) ? name : []));
    if (names.length === 0) return;
    const branches = parts.flatMap(({ oneOf, anyOf }) => [...listOf(oneOf), ...listOf(anyOf)]);
    for (const part of [schema, other, ...parts, ...branches.flatMap((branch) => partsOf(this.#document, branch))]) {
      this.#byPart.set(part, new Set([...this.of(part), ...names]));
    }
  }

  of(part: JsonObject): ReadonlySet<string> {
    return this.#byPart.get(part) ?? new Set();
  }
}
