import type { Note } from "@crystal-tools/contract/runner";
import { createGuards, SecretValues } from "@crystal-tools/engine/internal";
import { messageOf } from "@crystal-tools/files";
import type { TestCase } from "@crystal-tools/manifest";
import {
  type DiscoveredSet,
  discoverOne,
  findInstalled,
  type InstalledSets,
  lacksTrust,
  trustNotes,
} from "@crystal-tools/sets/internal";
import type { CaseResult, TestOptions } from "../api.ts";
import type { RegistryContext } from "./engine.ts";
import { withScratchWorkspace } from "./scratch.ts";
import { faultOfCase, readCases, shortfall } from "./test-cases.ts";

export async function runTests(
  context: RegistryContext,
  names: readonly string[],
  { source, signal, onCase }: TestOptions,
): Promise<{ cases: CaseResult[]; notes: Note[] }> {
  const { installation } = context;
  const isNamed = names.length > 0;
  // Naming a set is consent to run it, as `--yes` is. It is not consent to what only trust can give.
  const everything = await findInstalled(installation, { projectSets: isNamed ? "all" : "trusted" });
  const sets = isNamed
    ? await Array.fromAsync(names, (name) => discoverOne(installation, name, source))
    : everything.sets.filter(
        ({ planned }) =>
          planned.origin.format === "tools.json" &&
          planned.source === (source ?? planned.source) &&
          planned.settings?.enabled !== false,
      );

  // For all the cases, so that a vault is asked once.
  const values = new SecretValues(context.env ?? process.env, installation.home);
  const results: CaseResult[] = [];
  const notes: Note[] = [...(isNamed ? [] : everything.notes)];
  for (const set of sets) {
    const read = casesOf(set, isNamed);
    notes.push(...read.notes);
    for (const testCase of read.cases) {
      if (signal?.aborted) break;
      const start = performance.now();
      const failure =
        faultOfCase(testCase) ??
        (await runCase({ ...context, values }, everything, set, testCase, signal).catch(messageOf));
      const durationMs = Math.round(performance.now() - start);
      const result = { set: set.planned.name, name: testCase.name, failure, durationMs };
      results.push(result);
      onCase?.(result);
    }
  }
  return { cases: results, notes };
}

function casesOf(set: DiscoveredSet, isNamed: boolean): { cases: readonly TestCase[]; notes: Note[] } {
  const { planned } = set;
  if (lacksTrust(set)) {
    return { cases: [], notes: trustNotes(set).map((note) => (isNamed ? { ...note, level: "error" } : note)) };
  }
  const { cases, notes } = readCases(planned);
  if (cases) return { cases: planned.plan ? cases : [], notes: [...notes, ...planned.notes] };
  const message = "Add a tools.test.json to test this set.";
  const missing: Note = { level: "warning", code: "no-tests", message, set: planned.name, file: planned.directory };
  return { cases: [], notes: isNamed ? [...planned.notes, missing] : [] };
}

/**
 * Takes the usual call path under the real rules, with a scratch workspace, scratch data, no grants, and nothing in the
 * real log. Says how the result fell short, if it did.
 */
function runCase(
  { installation, engine, values }: RegistryContext & { readonly values: SecretValues },
  everything: InstalledSets,
  { planned }: DiscoveredSet,
  testCase: TestCase,
  signal?: AbortSignal,
): Promise<string | undefined> {
  return withScratchWorkspace(testCase.files, async ({ folder, workspace, globalData }) => {
    const places = { home: installation.home, workspace, globalData };
    const guards = await createGuards(installation, { ...everything, named: [planned] }, { values }, places);
    const result = await engine.runCase(planned, guards, testCase, { folder, signal });
    return result
      ? shortfall(testCase, result)
      : "Expected denied, but the call would have run. The tool was not started.";
  });
}
