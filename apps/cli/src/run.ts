import { parseCommandLine } from "./command-line/parse.ts";
import { COMMANDS } from "./commands/table/index.ts";
import { reportError } from "./errors.ts";
import { EXIT, type ExitCode } from "./exit.ts";
import type { Output } from "./output/output.ts";

/** Carries out a command line, and reports whatever stops it. */
export async function run(argv: readonly string[], out: Output): Promise<ExitCode> {
  try {
    const request = parseCommandLine(argv, COMMANDS);
    if (request.kind === "run") {
      const { operands, afterDashes, options } = request;
      const command = await request.command.load();
      return (await command.run({ operands, afterDashes, options, out, commands: COMMANDS })) ?? EXIT.done;
    }
    const { printHelp, printVersion } = await import("./command-line/help.ts");
    if (request.kind === "help") printHelp(out, COMMANDS, request.command);
    else printVersion(out);
    return EXIT.done;
  } catch (error) {
    return reportError(out, error);
  }
}
