import type { Invocation } from "../command-line/command.ts";
import type { ExitCode } from "../exit.ts";

export async function run(invocation: Invocation): Promise<ExitCode> {
  const [kind, file = ""] = invocation.operands;
  if (kind === "mcp") return (await import("../importing/import-servers.ts")).importServers(file, invocation);
  return (await import("../importing/import-api.ts")).importApi(file, invocation);
}
