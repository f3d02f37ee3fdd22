export {
  checkPropertyName,
  checkSchema,
  compilePattern,
  type Dialect,
  dialectOf,
  didYouMean,
  type ExactInteger,
  exactInteger,
  isExactInteger,
  isJsonObject,
  isTooDeep,
  nearest,
  type SchemaFault,
} from "@crystal-tools/schema";
export { type Config, type ModelConfig, parseConfig, type SourcePolicy } from "./config.ts";
export { Fields } from "./fields.ts";
export { type DocumentOptions, readJsonDocument } from "./json/document.ts";
export { type Edited, editJson } from "./json/edit.ts";
export { MAX_DEPTH, MAX_JSON_BYTES, MAX_TOML_BYTES } from "./limits.ts";
export { isNamedLikePath, isSetName, isToolName, SET_NAME_RULE, TOOL_NAME_RULE } from "./names.ts";
export type { Report } from "./report.ts";
export { type Decoded, decodeText, type Encoding } from "./text/encoding.ts";
export { quoteIfNeeded } from "./text/quote.ts";
export { visible } from "./text/visible.ts";
export { CONFINEMENT_KEYS, describePermissions, planSandbox, readConfinement } from "./tools-json/confinement.ts";
export {
  DEFINITION_KEYS,
  type DeclaredDefinition,
  readDefinition,
  readToolName,
  requireProperties,
} from "./tools-json/definition.ts";
export { readExecSet } from "./tools-json/exec-set.ts";
export type { ArgvEntry } from "./tools-json/exec-set-argv.ts";
export { type CommandWord, type ExecTool, readCommand } from "./tools-json/exec-set-tool.ts";
export { type ModuleSet, type NetworkRule, type Overlay, readModuleSet } from "./tools-json/module-set.ts";
export { parseToolsJson, type ToolsJson } from "./tools-json/parse.ts";
export {
  describeProgramOptions,
  PROGRAM_KEYS,
  type ProgramOptions,
  readProgramOptions,
} from "./tools-json/program-options.ts";
export {
  RESULT_KEYS,
  readApproval,
  readCatalogs,
  readResultSettings,
  readTimeout,
  type SetSettings,
} from "./tools-json/settings.ts";
export { parseToolsTest, type TestCase } from "./tools-test.ts";
