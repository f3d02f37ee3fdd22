import type { Awaitable, Note } from "@crystal-tools/contract/runner";
import { editJson, MAX_JSON_BYTES } from "@crystal-tools/manifest";
import { discover, discoverOne, type Installation, type PlannedSet, withState } from "@crystal-tools/sets/internal";
import type { Changes } from "@crystal-tools/sets/internal/changes";
import { type SetTree, updateFile } from "@crystal-tools/store";
import { errorFromNotes, recorderFor } from "@crystal-tools/store/internal";
import { describeSet, describeWithTrust, type SetInfo } from "./set-info.ts";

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

export async function setEnabled(
  installation: Installation,
  name: string,
  enabled: boolean,
  source?: SetTree,
): Promise<SetInfo> {
  const { file } = requireSound((await discoverOne(installation, name, source)).planned, "was not changed");
  let isChanged = false;
  await updateFile(file, { maxBytes: MAX_JSON_BYTES }, (content) => {
    const edited = editJson(content ?? "", ["enabled"], enabled);
    if ("error" in edited) throw new Error(edited.error);
    isChanged = !content?.equals(edited.content);
    return isChanged ? edited.content : undefined;
  });
  if (isChanged) recorderFor(installation.home)({ event: enabled ? "set.enable" : "set.disable", subject: name });
  return describeSet(await discoverOne(installation, name, source));
}

export async function trustSets(
  installation: Installation,
  names: readonly string[],
  { follow = false, confirm }: TrustOptions = {},
): Promise<{ sets: ReviewedSet[]; notes: Note[] }> {
  const { sets, notes } = names.length === 0 ? await discover(installation) : { sets: [], notes: [] };
  const found = sets.map(({ planned }) => planned).filter(({ origin }) => origin.takesTrust);
  for (const name of new Set(names)) {
    found.push(requireSound((await discoverOne(installation, name, "project")).planned, "was not trusted"));
  }

  const sound = found.filter(({ plan }) => plan);
  const reviews = await Array.fromAsync(sound, (set) => installation.trust.review(set, follow));
  const describe = async ({ set, changes }: (typeof reviews)[number]): Promise<ReviewedSet> => ({
    ...(await describeWithTrust(await withState(set, installation), installation)),
    changes,
  });
  const accepted: typeof reviews = [];
  for (const review of reviews) if (!confirm || (await confirm(await describe(review)))) accepted.push(review);
  if (accepted.length > 0) await installation.trust.accept(accepted);
  return {
    sets: await Array.fromAsync(reviews, describe),
    notes: [...notes, ...found.flatMap((set) => set.notes)],
  };
}

export async function revokeTrust(installation: Installation, names: readonly string[]): Promise<string[]> {
  const revoked = await installation.trust.revoke(names);
  // A name that had no trust and is no set either is a slip, and the set that was meant is still trusted.
  for (const name of names) if (!revoked.includes(name)) await discoverOne(installation, name, "project");
  return revoked;
}

/** Throws for a set whose manifest is broken. `consequence` completes "The set ...". */
export function requireSound(set: PlannedSet, consequence: string): PlannedSet {
  if (set.plan) return set;
  throw errorFromNotes(
    "not-changed",
    set.notes,
    `The set "${set.name}" ${consequence}, because its manifest is broken.`,
  );
}
