export { checkPropertyName, checkSchema, checkValueSchema, type SchemaFault } from "./check/check.ts";
export { compilePattern, type Dialect, dialectOf } from "./structure/dialect.ts";
export { defaultOf } from "./structure/parts.ts";
export { type ReadArguments, readArguments } from "./json/arguments.ts";
export { parseExact } from "./json/numbers.ts";
export { didYouMean, nearest } from "./json/nearest.ts";
export {
  describeValue,
  type ExactInteger,
  exactInteger,
  isExactInteger,
  isJsonObject,
  isTooDeep,
  MAX_DEPTH,
  setOwn,
} from "./json/values.ts";
