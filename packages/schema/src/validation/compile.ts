import type { JsonObject } from "@crystal-tools/contract/runner";
import { Ajv, type Options, type ValidateFunction } from "ajv";
import { Ajv2019 } from "ajv/dist/2019.js";
import { Ajv2020 } from "ajv/dist/2020.js";
import { compilePattern, dialectOf } from "../check/dialect.ts";
import { isJsonObject } from "../json/values.ts";

const COMPILERS = { "draft-07": Ajv, "2019-09": Ajv2019, "2020-12": Ajv2020 };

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
  },
};

/** Each schema gets a compiler of its own, so `$id`s cannot collide and a reload leaves nothing cached. */
export function compile(schema: JsonObject, allErrors: boolean): ValidateFunction {
  const ajv = new COMPILERS[dialectOf(schema) ?? "2020-12"]({ ...OPTIONS, allErrors });
  ajv.removeKeyword("id");
  return ajv.compile(JSON.parse(JSON.stringify(schema, forAjv)) as object);
}

/** Keeps ajv to the standard where it has ideas of its own. */
function forAjv(this: unknown, key: string, value: unknown): unknown {
  if (isJsonObject(value)) return withProtoAsPattern(value);
  // `$async` would make it answer with a promise, which is truthy.
  if (key === "$async") return undefined;
  // OpenAPI's `nullable` can make it throw, unless it is true beside a `type`.
  if (key === "nullable") return value === true && isJsonObject(this) && this.type !== undefined ? true : undefined;
  return value;
}

/** ajv skips a property of this name, but not a pattern that matches it. */
function withProtoAsPattern(schema: JsonObject): JsonObject {
  const { properties, patternProperties } = schema;
  if (!isJsonObject(properties) || !Object.hasOwn(properties, "__proto__")) return schema;
  const patterns = isJsonObject(patternProperties) ? patternProperties : {};
  return { ...schema, patternProperties: { ...patterns, "^__proto__$": properties.__proto__ ?? true } };
}
