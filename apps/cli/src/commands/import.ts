import type { Invocation } from "../command-line/command.ts";
import type { ExitCode } from "../exit.ts";

export async function run(invocation: Invocation): Promise<ExitCode> {
  const [kind, file = ""] = invocation.operands;
  if (kind === "mcp") return (await import("../importing/import-servers.ts")).importServers(file, invocation);
  throw new Error("import openapi is not wired yet.");
}
