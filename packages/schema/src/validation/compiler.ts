import type { JsonObject, JsonValue } from "@crystal-tools/contract/runner";
import { Ajv, type AnySchema, type Options, type ValidateFunction } from "ajv";
import { Ajv2019 } from "ajv/dist/2019.js";
import { Ajv2020 } from "ajv/dist/2020.js";
import { isJsonObject } from "../json/values.ts";
import { compilePattern, dialectOf } from "../structure/dialect.ts";
import { propertyOf } from "../structure/parts.ts";
import { IDENTIFIERS, REFERENCE_KEYWORDS, type References } from "../structure/references.ts";
import { asObject, listOf, mapSubschemas } from "../structure/subschemas.ts";

const COMPILERS = { "draft-07": Ajv, "2019-09": Ajv2019, "2020-12": Ajv2020 };

/** ajv's own `$async` would make it answer with a promise, which is truthy. It throws on `id`. */
const WITHHELD = new Set([...IDENTIFIERS, "$async", "id", "$defs", "definitions"]);

const OPTIONS: Options = {
  strict: false,
  strictNumbers: true,
  validateFormats: false,
  // The schema was checked when its set loaded.
  meta: false,
  validateSchema: false,
  logger: false,
  // Else a property named `constructor` would always be present.
  ownProperties: true,
  // Else 0.3 is no multiple of 0.1.
  multipleOfPrecision: 9,
  code: {
    regExp: Object.assign((pattern: string) => compilePattern(pattern), { code: "compilePattern" }),
    // It only shortens the generated code, and is slow on a wide schema.
    optimize: false,
    // Lets a slow check move to another thread.
    source: true,
  },
};

/**
 * Compiles a schema, or any part of it. ajv is given each part under a key of ours, with references already resolved
 * to such keys, so it cannot read one differently from the check, repair and the providers' forms.
 */
export class Compiler {
  readonly ajv: Ajv;
  readonly #references: References;
  readonly #keys = new Map<JsonValue, string>();
  readonly #compiled = new Map<JsonValue, ValidateFunction>();
  readonly #waiting: JsonValue[] = [];

  constructor(root: JsonObject, references: References, allErrors: boolean) {
    this.ajv = new COMPILERS[dialectOf(root) ?? "2020-12"]({ ...OPTIONS, allErrors });
    this.#references = references;
  }

  /** Throws if the part does not compile. */
  compile(part: JsonValue): ValidateFunction {
    const known = this.#compiled.get(part);
    if (known) return known;
    const key = this.#keyOf(part);
    for (let next = this.#waiting.pop(); next !== undefined; next = this.#waiting.pop()) {
      const copy = isJsonObject(next) ? this.#forAjv(next) : next;
      // The round trip turns exact integers into numbers.
      this.ajv.addSchema(JSON.parse(JSON.stringify(copy)) as AnySchema, this.#keyOf(next));
    }
    const check = this.ajv.getSchema(key) as ValidateFunction;
    this.#compiled.set(part, check);
    return check;
  }

  #keyOf(part: JsonValue): string {
    const key = this.#keys.get(part) ?? `part${this.#keys.size}`;
    if (!this.#keys.has(part)) this.#waiting.push(part);
    this.#keys.set(part, key);
    return key;
  }

  #forAjv(original: JsonObject): JsonObject {
    const known = Object.entries(original).filter(
      ([key]) => !WITHHELD.has(key) && Object.hasOwn(this.ajv.RULES.all, key),
    );
    const schema: Record<string, JsonValue> = {
      ...mapSubschemas(Object.fromEntries(known), (part) => this.#forAjv(part)),
    };

    for (const keyword of REFERENCE_KEYWORDS.filter((name) => name in schema)) {
      const target = this.#references.resolve(original, keyword);
      if (!target) throw new Error(`${JSON.stringify(schema[keyword])} leads to nothing in this schema.`);
      const $ref = this.#keyOf(target.schema);
      if (keyword === "$ref") schema.$ref = $ref;
      else schema.allOf = [...listOf(schema.allOf), { $ref }];
      if (keyword !== "$ref") delete schema[keyword];
    }
    // OpenAPI's `nullable` makes ajv throw, unless it is true beside a `type`.
    if (schema.nullable !== true || schema.type === undefined) delete schema.nullable;
    // ajv skips a property of this name, but not a pattern that matches it.
    const proto = propertyOf(schema, "__proto__");
    if (proto !== undefined) schema.patternProperties = { ...asObject(schema.patternProperties), "^__proto__$": proto };
    return schema;
  }
}
