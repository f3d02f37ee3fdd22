import type { Note } from "@crystal-tools/contract/runner";
import { editJson, MAX_JSON_BYTES } from "@crystal-tools/manifest";
import { errorsIn, HostError, noteText, Trust, updateFile } from "@crystal-tools/store";
import type { SetInfo, SetTree } from "../api/registry.ts";
import type { PlannedSet } from "../discovery/planned-set.ts";
import { type RegistryContext, Survey } from "./survey.ts";

export async function setEnabled(
  context: RegistryContext,
  name: string,
  enabled: boolean,
  source?: SetTree,
): Promise<SetInfo> {
  const survey = new Survey(context);
  const set = requireSound(await survey.planOne(name, source), "was not changed");
  await updateFile(set.file, { maxBytes: MAX_JSON_BYTES }, (content) => {
    const edited = editJson(content ?? "", ["enabled"], enabled);
    if ("error" in edited) throw new Error(edited.error);
    return content?.equals(edited.content) ? undefined : edited.content;
  });
  return survey.describe(await survey.planOne(name, source));
}

export async function trustSets(
  context: RegistryContext,
  names: readonly string[],
  follow: boolean,
): Promise<{ sets: SetInfo[]; notes: Note[] }> {
  const survey = new Survey(context);
  const found = names.length === 0 ? await survey.planAll("project") : [];
  for (const name of new Set(names)) found.push(requireSound(await survey.planOne(name, "project"), "was not trusted"));

  const sound = found.filter(({ plan }) => plan);
  if (sound.length > 0) await new Trust(context.places).add(sound, follow);
  return {
    sets: sound.map((set) => survey.describe(set)),
    notes: [...survey.notes, ...found.flatMap(({ notes }) => notes)],
  };
}

export async function revokeTrust(context: RegistryContext, names: readonly string[]): Promise<string[]> {
  const revoked = await new Trust(context.places).revoke(names);
  // A name that had no trust and is no set either is a slip, and the set that was meant is still trusted.
  for (const name of names) if (!revoked.includes(name)) await new Survey(context).planOne(name, "project");
  return revoked;
}

function requireSound(set: PlannedSet, consequence: string): PlannedSet {
  if (set.plan) return set;
  const notes = errorsIn(set.notes);
  const lines = [`The set "${set.name}" ${consequence}, because its manifest is broken.`, ...notes.map(noteText)];
  throw new HostError("not-changed", lines.join("\n"), { notes });
}
