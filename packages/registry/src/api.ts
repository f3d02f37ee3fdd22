import type { Note } from "@crystal-tools/contract/runner";
import type { Config, SourcePolicy } from "@crystal-tools/manifest";
import type { ApprovalRequest, Grant, PendingCall, SetTree } from "@crystal-tools/store";
import type { LogFilter, LoggedCall } from "@crystal-tools/store/log";
import type { RulesRegistry } from "@crystal-tools/store/rules";
import type { ReviewedSet, TrustOptions } from "./inventory/changes.ts";
import type { SetInfo } from "./inventory/set-info.ts";

export interface CaseResult {
  readonly set: string;
  readonly name: string;
  /** How the result differed from what the case expects. Absent when it passed. */
  readonly failure?: string;
  readonly durationMs: number;
}

export interface TestOptions {
  readonly source?: SetTree;
  readonly signal?: AbortSignal;
  readonly onCase?: (result: CaseResult) => void;
}

export interface PinOptions {
  readonly source?: SetTree;
  /** Hears of each set before any of it runs. */
  readonly onStart?: (set: SetInfo) => void;
  readonly onLog?: (entry: { readonly set: string; readonly text: string }) => void;
}

export interface PinResult {
  readonly set: string;
  /** The file that holds its definitions now. Absent when they could not be pinned, and then the notes say why. */
  readonly file?: string;
  /** What differs from the last time, a line each. */
  readonly changes: readonly string[];
}

/**
 * The operator's view of one workspace. Only `validate`, `test` and `pin` run a set's code.
 * What the operator can get wrong, such as a name that matches nothing, is a `HostError`.
 */
export interface Registry {
  /** Absolute, with symlinks resolved. */
  readonly workspace: string;
  readonly home: string;
  /** As it was when this was opened. */
  readonly config: Config;

  /** The folder that holds a tree's sets. It may not exist yet. */
  treePath(source: SetTree): string;
  /** Every candidate set, hidden and broken ones too. */
  sets(source?: SetTree): Promise<{ sets: SetInfo[]; notes: Note[] }>;
  /** Without `source`, a project set wins over a home set. */
  set(directory: string, source?: SetTree): Promise<SetInfo>;

  setEnabled(directory: string, enabled: boolean, source?: SetTree): Promise<SetInfo>;
  setDiscovery(on: boolean): Promise<void>;
  setSourcePolicy(source: SetTree, policy: SourcePolicy): Promise<void>;

  /** The persistent grants that apply in this workspace. A project set's has `lapsed` once its files have changed. */
  grants(): Promise<{ grants: (Grant & { readonly lapsed: boolean })[]; notes: Note[] }>;
  /** Gives the grants that it removed. */
  revokeGrant(tool: string): Promise<Grant[]>;
  /** With no directories, every valid project set. */
  trust(directories: readonly string[], options?: TrustOptions): Promise<{ sets: ReviewedSet[]; notes: Note[] }>;
  /** With no directories, all of this workspace. Gives the directories that lost their trust. */
  revokeTrust(directories: readonly string[]): Promise<string[]>;
  /** The calls that wait for the operator, oldest first. */
  pendingCalls(): Promise<{ id: string; request: ApprovalRequest }[]>;
  pendingCall(id: string): Promise<PendingCall>;

  readonly rules: RulesRegistry;
  /** The newest calls, oldest first. */
  log(filter?: LogFilter): Promise<{ calls: LoggedCall[]; notes: Note[] }>;
  /** Checks set directories, `tools.json` and `tools.toml` files; with none, all that discovery finds. */
  validate(paths: readonly string[]): Promise<Note[]>;
  /** Runs each set's `tools.test.json`; with none named, the home sets and the trusted project sets. */
  test(directories: readonly string[], options?: TestOptions): Promise<{ cases: CaseResult[]; notes: Note[] }>;
  /** Starts each set's server and stores the tools that it defines. Naming a project set is consent to run it. */
  pin(directories: readonly string[], options?: PinOptions): Promise<{ sets: PinResult[]; notes: Note[] }>;
}
