import { Tokens } from "@crystal-tools/store/tokens";
import { type Inbox, type InboxOptions, inboxRoutes } from "./routes.ts";

/** The inbox of a home's approvers. */
export function createInbox(options: InboxOptions): Inbox {
  const approvers = new Tokens(options.home, "approvers");
  return inboxRoutes({ ...options, personOf: (token) => approvers.find(token) });
}
