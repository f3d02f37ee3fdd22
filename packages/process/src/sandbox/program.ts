import type { Environment } from "@crystal-tools/contract/runner";
import type { Command } from "../supervision/spawn.ts";
import type { SupervisedProcess } from "../supervision/supervise.ts";
import type { SandboxOutdated } from "./outdated.ts";

/** A program that has been found. Its `env` is only what it adds to `baseEnv`. */
export interface Launch extends Command {
  readonly baseEnv: Environment;
  /** The set's directory. */
  readonly directory?: string | undefined;
  /** Temporary files that were written for it to read. */
  readonly ownFiles?: readonly string[];
}

export interface Running extends SupervisedProcess {
  /** Once it has exited: throws if the sandbox failed before the program ran, in which case `stderr` says why. */
  assertStarted?(stderr: string): void;
  /** Resolves once its sandbox has been built, or has failed. It gives an error if another start may succeed. */
  readonly built?: Promise<SandboxOutdated | undefined>;
}
