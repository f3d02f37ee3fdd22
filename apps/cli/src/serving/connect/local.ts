import type { Note } from "@crystal-tools/contract/runner";
import type { Invocation } from "../../command-line/command.ts";
import { registryFor } from "../../wiring/registry.ts";
import type { ClientName } from "../clients/names.ts";
import { CLIENTS } from "../clients/table.ts";
import { openServedHost } from "../host.ts";
import { networkVariables, serveCommand, variablesOf } from "./launch.ts";
import { clientTimeout } from "./timeout.ts";
import { describeUnasked } from "./unasked.ts";

/** Prints the configuration with which a client starts a server of its own. */
export async function connectLocal(invocation: Invocation, name: ClientName): Promise<void> {
  const { options, out } = invocation;
  const client = CLIENTS[name];
  const portable = options.portable === true;
  await using host = await openServedHost(invocation);

  const untrusted = host.notes.filter((note) => note.code === "untrusted").flatMap((note) => note.set ?? []);
  const { sets } = await (await registryFor(options)).sets("project");
  // The timeout already covers a set that awaits trust. Its variables are forwarded only once it has that.
  const timed = [...host.catalog(), ...sets.filter((set) => untrusted.includes(set.directory))];
  const launch = {
    ...serveCommand(host, options, client),
    variables: [...new Set([...variablesOf(host), ...(portable ? [] : networkVariables(client))])],
    timeoutSeconds: clientTimeout(
      timed.map((item) => item.timeoutSeconds),
      host.config.crystalTools.approvals?.waitSeconds,
    ),
  };
  const configuration = client.format(client.entry({ ...launch, portable }), portable);

  out.notes([...host.notes, ...(portable ? [] : expansionWarnings(name, [launch.command, ...launch.args]))]);
  out.hint(client.directions.join("\n"));
  out.result({ client: name, configuration, ...launch, untrusted }, () => configuration);
  if (portable) {
    out.hint("Everyone who uses it needs crystal-tools on their PATH, and has their own home, trust and grants.");
    if (!client.workspaceVariable) out.hint(`The workspace is the folder in which ${name} is started.`);
  }
  if (launch.variables.length > 0) {
    const how = client.takesOnlyValues
      ? `${name} passes on none of your variables. Give the entry an "env" object with the values of these`
      : `Start ${name} with these variables set`;
    out.hint(`${how}: ${launch.variables.join(", ")}`);
    if (client.variablesCaveat) out.hint(client.variablesCaveat);
  }
  if (untrusted.length > 0) {
    out.hint(`These project sets still need trust. Read them, then run: crystal-tools trust ${untrusted.join(" ")}`);
  }
  if (options.approval === "full") for (const line of await describeUnasked(host)) out.say(line);
  if (client.prompts && !options.approval) {
    out.hint(`If ${name} asks before each call, add --approval full so that you are not asked twice.`);
  }
}

function expansionWarnings(name: ClientName, words: readonly string[]): Note[] {
  return words.flatMap((word) => {
    const variable = CLIENTS[name].expands?.exec(word)?.[0];
    if (variable === undefined) return [];
    const message = `${name} will read ${variable} in ${word} as a variable of its own. Rename that folder.`;
    return { level: "warning", code: "client-expands-path", message };
  });
}
