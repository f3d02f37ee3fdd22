import type { Reply } from "../protocol.ts";

// What the host and a set's process say to each other, besides the requests of `protocol.ts`.

export interface ChildSetup {
  readonly root: string;
  readonly entry: string;
  readonly code: string;
  readonly map: string;
  /** Whether the host's proxy variables apply. A sandbox has a proxy of its own. */
  readonly followsProxies: boolean;
}

/** What the set's code read while it loaded. */
export interface ReportedInputs {
  readonly files: readonly string[];
  /** Those that were listed. */
  readonly folders: readonly string[];
  readonly variables: readonly string[];
  /** Whether it listed the environment. */
  readonly variableNames: boolean;
  /** Whether it used the working directory. */
  readonly workspace: boolean;
}

export type ChildMessage =
  | readonly [type: "reply", id: number, reply: Reply]
  | readonly [type: "progress", id: number, message: string]
  | readonly [type: "inputs", inputs: ReportedInputs | undefined]
  | readonly [type: "crash", message: string];
