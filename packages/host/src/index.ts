export { RESERVED_NAMES } from "@crystal-tools/discovery";
export { forModel } from "@crystal-tools/output";
export type {
  CaseResult,
  PinOptions,
  PinResult,
  Registry,
  RegistryOptions,
  SetInfo,
  TestOptions,
} from "@crystal-tools/registry";
export { portableSchema } from "@crystal-tools/schema/providers";
export {
  type ApprovalRequest,
  type Grant,
  HostError,
  type HostErrorCode,
  type PendingCall,
  type SetTree,
  type ToolSource,
} from "@crystal-tools/store";
export type { CallStatus, Decider, LoggedCall } from "@crystal-tools/store/log";
export type {
  Answer,
  CallEnd,
  CallEvent,
  CallOptions,
  CallRequest,
  CallResult,
  CallStart,
  DecidedCall,
  Denial,
  Operator,
  PreparedCall,
  PrepareOptions,
  RefusedCall,
  Reviewer,
  Verdict,
} from "./api/call.ts";
export type { CatalogEntry, ContributedTool, DefinedTool } from "./api/catalog.ts";
export type { Host, HostOptions } from "./api/host.ts";
export type { CallerOptions, Session, SessionOptions } from "./api/session.ts";
export { formatRequest } from "./call/format-request.ts";
export { createHost } from "./create-host.ts";
export { openRegistry } from "./open-registry.ts";
