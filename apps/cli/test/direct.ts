import { Readable } from "node:stream";
// It starts its service in the directory of its first import, which must outlast any one world.
import "esbuild";
import type { World } from "test-kit";
import { BIN, type CliOptions, cliIn, environmentOf } from "test-kit/cli";
import { onTestFinished, vi } from "vitest";
import { requestedFormat } from "../src/command-line/parse.ts";
import { Output } from "../src/output/output.ts";
import { run as runCommandLine } from "../src/run.ts";

const SIGNALS = ["SIGINT", "SIGTERM", "SIGHUP"] as const;

/**
 * Like `cliIn`, but `run` and `json` call the CLI's source in this process, at a tenth of the cost. They borrow its
 * directory, environment and stdin, so await each before the next. Use `cliIn` for what only a process shows: pipes,
 * signals, plugins and the bundle.
 */
export function directCli(w: World) {
  async function run(args: string[], options: CliOptions = {}) {
    using _world = enter(w, options);
    const out = new Output(requestedFormat(args));
    const printed = { stdout: "", stderr: "" };
    for (const name of ["stdout", "stderr"] as const) {
      Object.defineProperty(out[name], "isTerminal", { value: false });
      out[name].write = (text) => void (printed[name] += text);
    }
    const code = await runCommandLine(args, out);
    await out.close();
    return { code, ...printed };
  }

  async function json(args: string[], options?: CliOptions) {
    const finished = await run(["--format", "json", ...args], options);
    return { ...finished, document: JSON.parse(finished.stdout) };
  }

  return { run, json, start: cliIn(w).start };
}

/** Makes this process look as a CLI started in the world would. */
function enter(w: World, { env, cwd = w.workspace, input = "" }: CliOptions): Disposable {
  const before = { env: { ...process.env }, cwd: process.cwd(), argv: process.argv };
  const listeners = SIGNALS.flatMap((signal) => process.listeners(signal));
  const stdin = vi.spyOn(process, "stdin", "get");
  stdin.mockReturnValue(Readable.from([Buffer.from(input)], { objectMode: false }) as typeof process.stdin);
  const entered = new DisposableStack();
  entered.defer(() => {
    become(before);
    stdin.mockRestore();
    for (const signal of SIGNALS) {
      for (const added of process.listeners(signal)) if (!listeners.includes(added)) process.off(signal, added);
    }
  });
  // A test that fails may leave its command waiting, and the next file shares this process.
  onTestFinished(() => entered.dispose());
  become({ env: environmentOf(w, env), cwd, argv: [process.execPath, BIN] });
  return entered;
}

function become({ env, cwd, argv }: { env: NodeJS.ProcessEnv; cwd: string; argv: string[] }) {
  for (const name of Object.keys(process.env)) delete process.env[name];
  Object.assign(process.env, env);
  process.chdir(cwd);
  process.argv = argv;
}
