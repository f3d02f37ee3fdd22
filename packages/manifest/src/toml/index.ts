export { isHeaderName } from "../names.ts";
export { addTomlTool, removeTomlTool, setTomlToolEnabled } from "./edit/edit.ts";
export { parseToolsToml, type TomlEntry } from "./file/parse.ts";
export { encodeForJson, type JsonPlace, jsonPlaces } from "./template/json.ts";
export {
  type EnvNode,
  type HttpLeaf,
  type HttpTemplate,
  type ParsedTemplate,
  type PlaceholderNode,
  parseTemplate,
  type SectionNode,
  type Template,
  type TemplateOptions,
  type TextNode,
} from "./template/parse.ts";
export { resolveSections, templateNodes } from "./template/sections.ts";
export { argumentOf, keepsSection, valueAsText } from "./template/values.ts";
export { type HeaderTemplate, isHeaderValue, readHeaders } from "./tool/headers.ts";
export { HTTP_METHODS, readHttpTool } from "./tool/http.ts";
export { readShellTool } from "./tool/shell.ts";
export type { Coercion, DynamicTool, HttpTool, Parameter, ParameterType, ShellTool } from "./tool/types.ts";
