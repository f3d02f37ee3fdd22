import { once } from "node:events";
import type { Readable } from "node:stream";
import { setTimeout as pause } from "node:timers/promises";
import type { Environment } from "@crystal-tools/contract/runner";
import { messageOf } from "@crystal-tools/files";
import { startProcess } from "@crystal-tools/process";
import type { Places } from "@crystal-tools/store";
import { secretIn, whyNotSecret } from "@crystal-tools/store/internal";
import { withoutProjectPrograms } from "../programs/search-path.ts";

const PATIENCE_MS = 60_000;
/** An agent that the command started, such as gpg's, may hold its pipes open for ever. */
const LAST_OUTPUT_MS = 1000;
const MOST_BYTES = 2 ** 20;

/** For the operator alone, and not yet redacted. */
export interface CommandFailure {
  /** Completes "The command ...". */
  readonly why: string;
  readonly stdout: string;
  readonly stderr: string;
}

/** Runs a secret's command in the home, unconfined and with no shell. Gives the value that it prints. Never rejects. */
export async function askCommand(
  [program = "", ...args]: readonly string[],
  { home, workspace }: Places,
  env: Environment,
  signal: AbortSignal,
): Promise<string | CommandFailure> {
  const baseEnv = withoutProjectPrograms(env, workspace);
  const running = await startProcess({ program, args, cwd: home, baseEnv, stdio: ["ignore", "pipe", "pipe"] }).catch(
    messageOf,
  );
  if (typeof running === "string") {
    // A lone word after `--` may be the value itself, typed in the wrong place.
    const said = args.length > 0 ? running : running.replace(program, "its program");
    return { why: `did not start (${said.replace(/\.$/, "")})`, stdout: "", stderr: "" };
  }

  let stoppedFor: string | undefined;
  const stop = (why: string): void => {
    stoppedFor ??= why;
    void running.terminate();
  };
  const pipes = [running.child.stdout, running.child.stderr] as Readable[];
  const printed = pipes.map((pipe) => collect(pipe, () => stop("printed more than 1 MiB")));
  const closed = once(running.child, "close").catch(() => {});
  const timer = setTimeout(stop, PATIENCE_MS, "did not end within a minute");
  if (signal.aborted) stop("was cancelled");
  signal.addEventListener("abort", () => stop("was cancelled"));

  const exit = await running.exited;
  clearTimeout(timer);
  await Promise.race([closed, pause(LAST_OUTPUT_MS, undefined, { ref: false })]);
  for (const pipe of pipes) pipe.destroy();

  const [stdout = "", stderr = ""] = printed.map((chunks) => secretIn(Buffer.concat(chunks)));
  const ending = exit.signal ? `was ended by ${exit.signal}` : exit.code !== 0 && `exited with status ${exit.code}`;
  const fault = whyNotSecret(stdout);
  const why = stoppedFor || ending || (fault && `printed a value that ${fault}`);
  return why ? { why, stdout, stderr } : stdout;
}

function collect(pipe: Readable, onTooMuch: () => void): Buffer[] {
  const chunks: Buffer[] = [];
  let bytes = 0;
  pipe.on("data", (chunk: Buffer) => {
    bytes += chunk.length;
    if (bytes > MOST_BYTES) onTooMuch();
    else chunks.push(chunk);
  });
  return chunks;
}
