import type { CallContext, FileAccess, JsonObject, OpenContext } from "@crystal-tools/contract/runner";
import type { Bundle } from "../bundle/bundle.ts";
import type { LoadInputs } from "../inputs/load-inputs.ts";
import type { Thrown } from "../protocol.ts";
import type { LocatedSet } from "../set.ts";

/** The host's handle on where a set's code runs: an isolate, or a process. */
export interface Guest {
  send(message: string): void;
  /** Why it has died, if it has and has not said so. */
  fault(): string | undefined;
  /** Whether it started with rights or a workspace that have changed since. Only a process can be. */
  isOutdated?(): Promise<boolean>;
  /** Some work has ended, and its rights with it. */
  onRightsEnded?(): void;
  /** What the author can do about an error that the confinement caused. */
  adviceOn?(thrown: Thrown): string | undefined;
  /** The closing words of a call that has just ended, such as what the sandbox refused. */
  footer?(failed: boolean, output: string): string | undefined;
  /** Why nothing that it has answered may be used, if its sandbox was ended for that. */
  voided?(): string | undefined;
  /** Stops whatever is running. Never rejects. */
  stop(): Promise<void>;
}

/** Work under way in a guest, and what it was allowed. */
export interface Activity {
  readonly kind: "loading" | "ping" | "classifier" | "ordinary" | "restricted";
  readonly readOnly?: boolean;
  readonly access?: FileAccess;
  readonly args?: JsonObject;
  readonly progress?: (message: string) => void;
  readonly watchHosts?: CallContext["watchHosts"];
}

export interface Listener {
  /** By id. */
  readonly running: ReadonlyMap<number, Activity>;
  replied(id: unknown, reply: unknown): void;
  progressed(id: unknown, message: unknown): void;
  /** `reason` completes "The set's context ended: ...". */
  died(reason: string): void;
}

export interface GuestSetup {
  readonly set: LocatedSet;
  readonly host: OpenContext;
  /** The host's log, bounded. */
  readonly log: (text: string) => void;
  readonly bundle: Bundle;
  readonly inputs: LoadInputs;
  readonly listener: Listener;
}

/** The reason for a death at the heap limit, the same under either isolation. */
export function outOfMemory({ manifest }: LocatedSet): string {
  return `it ran out of memory. "memoryMb" allows it ${manifest.memoryMb} MB.`;
}
