import type { Environment, Note } from "@crystal-tools/contract/runner";
import type { ApprovalSettings } from "@crystal-tools/manifest/internal";
import type { WrittenRules } from "@crystal-tools/manifest/rules";
import type { InstallationOptions } from "@crystal-tools/sets/internal";
import type { ApprovalRequest } from "@crystal-tools/store";
import type { CallEvent, QuestionEvent, Reviewer } from "./call.ts";
import type { CatalogEntry, ContributedTool, DefinedTool } from "./catalog.ts";
import type { CallerOptions } from "./session.ts";

export interface RegistryOptions extends InstallationOptions {
  /** The environment of every tool. `process.env` by default. */
  readonly env?: Environment;
}

export interface HostOptions extends RegistryOptions, CallerOptions {
  readonly tools?: readonly (ContributedTool | DefinedTool)[];
  /** Shaped as a `rules.json` is, and in force beside the files. A `when` may be a function, and its throw denies. */
  readonly rules?: WrittenRules;
  readonly reviewer?: Reviewer;
  /** Whether the model takes images. True by default. */
  readonly images?: boolean;
  readonly disabledTools?: readonly string[];
  /** `trusted` leaves out every project set that the operator has not trusted, as a server should. */
  readonly projectSets?: "all" | "trusted";
  /** For a host that makes one call: until a reload, opens only the sets that it must to find this tool. */
  readonly openFor?: string;
  /** A call that nobody answers is denied with an id, which the operator can approve from a terminal. */
  readonly deferApprovals?: boolean;
  /** Each in place of the same key of `crystalTools.approvals`. Giving it turns `deferApprovals` on by default. */
  readonly approvals?: ApprovalSettings;
  /** Says how a call that nobody answered could be allowed in your front end. The model reads it. */
  readonly adviseUnanswered?: (request: ApprovalRequest, entry: CatalogEntry) => string;
  /** 64 by default. Further calls wait, and their timeout starts when they do. */
  readonly maxConcurrentCalls?: number;
  /** Hears the start and the end of every call of every session. */
  readonly onCall?: (event: CallEvent) => void;
  /** Hears each question of this host open, and then get its answer, expire or be withdrawn. */
  readonly onQuestion?: (event: QuestionEvent) => void;
  /** Hears of trouble that arises after loading, such as a log that cannot be written or an operator that throws. */
  readonly onNote?: (note: Note) => void;
  /** Hears what a set's code logs. The text is raw. */
  readonly onLog?: (entry: { readonly set: string; readonly text: string }) => void;
}
