import type { Note } from "@crystal-tools/contract/runner";

export type HostErrorCode =
  /** A workspace, set, tool, path or pending call that is not there. */
  | "not-found"
  /** `config.json` cannot be read, and defaults could loosen what the operator set. */
  | "unreadable-config"
  /** A file was left as it was, because it is broken or could not be written. */
  | "not-changed"
  /** A programmer's mistake. */
  | "misuse";

/** The message is whole and meant for the operator. `notes` locate the cause, where it lies in a file. */
export class HostError extends Error {
  override readonly name = "HostError";
  readonly code: HostErrorCode;
  readonly notes: readonly Note[];

  constructor(code: HostErrorCode, message: string, options: { notes?: readonly Note[]; cause?: unknown } = {}) {
    super(message, options.cause === undefined ? undefined : { cause: options.cause });
    this.code = code;
    this.notes = options.notes ?? [];
  }
}
