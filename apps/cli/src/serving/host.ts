import { parse } from "node:path";
import type { Host } from "@crystal-tools/host";
import type { Invocation } from "../command-line/command.ts";
import { UsageError } from "../errors.ts";
import { openHost } from "../wiring/host.ts";

/** The host as an agent meets it. */
export function openServedHost(invocation: Invocation): Promise<Host> {
  // Some clients start their servers in `/`, where every path would count as inside the workspace.
  if (invocation.options.workspace === undefined && process.cwd() === parse(process.cwd()).root) {
    throw new UsageError(`The current directory is ${process.cwd()}. Name the project with --workspace DIR.`);
  }
  // A client that gives no name must not be logged as the command line.
  return openHost(invocation, { projectSets: "trusted", deferApprovals: true, client: undefined });
}
