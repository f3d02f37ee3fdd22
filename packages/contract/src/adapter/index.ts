export { isDefinedTool } from "../define-tool.ts";
export { type Answer, MOST_DATA_BYTES } from "./answer.ts";
export { describeError } from "./describe-error.ts";
export { classifyWith, invokeTool } from "./hooks.ts";
export { type Schemas, schemasOf } from "./json-schema.ts";
export { toRunnerTool } from "./runner-tool.ts";
export { type Traits, traitsOf } from "./traits.ts";
