export type {
  Answer,
  CallEnd,
  CallEvent,
  CallerOptions,
  CallOptions,
  CallRequest,
  CallResult,
  CallStart,
  CatalogEntry,
  ContributedTool,
  DecidedCall,
  DefinedTool,
  Denial,
  HostOptions,
  Operator,
  PreparedCall,
  PrepareOptions,
  QuestionEvent,
  RefusedCall,
  RegistryOptions,
  Reviewer,
  Session,
  SessionOptions,
  Verdict,
} from "@crystal-tools/engine/internal";
export { formatRequest } from "@crystal-tools/engine/internal";
export { forModel } from "@crystal-tools/output";
export type {
  CaseResult,
  PinOptions,
  PinResult,
  Registry,
  SetInfo,
  TestOptions,
} from "@crystal-tools/registry";
export { portableSchema } from "@crystal-tools/schema/providers";
export { RESERVED_NAMES } from "@crystal-tools/sets/internal";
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
export type { Host } from "./api.ts";
export { createHost } from "./create-host.ts";
export { openRegistry } from "./open-registry.ts";
