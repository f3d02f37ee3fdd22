import type { Invocation } from "../command-line/command.ts";
import { reportError, UsageError } from "../errors.ts";
import { EXIT, type ExitCode } from "../exit.ts";
import { Output } from "../output/output.ts";
import { serveOnStdio } from "../serving/stdio.ts";

export async function run(given: Invocation): Promise<ExitCode> {
  // Stdout is the protocol's, so notes and errors go to stderr whatever `--format` says.
  const invocation = { ...given, out: new Output("text") };
  const { options } = given;
  try {
    if (options.http !== undefined) await (await import("../serving/http.ts")).serveOnHttp(invocation, options.http);
    else if (options["no-auth"]) throw new UsageError("--no-auth goes with --http. On stdio there are no tokens.");
    else await serveOnStdio(invocation);
    return EXIT.done;
  } catch (error) {
    return reportError(invocation.out, error);
  }
}
