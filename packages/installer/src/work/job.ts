import type { Environment, Note, SignInUser } from "@crystal-tools/contract/runner";
import { codeOf, messageOf } from "@crystal-tools/files";
import type { Installation } from "@crystal-tools/sets/internal";
import { HostError } from "@crystal-tools/store";

/** One run of `add`, `install`, `update`, `permit` or `init`. */
export interface Job {
  readonly installation: Installation;
  /** The user's, through which npm, uv and git find their settings. */
  readonly env: Environment;
  readonly signal: AbortSignal;
  readonly onProgress?: (step: string) => void;
  /** Given where somebody is there to sign in to a server. */
  readonly withSignInUser?: <T>(work: (user: SignInUser) => Promise<T>) => Promise<T>;
}

/** The part of a job that is about one set among several. Its progress names the set. */
export function partFor(job: Job, set: string): Job {
  return { ...job, onProgress: (step) => job.onProgress?.(`${set}, ${step}`) };
}

/** An error for the operator, after which all is as it was. */
export function failure(...lines: readonly string[]): HostError {
  return new HostError("not-changed", lines.filter(Boolean).join("\n"));
}

/** An error in what the operator typed. */
export function mistake(message: string): HostError {
  return new HostError("not-found", message);
}

/** Takes an error, or what a program printed. */
export function isDiskFull(error: unknown): boolean {
  return /No space left on device|Disk quota exceeded/i.test(messageOf(error));
}

/** For a failure that costs one set among several. An interrupt, a full disk or a fault of ours is thrown on. */
export function noteOfFailure({ signal }: Job, error: unknown, set: string): Note {
  signal.throwIfAborted();
  if (isDiskFull(error) || (!(error instanceof HostError) && !codeOf(error))) throw error;
  return { level: "error", code: "not-changed", message: messageOf(error), set };
}
