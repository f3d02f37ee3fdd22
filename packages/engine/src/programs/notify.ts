import type { Socket } from "node:net";
import path from "node:path";
import type { Environment } from "@crystal-tools/contract/runner";
import { atMost, messageOf, Semaphore, statOf } from "@crystal-tools/files";
import { absolute, type Places } from "@crystal-tools/store";
import type { QuestionNotice } from "../api/call.ts";
import { withoutProjectPrograms } from "./search-path.ts";

const LIMIT_MS = 30_000;
const AT_ONCE = 100;
/** How long a closing host listens for a failure. The program carries on without it. */
const LAST_MS = 300;
const STDERR_SHOWN = 500;

export interface NotifyCommand {
  readonly program: string;
  readonly args: readonly string[];
  readonly places: Places;
  /** The program, and the arguments that name a file, such as an interpreter's script. No tool may change these. */
  readonly files: readonly string[];
}

/** A relative path starts at the home. A bare name is looked up once, so that the file that is guarded is the one run. */
export function notifyCommand(
  [name = "", ...args]: readonly string[],
  places: Places,
  env: Environment,
): NotifyCommand {
  const { home, workspace } = places;
  const isFile = (file: string): boolean => statOf(file)?.isFile() === true;
  const folders = name.includes("/") ? undefined : withoutProjectPrograms(env, workspace).PATH?.split(path.delimiter);
  const program = folders?.map((folder) => path.join(folder, name)).find(isFile) ?? absolute(name, home);
  // A script that is missing today would be run once a tool has written it.
  const scripts = args.flatMap((arg) => {
    const file = path.resolve(home, arg);
    return isFile(file) || (path.isAbsolute(arg) && !statOf(file)) ? file : [];
  });
  return { program, args, places, files: [program, ...scripts] };
}

/** Runs the operator's `notify` program. Nothing waits for it. */
export class Notifier {
  readonly #slots = new Semaphore(AT_ONCE);
  readonly #running = new Set<Promise<unknown>>();

  /** `onFailure` hears raw text. */
  send(command: NotifyCommand, notice: QuestionNotice, env: Environment, onFailure: (why: string) => void): void {
    const running = Promise.resolve(this.#slots.acquire(notice.caller))
      .then((release) => run(command, notice, env).finally(release))
      .catch((error: unknown) => onFailure(messageOf(error)));
    this.#running.add(running);
    void running.finally(() => this.#running.delete(running));
  }

  async close(): Promise<void> {
    if (this.#running.size > 0) await atMost(LAST_MS, Promise.all(this.#running));
  }
}

function run({ program, args, places }: NotifyCommand, notice: QuestionNotice, given: Environment): Promise<void> {
  const env = withoutProjectPrograms(given, places.workspace);
  return new Promise((resolve, reject) => {
    const { spawn } = process.getBuiltinModule("node:child_process");
    // In a group of its own, it outlasts a command that exits at once, and can be ended whole.
    const child = spawn(program, args, { cwd: places.home, env, detached: true, stdio: ["pipe", "ignore", "pipe"] });
    let stderr = "";
    const timer = setTimeout(() => {
      reject(new Error(`It took more than ${LIMIT_MS / 1000} seconds.`));
      try {
        if (child.pid) process.kill(-child.pid, "SIGKILL");
      } catch {
        // It has just ended.
      }
    }, LIMIT_MS).unref();
    child.on("error", (error) => {
      clearTimeout(timer);
      reject(error);
    });
    child.on("close", (code, signal) => {
      clearTimeout(timer);
      if (code === 0) resolve();
      else reject(new Error(`It ended with ${signal ?? `exit code ${code}`}. ${stderr.trim()}`.trim()));
    });
    child.unref();
    (child.stderr as Socket | null)
      ?.unref()
      .setEncoding("utf8")
      .on("data", (text: string) => (stderr = (stderr + text).slice(-STDERR_SHOWN)));
    // A program need not read its input.
    child.stdin?.on("error", () => {}).end(`${JSON.stringify(notice)}\n`);
  });
}
