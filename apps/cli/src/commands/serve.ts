import type { Invocation } from "../command-line/command.ts";
import { UsageError } from "../errors.ts";
import { serveOnStdio } from "../serving/stdio.ts";

export async function run(invocation: Invocation): Promise<void> {
  const { options, out } = invocation;
  // Stdout is the protocol's, so notes and errors go to stderr whatever `--format` says.
  out.format = "text";
  if (options.http !== undefined) await (await import("../serving/http.ts")).serveOnHttp(invocation, options.http);
  else if (options["no-auth"]) throw new UsageError("--no-auth goes with --http. On stdio there are no tokens.");
  else await serveOnStdio(invocation);
}
