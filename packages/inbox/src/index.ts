export { createInbox, type Inbox, type InboxOptions } from "./shared.ts";
