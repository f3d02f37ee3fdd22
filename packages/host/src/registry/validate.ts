import type { Note } from "@crystal-tools/contract/runner";
import { type DiscoveredSet, lacksTrust, survey, trustNotes } from "@crystal-tools/discovery";
import {
  adviceOn,
  emptyPromises,
  everythingInstalled,
  readCases,
  schemaAt,
  targetsAt,
} from "@crystal-tools/discovery/checking";
import { realLocation, trackedProtectedFiles } from "@crystal-tools/policy";
import { absolute, messageOf } from "@crystal-tools/store";
import { validatorFor } from "../call/arguments.ts";
import { compose } from "../catalog/compose.ts";
import { LoadedSet } from "../catalog/loaded-set.ts";
import type { LoadedTool } from "../catalog/loaded-tool.ts";
import { openAll } from "../catalog/open-sets.ts";
import { type Surroundings, surroundingsOf } from "../catalog/surroundings.ts";
import type { RegistryContext } from "./context.ts";

export async function validate(context: RegistryContext, paths: readonly string[]): Promise<Note[]> {
  const notes =
    paths.length === 0
      ? [await checkEverything(context)]
      : await Array.fromAsync(paths, (path) => checkPath(context, path));
  // Several steps find the faults of one file, and its author mends them from top to bottom.
  const byFile = Map.groupBy(notes.flat(), ({ file }) => file);
  return [...byFile.values()].flatMap((group) => group.toSorted((a, b) => (a.line ?? 0) - (b.line ?? 0)));
}

async function checkEverything({ installation, env }: RegistryContext): Promise<Note[]> {
  const { sets, notes } = await everythingInstalled(installation);
  const surroundings = await surroundingsOf(installation, { sets, toolPaths: [] }, { env });
  const isInCatalog = (set: DiscoveredSet): boolean => set.state !== "disabled" && !set.hidden;
  const catalog = await check(sets.filter(isInCatalog), surroundings);
  // Each of the others alone, since they take no name from anyone. A disabled set's code is not run.
  const others = await Array.fromAsync(
    sets.filter((set) => !isInCatalog(set)),
    (set) => check([set], surroundings, set.state !== "disabled"),
  );
  const unopened = sets
    .filter(({ state }) => state !== "active")
    .flatMap(({ planned }) => (planned.plan?.tools ?? []).map(({ name }) => ({ name, set: planned.name })));
  const subjects = catalog.tools.map(({ subject }) => subject);
  return [
    ...notes,
    ...[catalog, ...others].flatMap((checked) => checked.notes),
    ...(await surroundings.rules.validate(subjects, [...unopened, { name: "tool_manage", set: null }])),
    ...(await trackedProtectedFiles(surroundings.fence)).map(trackedNote),
  ];
}

async function checkPath(context: RegistryContext, path: string): Promise<Note[]> {
  const { installation, env } = context;
  const { sets, notes } = await targetsAt(path, installation);
  // Opening a set runs its code, which must not receive the secrets of the installed ones.
  const installed = await survey(installation);
  const named = sets.flatMap((set) => (lacksTrust(set) ? [] : set.planned));
  const surroundings = await surroundingsOf(installation, { ...installed, named }, { env });
  // Whether a rule fits its tool shows only beside all the tools.
  const rulesFile = surroundings.rules.files.find((file) => realLocation(file) === realLocation(absolute(path)));
  if (rulesFile) return (await checkEverything(context)).filter(({ file }) => file === rulesFile);
  return [...notes, ...(await check(sets, surroundings)).notes];
}

/** Checks sets that would share a catalog. */
async function check(
  found: readonly DiscoveredSet[],
  surroundings: Surroundings,
  mayOpen = true,
): Promise<{ tools: LoadedTool[]; notes: Note[] }> {
  const openable = found.filter((set) => mayOpen && set.planned.plan && !lacksTrust(set));
  const sets = openable.map(({ planned }) => new LoadedSet(planned, surroundings));
  await openAll(sets, { validating: true });
  const composed = compose({ sets, config: surroundings.installation.config });
  for (const set of sets) await checkToolsOf(set);
  await Promise.all(sets.map((set) => set.lifetime.retire()));

  const notes = found.flatMap((set) => {
    const { planned } = set;
    return [
      ...(mayOpen ? trustNotes(set) : []),
      ...planned.notes,
      ...planned.advice,
      ...emptyPromises(planned).map((problem) => planned.locate(problem)),
      ...(planned.source === "dynamic" ? [] : readCases(planned).notes),
    ];
  });
  return {
    tools: [...composed.tools.values()],
    notes: [...notes, ...composed.notes].map(surroundings.secrets.redactNote),
  };
}

async function checkToolsOf({ planned, tools }: LoadedSet): Promise<void> {
  for (const tool of tools) {
    const { name, schema } = tool.definition;
    adviceOn(tool, planned).forEach(planned.report);
    await validatorFor(schema).catch((error: unknown) => {
      const message = `"${name}": Its schema does not compile: ${messageOf(error)}`;
      planned.report({ level: "error", code: "invalid-schema", message, at: schemaAt(tool, planned), tool: name });
    });
  }
}

function trackedNote(file: string): Note {
  const message =
    "This file is protected, but git tracks it, so a sandboxed tool can still read it. Take it out of git.";
  return { level: "warning", code: "tracked-protected", message, file };
}
