export { portableSchema } from "@crystal-tools/schema/providers";
export { HostError, type HostErrorCode } from "@crystal-tools/store";
export type {
  Answer,
  ApprovalRequest,
  CallOptions,
  CallRequest,
  CallResult,
  CallStatus,
  DecidedCall,
  Decider,
  LoggedCall,
  Operator,
  PreparedCall,
  PrepareOptions,
  RefusedCall,
  Reviewer,
  Verdict,
} from "./api/call.ts";
export type { CatalogEntry, ContributedTool, ToolSource } from "./api/catalog.ts";
export type { Host, HostOptions } from "./api/host.ts";
export type {
  CaseResult,
  Grant,
  PendingCall,
  Registry,
  RegistryOptions,
  SetInfo,
  SetTree,
  TestOptions,
} from "./api/registry.ts";
export { formatRequest } from "./call/format-request.ts";
export { RESERVED_NAMES } from "./catalog/compose.ts";
export { createHost } from "./create-host.ts";
export { openRegistry } from "./registry/open-registry.ts";
