import type { Awaitable, Note } from "@crystal-tools/contract/runner";
import type { Config, SourcePolicy } from "@crystal-tools/manifest";
import type { Changes } from "@crystal-tools/sets/internal/changes";
import type { ApprovalRequest, Grant, PendingCall, SetTree } from "@crystal-tools/store";
import type { SetInfo } from "./set-info.ts";

export interface ReviewedSet extends SetInfo {
  /** Since it was last trusted, if it was. */
  readonly changes?: Changes;
}

export interface TrustOptions {
  /** Trust outlasts changes to the set. */
  readonly follow?: boolean;
  /** Is asked about each set. A yes trusts the files that were read for it, and no later ones. */
  readonly confirm?: (set: ReviewedSet) => Awaitable<boolean>;
}

/**
 * What is installed and stored for one workspace. None of it runs a set's code.
 * What the operator can get wrong, such as a name that matches nothing, is a `HostError`.
 */
export interface Inventory {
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
}
