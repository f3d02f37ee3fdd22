export {
  type DataResult,
  defineTool,
  type InvokeContext,
  type ModuleTool,
  type MultimodalResult,
  type Proposal,
  type TextResult,
  type ToolContext,
  type ToolImage,
  type ToolResult,
} from "./define-tool.ts";
export type { ArgumentsOf, InputOf, ObjectSchema, StandardSchema, ToolSchema } from "./schema.ts";
export type { ApprovalMode, Authority, Awaitable, JsonObject, JsonValue, Risk } from "./vocabulary.ts";
