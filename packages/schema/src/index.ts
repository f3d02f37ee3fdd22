export { checkPropertyName, checkSchema, checkValueSchema, type SchemaFault } from "./check/check.ts";
export { type ReadArguments, readArguments } from "./json/arguments.ts";
export { didYouMean, nearest } from "./json/nearest.ts";
export { parseExact } from "./json/numbers.ts";
export {
  describeValue,
  type ExactInteger,
  exactInteger,
  isExactInteger,
  isJsonObject,
  isTooDeep,
  MAX_DEPTH,
  nestsDeeperThan,
  setOwn,
} from "./json/values.ts";
export { compilePattern, type Dialect, dialectOf } from "./structure/dialect.ts";
export { Outline } from "./structure/outline.ts";
export { defaultOf } from "./structure/parts.ts";
export { References } from "./structure/references.ts";
export { asObject, entriesOf, listOf, mapSubschemas, without } from "./structure/subschemas.ts";
