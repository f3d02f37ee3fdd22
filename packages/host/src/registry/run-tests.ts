import { mkdirSync, mkdtempSync, realpathSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import type { Note } from "@crystal-tools/contract/runner";
import type { TestCase } from "@crystal-tools/manifest";
import { createFence } from "@crystal-tools/policy";
import { errorsIn, messageOf, noteText, removeTree, Trust, untrustedNote } from "@crystal-tools/store";
import type { CallResult } from "../api/call.ts";
import type { CaseResult, TestOptions } from "../api/registry.ts";
import { callTool } from "../call/call-path.ts";
import { Services } from "../call/services.ts";
import { compose } from "../catalog/compose.ts";
import { LoadedSet } from "../catalog/loaded-set.ts";
import type { PlannedSet } from "../discovery/planned-set.ts";
import { type RegistryContext, Survey } from "./survey.ts";
import { readCases, shortfall } from "./test-cases.ts";

export async function runTests(
  context: RegistryContext,
  names: readonly string[],
  { source, signal, onCase }: TestOptions,
): Promise<{ cases: CaseResult[]; notes: Note[] }> {
  const survey = new Survey(context);
  const isNamed = names.length > 0;
  const sets = isNamed ? [] : (await survey.planAll(source)).filter(({ settings }) => settings?.enabled !== false);
  for (const name of names) sets.push(await survey.planOne(name, source));

  const trust = new Trust(context.places);
  const results: CaseResult[] = [];
  const notes = [...survey.notes];
  for (const set of sets) {
    // Naming a set is consent to run it, as `--yes` is. It is not consent to what only trust can give.
    const state = set.source === "project" && (!isNamed || set.plan?.needsTrust) ? await trust.stateOf(set) : "trusted";
    if (state !== "trusted") {
      notes.push({ ...untrustedNote(set, state), level: isNamed ? "error" : "warning" });
      continue;
    }
    const cases = readCases(set, notes);
    if (cases || isNamed) notes.push(...set.notes);
    if (!cases && isNamed) {
      notes.push({
        level: "warning",
        code: "no-tests",
        message: "Add a tools.test.json to test this set.",
        set: set.name,
        file: set.directory,
      });
    }
    for (const testCase of set.plan ? (cases ?? []) : []) {
      if (signal?.aborted) break;
      const start = performance.now();
      const failure = await runCase(context, set, testCase, signal).then(
        (result) => shortfall(testCase, result),
        messageOf,
      );
      const result = { set: set.name, name: testCase.name, failure, durationMs: Math.round(performance.now() - start) };
      results.push(result);
      onCase?.(result);
    }
  }
  return { cases: results, notes };
}

/** Takes the usual call path, in a scratch workspace, with scratch data, no grants, and nothing in the real log. */
async function runCase(
  context: RegistryContext,
  planned: PlannedSet,
  testCase: TestCase,
  signal?: AbortSignal,
): Promise<CallResult> {
  const scratch = realpathSync(mkdtempSync(path.join(tmpdir(), "crystal-test-")));
  const places = {
    home: context.home,
    workspace: path.join(scratch, "workspace"),
    globalData: path.join(scratch, "data"),
  };
  const services = new Services(scratch, {});
  const set = new LoadedSet(planned);
  try {
    mkdirSync(places.workspace);
    for (const [name, text] of Object.entries(testCase.files)) {
      const file = path.join(places.workspace, name);
      mkdirSync(path.dirname(file), { recursive: true });
      writeFileSync(file, text);
    }
    const fence = createFence({ ...places, toolPaths: [planned.directory] });
    const earlier = planned.notes.length;
    await set.open({ fence });
    if (set.tools.length === 0) {
      throw new Error(errorsIn(planned.notes.slice(earlier)).map(noteText).join("\n") || "The set has no tools.");
    }

    const tools = compose({ sets: [set], config: context.config }, []);
    const catalog = tools.get(testCase.tool)?.entry.catalogs.at(-1) ?? "work";
    const setting = { services, snapshot: { places, fence, tools }, mode: "default", catalog } as const;
    return await callTool({ name: testCase.tool, arguments: testCase.arguments }, setting, { yes: true, signal });
  } finally {
    await services.close();
    await set.lifetime.retire();
    removeTree(scratch);
  }
}
