export { type Change, type LoggedEvent, recordEvent } from "./log/events.ts";
export { LogReader } from "./log/read-log.ts";
export { systemUser } from "./system-user.ts";
