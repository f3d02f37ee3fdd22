import type { Note } from "@crystal-tools/contract/runner";
import { isLoopback } from "@crystal-tools/files";
import type { Invocation } from "../../command-line/command.ts";
import type { Options } from "../../command-line/options.ts";
import { readUrl } from "../address.ts";
import { TOKEN_VARIABLE } from "../clients/client.ts";
import type { ClientName } from "../clients/names.ts";
import { CLIENTS } from "../clients/table.ts";
import { SERVE_OPTIONS } from "./launch.ts";
import { clientTimeout } from "./timeout.ts";

/** The shared server's tools are not known here, so the client is given room for a slow one. */
const TOOL_SECONDS = 60 * 60;

/** Prints the configuration with which a client reaches a shared server. Nothing is sent to that server. */
export function connectRemote({ options, out }: Invocation, name: ClientName, written: string): void {
  const client = CLIENTS[name];
  const url = readUrl(written, TOKEN_VARIABLE);
  const remote = { url: url.href, timeoutSeconds: clientTimeout([TOOL_SECONDS]) };
  const configuration = client.format(client.remoteEntry(remote.url, remote.timeoutSeconds), options.portable === true);

  out.notes(warningsFor(url, name, options));
  out.hint(client.directions.join("\n"));
  out.result({ client: name, configuration, ...remote, variables: [TOKEN_VARIABLE] }, () => configuration);
  out.hint(`Start ${name} with ${TOKEN_VARIABLE} set. The server's operator makes one: crystal-tools tokens add NAME`);
}

function warningsFor(url: URL, name: ClientName, options: Options): Note[] {
  const ignored = SERVE_OPTIONS.filter((option) => options[option] !== undefined).map((option) => `--${option}`);
  const variable = CLIENTS[name].expands?.exec(url.href)?.[0];
  const messages = [
    ignored.length > 0 && `${ignored.join(", ")} cannot be passed on to a shared server. Its operator sets that.`,
    url.pathname === "/" && `serve --http answers at /mcp. Did you mean ${url.origin}/mcp?`,
    url.protocol === "http:" && !isLoopback(url.hostname) && "Over http, the token crosses the network unencrypted.",
    variable !== undefined && `${name} will read ${variable} in the address as a variable of its own.`,
  ];
  return messages.flatMap((message) => (message ? { level: "warning", code: "shared-server", message } : []));
}
