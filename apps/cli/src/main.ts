import { parseCommandLine, requestedFormat } from "./command-line/parse.ts";
import { COMMANDS } from "./commands/table/index.ts";
import { reportError } from "./errors.ts";
import { EXIT, type ExitCode } from "./exit.ts";
import { Output } from "./output/output.ts";

async function run(argv: readonly string[], out: Output): Promise<ExitCode> {
  const request = parseCommandLine(argv, COMMANDS);
  if (request.kind === "run") {
    const { operands, afterDashes, options } = request;
    return (await request.command.load()).run({ operands, afterDashes, options, out, commands: COMMANDS });
  }
  const { printHelp, printVersion } = await import("./command-line/help.ts");
  if (request.kind === "help") printHelp(out, COMMANDS, request.command);
  else printVersion(out);
  return EXIT.done;
}

async function exit(out: Output, code: ExitCode): Promise<never> {
  const delivered = await out.close();
  process.exit(delivered || code !== EXIT.done ? code : EXIT.failed);
}

const argv = process.argv.slice(2);
const out = new Output(requestedFormat(argv));
const fail = (error: unknown): void => void exit(out, reportError(out, error));
process.on("uncaughtException", fail);
// Left to itself, Node would exit 0 in silence.
process.once("beforeExit", () => fail(new Error("The command was left waiting for something that cannot happen.")));
run(argv, out).then((code) => exit(out, code), fail);
