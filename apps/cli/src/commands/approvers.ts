import { tokenCommand } from "../approving/token-command.ts";

export const run = tokenCommand({
  command: "approvers",
  holder: "an approver",
  usage: "approvers list|add NAME|revoke NAME",
  use: "signs in with it at the server's /inbox",
  listed: ({ name }) => ({ name }),
  columns: [],
});
