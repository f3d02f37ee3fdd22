import path from "node:path";
import type { Note } from "@crystal-tools/contract/runner";
import { MAX_TOML_BYTES } from "@crystal-tools/manifest";
import { createFence, realLocation } from "@crystal-tools/policy";
import { schemaLosses } from "@crystal-tools/schema/providers";
import { Validator } from "@crystal-tools/schema/validation";
import {
  absolute,
  HostError,
  messageOf,
  readBounded,
  statOf,
  Trust,
  treePath,
  treesOf,
  untrustedNote,
} from "@crystal-tools/store";
import { compose } from "../catalog/compose.ts";
import { LoadedSet } from "../catalog/loaded-set.ts";
import { openAll } from "../catalog/open-all.ts";
import { planCandidate } from "../discovery/plan-candidate.ts";
import type { PlannedSet } from "../discovery/planned-set.ts";
import { runnersOf } from "../discovery/runners.ts";
import { dynamicFiles, missingDynamicFile, planToml } from "../dynamic/load.ts";
import { misnamedManifest, misnamedManifests } from "./misnamed.ts";
import { type RegistryContext, Survey } from "./survey.ts";
import { readCases } from "./test-cases.ts";

export async function validate(context: RegistryContext, paths: readonly string[]): Promise<Note[]> {
  const notes: Note[] = [];
  if (paths.length > 0) {
    for (const target of paths) await check(context, await planPath(context, absolute(target), notes), notes);
    return inReadingOrder(notes);
  }

  const survey = new Survey(context);
  const { file } = dynamicFiles(context.home, context.config);
  notes.push(...missingDynamicFile(context.home, context.config));
  const dynamic = runnersOf(context.runners, "tools.toml").length > 0 ? await planTomlFile(context, file, notes) : [];
  const all = [...(await survey.planAll("home")), ...dynamic, ...(await survey.planAll("project"))];
  const isInCatalog = (set: PlannedSet): boolean => set.settings?.enabled !== false && !survey.isHidden(set);
  await check(context, all.filter(isInCatalog), notes);
  // Each of the others alone, since they take no name from anyone. A disabled set's code is not run.
  for (const set of all.filter((other) => !isInCatalog(other))) {
    await check(context, [set], notes, set.settings?.enabled);
  }
  return inReadingOrder([...survey.notes, ...misnamedManifests(context.places), ...notes]);
}

/** Several steps find the faults of one file, and its author mends them from top to bottom. */
function inReadingOrder(notes: readonly Note[]): Note[] {
  const byFile = Map.groupBy(notes, ({ file }) => file);
  return [...byFile.values()].flatMap((group) => group.toSorted((a, b) => (a.line ?? 0) - (b.line ?? 0)));
}

/** Checks sets that would share a catalog. */
async function check(
  context: RegistryContext,
  planned: readonly PlannedSet[],
  notes: Note[],
  mayOpen = true,
): Promise<void> {
  const trust = new Trust(context.places);
  const sets: LoadedSet[] = [];
  for (const set of mayOpen ? planned : []) {
    const state = set.source === "project" && set.plan?.needsTrust ? await trust.stateOf(set) : "trusted";
    if (state === "trusted") sets.push(new LoadedSet(set));
    else notes.push(untrustedNote(set, state));
  }

  await openAll(sets, { fence: createFence(context.places) });
  const omissions: Note[] = [];
  compose({ sets, config: context.config }, omissions);
  for (const set of sets) checkSchemas(set);
  await Promise.all(sets.map((set) => set.lifetime.retire()));

  for (const set of planned) {
    for (const note of [...set.notes, ...set.advice]) notes.push(note);
    if (set.source !== "dynamic") readCases(set, notes);
  }
  for (const note of omissions) notes.push(note);
}

function checkSchemas({ planned, tools }: LoadedSet): void {
  // Only a manifest that gave the schema has a line for it. Code and `tools.toml` parameters give the others.
  const written = new Set(planned.source === "dynamic" ? [] : planned.plan?.tools.map(({ schema }) => schema));
  for (const { definition, at: toolAt = [] } of tools) {
    const at = written.has(definition.schema) ? [...toolAt, "schema"] : toolAt;
    const report = (level: "error" | "advice", code: string, message: string): void =>
      planned.report({ level, code, message: `"${definition.name}": ${message}`, at, tool: definition.name });
    for (const loss of schemaLosses(definition.schema)) report("advice", "provider-loss", loss);
    try {
      new Validator(definition.schema);
    } catch (error) {
      report("error", "invalid-schema", `Its schema does not compile: ${messageOf(error)}`);
    }
  }
}

async function planPath(context: RegistryContext, target: string, notes: Note[]): Promise<PlannedSet[]> {
  const stats = statOf(target);
  if (!stats) throw new HostError("not-found", `There is no file or folder ${target}.`);
  if (!stats.isDirectory() && /\.toml$/i.test(target)) return planTomlFile(context, target, notes);

  const folder = stats.isDirectory() ? target : path.dirname(target);
  const isManifest = !stats.isDirectory() && path.basename(target) !== "tools.test.json";
  const name = path.basename(folder);
  // An installed set is checked as what it is. Any other folder is a stranger's, like a project set.
  const tree = treesOf(context.places).find(
    (source) => realLocation(path.join(treePath(context.places, source), name)) === realLocation(folder),
  );
  const directory = tree ? path.join(treePath(context.places, tree), name) : folder;
  const misnamed = misnamedManifest(directory);
  if (misnamed) notes.push(misnamed);
  const file = path.join(directory, isManifest ? path.basename(target) : "tools.json");
  return [await planCandidate({ name, source: tree ?? "project", directory, file }, context)];
}

async function planTomlFile(context: RegistryContext, file: string, notes: Note[]): Promise<PlannedSet[]> {
  const read = readBounded(file, MAX_TOML_BYTES);
  if (read.kind === "refused") notes.push({ level: "error", code: "unreadable", message: read.reason, file });
  if (read.kind !== "content") return [];
  const planned = await planToml(read.content, file, context);
  for (const note of planned.notes) notes.push(note);
  return planned.sets ?? [];
}
