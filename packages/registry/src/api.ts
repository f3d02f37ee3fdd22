import type { Note } from "@crystal-tools/contract/runner";
import type { SetTree } from "@crystal-tools/store";
import type { LogFilter, LoggedCall } from "@crystal-tools/store/log";
import type { RulesRegistry } from "@crystal-tools/store/rules";
import type { Inventory } from "./inventory/inventory.ts";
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

/** The operator's view of one workspace. Only `validate`, `test` and `pin` run a set's code. */
export interface Registry extends Inventory {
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
