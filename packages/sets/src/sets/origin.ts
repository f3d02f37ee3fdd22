import path from "node:path";
import type { SetSource } from "@crystal-tools/contract/runner";
import { readBounded, statIfPresent } from "@crystal-tools/files";
import { MAX_JSON_BYTES, readJsonDocument } from "@crystal-tools/manifest";
import { UnconfinedSets } from "@crystal-tools/store/internal/unconfined";

/** The file that `add` leaves in a set. */
export const ORIGIN_FILE = "tools.origin.json";

/** Where a set came from, and all that follows from that. */
export interface Origin {
  /** The file that declares it. A tool of `tools.toml` has no folder and no set name. */
  readonly format: "tools.json" | "tools.toml";
  /** It may have come with a clone, so it has the operator's trust only once they give it. */
  readonly takesTrust: boolean;
  /** Its grants are for its files as they were, and lapse when those change. */
  readonly pinsGrants: boolean;
  /** The key of `externalToolApproval` that says whether its author's `always` is followed. With none, it never is. */
  readonly approvalPolicy: "home" | "project" | undefined;
  /** A stranger wrote it, and `update` can fetch it again. */
  readonly isAdded?: boolean;
  /** Its programs are sandboxed, whatever its manifest says. */
  readonly requiresSandbox?: boolean;
  /** Its sandbox has the proxy even with no host, so that a refusal names the host. */
  readonly alwaysProxied?: boolean;
}

const WRITTEN_HERE: Readonly<Record<SetSource["source"], Origin>> = {
  home: { format: "tools.json", takesTrust: false, pinsGrants: false, approvalPolicy: "home" },
  dynamic: { format: "tools.toml", takesTrust: false, pinsGrants: false, approvalPolicy: "home" },
  project: { format: "tools.json", takesTrust: true, pinsGrants: true, approvalPolicy: "project" },
};

const ADDED = { isAdded: true, pinsGrants: true, approvalPolicy: undefined, alwaysProxied: true } as const;

/** By the disk as it is now. Only the home can say that an added set may run unconfined. */
export function originOf({ source, directory }: Pick<SetSource, "source" | "directory">, home: string): Origin {
  if (source === "dynamic" || !mayHaveOriginFile(directory)) return WRITTEN_HERE[source];
  const consent = new UnconfinedSets(home).originOf(directory);
  return { ...WRITTEN_HERE[source], ...ADDED, requiresSandbox: !consent || consent !== statedOrigin(directory) };
}

export function isSameOrigin(one: Origin, other: Origin): boolean {
  return one.isAdded === other.isAdded && one.requiresSandbox === other.requiresSandbox;
}

/** Where an added set says that it came from. */
export function statedOrigin(directory: string): string | undefined {
  const file = path.join(directory, ORIGIN_FILE);
  const read = readBounded(file, MAX_JSON_BYTES);
  const origin = read.kind === "content" && readJsonDocument(read.content, { file, report() {} })?.fields.origin;
  return typeof origin === "string" ? origin : undefined;
}

function mayHaveOriginFile(directory: string): boolean {
  try {
    return statIfPresent(directory + path.sep + ORIGIN_FILE, { follow: false }) !== undefined;
  } catch {
    return true;
  }
}
