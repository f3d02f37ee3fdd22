import { tokenCommand } from "../approving/token-command.ts";

export const run = tokenCommand({
  command: "tokens",
  holder: "a caller",
  usage: "tokens list|add NAME [--self-approve]|revoke NAME",
  use: "sets it as CRYSTAL_TOKEN",
  listed: ({ name, approver }) => ({ name, approver }),
  columns: [{ title: "Self-approve", cell: ({ approver }) => (approver ? "yes" : "no") }],
});
