import { existsSync } from "node:fs";
import { isExecutable, isFile } from "./find-program.ts";

/** Says why a program did not start. The system's own code is often about some other file. */
export function startFailure(program: string, cwd: string, cause: unknown): Error {
  return new Error(`Cannot start ${program}: ${explain(program, cwd, cause as NodeJS.ErrnoException)}.`, { cause });
}

function explain(program: string, cwd: string, error: NodeJS.ErrnoException): string {
  if (error.code === "E2BIG") return "its arguments and environment are too long for this system";
  if (error.code === "EMFILE") return "the host has too many files open. Try again, with fewer calls at once";
  if (!existsSync(cwd)) return `its working directory, ${cwd}, does not exist`;
  const fault = whyNotProgram(program);
  if (fault) return fault;
  if (error.code === "ENOENT") {
    return "its interpreter was not found. Check its #! line, and that its lines end in LF rather than CRLF";
  }
  return error.message;
}

/** Says why the system would not run the file at this path. */
export function whyNotProgram(path: string): string | undefined {
  if (!existsSync(path)) return "there is no such file";
  if (!isFile(path)) return "it is not a file";
  return isExecutable(path) ? undefined : "it is not executable. Run chmod +x on it, or name its interpreter first";
}
