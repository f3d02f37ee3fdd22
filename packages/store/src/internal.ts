export { type Change, type LoggedEvent, recordEvent } from "./log/events.ts";
export { systemUser } from "./system-user.ts";
