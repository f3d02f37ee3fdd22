import type { JsonObject } from "@crystal-tools/contract/runner";
import type { Agent } from "@crystal-tools/installer/internal";
import type { Invocation } from "../command-line/command.ts";
import { CLIENTS } from "../serving/clients/table.ts";
import { serveCommand, variablesOf } from "../serving/connect/launch.ts";
import { clientTimeout } from "../serving/connect/timeout.ts";
import { openHost } from "../wiring/host.ts";

/** What `connect --portable --watch --approval full` would give an agent, for the sets as they are now. */
export async function agentEntry(invocation: Invocation, agent: Agent): Promise<JsonObject> {
  const client = CLIENTS[agent];
  const { home, workspace } = invocation.options;
  // An agent with no project folder has no file to commit either.
  const portable = !client.takesOnlyValues;
  const options = { home, workspace, watch: true, approval: "full", ...(portable && { portable }) } as const;
  await using host = await openHost({ ...invocation, options }, { projectSets: "trusted" });
  const entry = client.entry({
    ...serveCommand(host, options, client),
    variables: variablesOf(host),
    timeoutSeconds: clientTimeout(host.catalog().map(({ timeoutSeconds }) => timeoutSeconds)),
    portable,
  });
  // This drops the keys that have no value.
  return JSON.parse(JSON.stringify(entry)) as JsonObject;
}
