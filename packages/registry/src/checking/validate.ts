import { join } from "node:path";
import type { Note, Tool } from "@crystal-tools/contract/runner";
import { createGuards, type Guards } from "@crystal-tools/engine/internal";
import { messageOf, realLocation, statOf } from "@crystal-tools/files";
import { trackedProtectedFiles } from "@crystal-tools/policy";
import { Validator } from "@crystal-tools/schema/validation";
import {
  type DiscoveredSet,
  everythingInstalled,
  findInstalled,
  lacksTrust,
  type PlannedSet,
  targetsAt,
  trustNotes,
} from "@crystal-tools/sets/internal";
import { absolute, configFile, type Places, treesOf } from "@crystal-tools/store";
import { adviceOn, emptyPromises, schemaAt } from "./advice.ts";
import type { Engine, Inspection, RegistryContext } from "./engine.ts";
import { readCases } from "./test-cases.ts";

export async function validate(context: RegistryContext, paths: readonly string[]): Promise<Note[]> {
  const notes =
    paths.length === 0
      ? [await checkEverything(context)]
      : await Array.fromAsync(paths, (path) => checkPath(context, path));
  // Several steps find the faults of one file, and its author mends them from top to bottom.
  const byFile = Map.groupBy(notes.flat(), ({ file }) => file);
  return [...byFile.values()].flatMap((group) => group.toSorted((a, b) => (a.line ?? 0) - (b.line ?? 0)));
}

async function checkEverything({ installation, env, engine }: RegistryContext): Promise<Note[]> {
  const { sets, toolsToml, notes } = await everythingInstalled(installation);
  const guards = await createGuards(installation, { sets, toolsToml, toolPaths: [] }, { env });
  const isInCatalog = (set: DiscoveredSet): boolean => set.state !== "disabled" && !set.hidden;
  const catalog = await check(engine, sets.filter(isInCatalog), guards);
  // Each of the others alone, since they take no name from anyone. A disabled set's code is not run.
  const others = await Array.fromAsync(
    sets.filter((set) => !isInCatalog(set)),
    (set) => check(engine, [set], guards, set.state !== "disabled"),
  );
  const unopened = sets
    .filter(({ state }) => state !== "active")
    .flatMap(({ planned }) => (planned.plan?.tools ?? []).map(({ name }) => ({ name, set: planned.name })));
  return [
    ...notes,
    ...[catalog, ...others].flatMap((checked) => checked.notes),
    ...(await guards.rules.validate(catalog.subjects, [...unopened, { name: "tool_manage", set: null }])),
    ...(await trackedProtectedFiles(guards.fence).then((files) => files.map(trackedNote), unreadableGit)),
    ...unreadConfigNotes(installation.places),
  ];
}

async function checkPath(context: RegistryContext, path: string): Promise<Note[]> {
  const { installation, env } = context;
  const { sets, notes } = await targetsAt(path, installation);
  // Opening a set runs its code, which must not receive the secrets of the installed ones.
  const installed = await findInstalled(installation);
  const named = sets.flatMap((set) => (lacksTrust(set) ? [] : set.planned));
  const guards = await createGuards(installation, { ...installed, named }, { env });
  // Whether a rule fits its tool shows only beside all the tools.
  const rulesFile = guards.rules.files.find((file) => realLocation(file) === realLocation(absolute(path)));
  if (rulesFile) return (await checkEverything(context)).filter(({ file }) => file === rulesFile);
  return [...notes, ...(await check(context.engine, sets, guards)).notes];
}

/** Checks sets that would share a catalog. */
async function check(
  engine: Engine,
  found: readonly DiscoveredSet[],
  guards: Guards,
  mayOpen = true,
): Promise<Omit<Inspection, "tools">> {
  const openable = found.filter((set) => mayOpen && set.planned.plan && !lacksTrust(set));
  const inspection = await engine.inspect(
    openable.map(({ planned }) => planned),
    guards,
  );
  for (const [planned, tools] of inspection.tools) for (const tool of tools) checkTool(tool, planned);

  const notes = found.flatMap((set) => {
    const { planned } = set;
    return [
      ...(mayOpen ? trustNotes(set) : []),
      ...planned.notes,
      ...planned.advice,
      ...emptyPromises(planned).map((problem) => planned.locate(problem)),
      ...(planned.origin.format === "tools.toml" ? [] : readCases(planned).notes),
    ];
  });
  return {
    subjects: inspection.subjects,
    notes: [...notes, ...inspection.notes].map(guards.secrets.redactNote),
  };
}

function checkTool(tool: Tool, planned: PlannedSet): void {
  const { name, schema } = tool.definition;
  adviceOn(tool, planned).forEach(planned.report);
  try {
    new Validator(schema);
  } catch (error) {
    const message = `"${name}": Its schema does not compile: ${messageOf(error)}`;
    planned.report({ level: "error", code: "invalid-schema", message, at: schemaAt(tool, planned), tool: name });
  }
}

function unreadConfigNotes(places: Places): Note[] {
  const file = configFile(join(places.workspace, ".crystal"));
  if (!treesOf(places).includes("project") || !statOf(file)) return [];
  const message = `Only the home's config.json is read. A project can ask for settings under "require" in its rules.json.`;
  return [{ level: "warning", code: "unread-config", message, file }];
}

function unreadableGit(error: unknown): Note[] {
  const message = `The workspace's git files cannot be read (${messageOf(error)}), so calls that name a path or need the sandbox fail.`;
  return [{ level: "warning", code: "git-unreadable", message }];
}

function trackedNote(file: string): Note {
  const message =
    "This file is protected, but git tracks it, so a sandboxed tool can still read what is staged. Take it out of git.";
  return { level: "warning", code: "tracked-protected", message, file };
}
