import type { Environment, Sandbox } from "@crystal-tools/contract/runner";
import type { Command } from "../supervision/spawn.ts";
import type { SupervisedProcess } from "../supervision/supervise.ts";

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
}

/** A started sandbox, as a back end gives it. */
export interface Confined extends SupervisedProcess {
  /** Once it has exited: whether the program itself ever ran. */
  started(): boolean;
}

/** What a back end is given besides the command, whose `env` is by now the program's whole environment. */
export interface Confining {
  readonly sandbox: Sandbox;
  /** Hears of each host that the proxy refuses. */
  readonly onRefused: (host: string) => void;
  /** Takes what must be undone once the sandbox has ended, or has failed to start. */
  readonly cleanup: DisposableStack;
}

export type Backend = (launch: Launch, confining: Confining) => Promise<Confined>;
