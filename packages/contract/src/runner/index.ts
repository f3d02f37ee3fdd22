export type { ApprovalMode, Authority, Awaitable, Classification, JsonObject, JsonValue, Risk } from "../vocabulary.ts";
export {
  allowsHost,
  type Confinement,
  type Environment,
  environmentOf,
  type NetworkRule,
  type PathRight,
  type Permissions,
  type Sandbox,
} from "./confinement.ts";
export type { CallContext, ClassifyContext, FileAccess, ReportHost } from "./context.ts";
export type { FieldPath, Note, Problem } from "./note.ts";
export type { Declaration, OpenContext, OpenSet, Pinned, Plan, PlannedTool, Runner, SetSource } from "./runner.ts";
export { type DeclaredSecret, maySendSecret } from "./secrets.ts";
export type { SignIn, SignIns, SignInUser } from "./sign-in.ts";
export type { RequestHead, StandIns } from "./stand-ins.ts";
export type {
  AuthorApproval,
  Catalog,
  Finding,
  Gap,
  OutputImage,
  RateLimit,
  Tool,
  ToolDefinition,
  ToolOutput,
  ToolSettings,
} from "./tool.ts";
