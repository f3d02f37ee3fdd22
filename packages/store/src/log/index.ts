export { CallLog } from "./call-log.ts";
export type { CallStatus, Decider, LoggedCall } from "./logged-call.ts";
export { readLog } from "./read-log.ts";
