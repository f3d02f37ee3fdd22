import { HostError, type Places } from "@crystal-tools/store";
import type { TrustRecord } from "@crystal-tools/store/internal";
import type { PlannedSet } from "../planned-set.ts";
import { type Changes, compareContents } from "./compare.ts";
import { contentsOf, type SetContents } from "./contents.ts";
import { readCopy } from "./copies.ts";
import { rightsOf } from "./rights.ts";

const NOTHING: SetContents = { rights: [], tools: [], files: [] };

/** A set as the operator is shown it. Trust is given to this, whatever happens to its files meanwhile. */
export interface Review {
  readonly set: PlannedSet;
  readonly digest: string | null;
  readonly contents: SetContents;
  /** Since it was last trusted, if it was. */
  readonly changes?: Changes;
}

/** With `follow` no digest is needed, so a set whose files cannot all be read can be trusted too. */
export async function review(set: PlannedSet, places: Places, follow: boolean, earlier?: TrustRecord): Promise<Review> {
  const digest = follow ? null : await set.digest.current();
  const contents = await contentsOf(set, places).catch((error: unknown) => {
    if (follow) return undefined;
    throw error;
  });
  if (!follow && (await set.digest.current()) !== digest) {
    throw new HostError("not-changed", `The set "${set.name}" changed while it was being read. Try again.`);
  }
  const now = contents ?? { ...NOTHING, rights: rightsOf(set) };
  const before = earlier && (readCopy(places.home, earlier) ?? (digest && digest === earlier.digest ? now : undefined));
  const changes = before
    ? compareContents(before, now)
    : earlier && { ...compareContents(NOTHING, now), hasNoCopy: true };
  return { set, digest, contents: now, changes };
}

/** Whether a set had a tool when it was trusted. A module's tools are named only in its code, which must not run. */
export function hadTool(home: string, trusted: TrustRecord, name: string, isInCode: boolean): boolean {
  const copy = readCopy(home, trusted);
  if (!copy) return isInCode;
  const quoted = ['"', "'", "`"].map((quote) => quote + name + quote);
  const isQuoted = ({ text }: SetContents["files"][number]): boolean => quoted.some((one) => text?.includes(one));
  return copy.tools.some((tool) => tool.name === name) || (isInCode && copy.files.some(isQuoted));
}
