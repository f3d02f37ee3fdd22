export type { Inbox, InboxOptions } from "./routes.ts";
export { createInbox } from "./shared.ts";
