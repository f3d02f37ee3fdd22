export { checkPropertyName, checkSchema, type SchemaFault } from "./check/check.ts";
export { compilePattern, type Dialect, dialectOf } from "./check/dialect.ts";
export { parseExact, type ReadArguments, readArguments } from "./json/arguments.ts";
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
