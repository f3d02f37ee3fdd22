export { AuditLog, type LogSettings, type StartedCall } from "./audit-log.ts";
export { callDetails } from "./details.ts";
export { followLog } from "./follow-log.ts";
export { type CallStatus, type Decider, type LoggedCall, newLogId, type Via } from "./logged-call.ts";
export { type LogFilter, readLog } from "./read-log.ts";
