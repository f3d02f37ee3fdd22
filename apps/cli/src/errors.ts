import type { Note } from "@crystal-tools/contract/runner";
import { messageOf } from "@crystal-tools/files";
import { HostError, type HostErrorCode } from "@crystal-tools/host";
import { EXIT, type ExitCode } from "./exit.ts";
import type { Output } from "./output/output.ts";
import { withoutCredentials } from "./output/safe-text.ts";

/** The command line is wrong. `hint` is a second line, such as the right usage. */
export class UsageError extends Error {
  override readonly name = "UsageError";
  readonly hint: string | undefined;

  constructor(message: string, hint?: string) {
    super(message);
    this.hint = hint;
  }
}

const EXIT_FOR_ERROR: Readonly<Record<HostErrorCode | "usage" | "unexpected", ExitCode>> = {
  usage: EXIT.usage,
  "not-found": EXIT.usage,
  "unreadable-config": EXIT.usage,
  "not-changed": EXIT.failed,
  misuse: EXIT.failed,
  unexpected: EXIT.failed,
};

/** Prints whatever stopped a command, never as a stack trace, and gives the exit status for it. */
export function reportError(out: Output, error: unknown): ExitCode {
  const code = error instanceof HostError ? error.code : error instanceof UsageError ? "usage" : "unexpected";
  // A message may repeat any word of the command line.
  const message = withoutCredentials(messageOf(error));
  const causes: readonly Note[] = error instanceof HostError ? error.notes : [];
  // The message quotes its causes, which read better as notes of their own.
  const lines = message
    .split("\n")
    .filter((line) => !causes.some((cause) => line.endsWith(withoutCredentials(cause.message))));

  out.notes(lines.length === 0 ? causes : [...causes, { level: "error", code, message: lines.join("\n") }]);
  out.result({ error: message });
  if (error instanceof UsageError && error.hint) out.hint(error.hint);
  return EXIT_FOR_ERROR[code];
}
