import { rmSync } from "node:fs";
import path from "node:path";
import type { Note, OpenContext } from "@crystal-tools/contract/runner";
import { createGuards, type Guards } from "@crystal-tools/engine/internal";
import { statIfPresent } from "@crystal-tools/files";
import {
  discoverOne,
  findInstalled,
  howToRename,
  type Installation,
  type PlannedSet,
  RESERVED_NAMES,
} from "@crystal-tools/sets/internal";
import { HostError, updateFile } from "@crystal-tools/store";
import type { PinOptions, PinResult } from "../api.ts";
import { requireSound } from "../inventory/changes.ts";
import { describeSet } from "../inventory/set-info.ts";
import type { RegistryContext } from "./engine.ts";

const MAX_BYTES = 64 * 2 ** 20;

export async function pin(
  { installation, env, engine }: RegistryContext,
  names: readonly string[],
  options: PinOptions,
): Promise<{ sets: PinResult[]; notes: Note[] }> {
  const found = await Array.fromAsync(new Set(names), (name) => discoverOne(installation, name, options.source));
  for (const { planned } of found) {
    if (requireSound(planned, "was not pinned").plan?.pin) continue;
    throw new HostError("not-found", `The set "${planned.name}" defines its own tools, so there is nothing to pin.`);
  }

  const everything = await findInstalled(installation);
  const named = found.map(({ planned }) => planned);
  const guards = await createGuards(installation, { ...everything, named }, { env });
  const allNotes = (): Note[] => named.flatMap(({ notes, advice }) => [...notes, ...advice]);
  const earlier = new Set(allNotes());
  const sets = await Array.fromAsync(found, (set) => {
    options.onStart?.(describeSet(set));
    return pinOne(set.planned, guards, engine.openContext(set.planned, guards, options));
  });
  const notes = allNotes().filter((note) => !earlier.has(note));
  const pinned = named.filter((_, index) => sets[index]?.file);
  return { sets, notes: [...notes, ...(await lostNames(installation, pinned))].map(guards.secrets.redactNote) };
}

/** Names that a catalog could not give to the tools just pinned, or that they take from another set. */
async function lostNames(installation: Installation, pinned: readonly PlannedSet[]): Promise<Note[]> {
  const { sets } = await findInstalled(installation);
  const inUse = sets.filter(({ state }) => state === "active" || state === "untrusted");
  const holders = Map.groupBy(
    inUse.flatMap(({ planned }) => (planned.plan?.tools ?? []).map(({ name }) => ({ name, planned }))),
    ({ name }) => name,
  );
  return sets
    .filter(({ planned }) => pinned.some(({ file }) => file === planned.file))
    .flatMap(({ planned }) =>
      (planned.plan?.tools ?? []).flatMap(({ name: tool }) => {
        const warn = (code: string, why: string): Note =>
          planned.locate({ level: "warning", code, message: `"${tool}" ${why}. ${howToRename(planned.plan)}`, tool });
        if (RESERVED_NAMES.has(tool)) return warn("reserved-name", "is reserved for a built-in, so it is left out");
        const other = holders.get(tool)?.find((holder) => holder.planned.name !== planned.name)?.planned;
        return other ? warn("duplicate-name", `is a tool of "${other.name}" too, so one of them is left out`) : [];
      }),
    );
}

async function pinOne(planned: PlannedSet, guards: Guards, context: OpenContext): Promise<PinResult> {
  const unmet = await guards.secrets.provideFor(planned);
  if (unmet) planned.report({ level: "error", code: "unset-secret", message: unmet, at: ["secrets"] });
  const pinned = unmet ? undefined : await planned.guard(() => planned.plan?.pin?.(context));
  if (!pinned) return { set: planned.name, changes: [] };
  const file = path.join(planned.directory, path.basename(pinned.file));
  // A cloned repository could link it to any file of the operator's.
  if (statIfPresent(file, { follow: false })?.isSymbolicLink()) rmSync(file);
  // It is meant to be committed, so it is as readable as its manifest.
  await updateFile(file, { maxBytes: MAX_BYTES, mode: 0o644 }, (old) =>
    old?.toString() === pinned.content ? undefined : pinned.content,
  );
  return { set: planned.name, file, changes: pinned.changes };
}
