import { requestedFormat } from "./command-line/parse.ts";
import { reportError } from "./errors.ts";
import { EXIT, type ExitCode } from "./exit.ts";
import { Output } from "./output/output.ts";
import { run } from "./run.ts";
import { notesOnPluginError } from "./wiring/plugins.ts";

const argv = process.argv.slice(2);
const out = new Output(requestedFormat(argv));

async function exit(code: ExitCode): Promise<never> {
  const delivered = await out.close();
  process.exit(delivered || code !== EXIT.done ? code : EXIT.failed);
}

function fail(error: unknown): void {
  void exit(reportError(out, error));
}

// An unhandled rejection comes here too.
process.on("uncaughtException", (error) => {
  const notes = notesOnPluginError(error);
  if (notes) out.notes(notes);
  else fail(error);
});
// Left to itself, Node would exit 0 in silence.
process.once("beforeExit", () => fail(new Error("The command was left waiting for something that cannot happen.")));
void run(argv, out).then(exit);
