import { environmentOf, type OpenContext, type OpenSet, type Problem } from "@crystal-tools/contract/runner";
import { isInside } from "@crystal-tools/files";
import type { Build, Bundle } from "./bundle/bundle.ts";
import { type Cached, type Outcome, readCache, writeCache } from "./cache/cache.ts";
import { boundedLog } from "./context/bounded-log.ts";
import type { Launch } from "./context/guest.ts";
import { SetContext } from "./context/set-context.ts";
import { watchedPaths } from "./inputs/file-tracker.ts";
import { LoadInputs, stillApplies, valuesOf } from "./inputs/load-inputs.ts";
import { LoadFailure } from "./load-failure.ts";
import type { Exports } from "./protocol.ts";
import type { LocatedSet } from "./set.ts";
import { toolsOf } from "./tools.ts";

/** The files that the set imports, its packages' included. Of a set that does not compile, those that were reached. */
export async function bundledFiles(set: LocatedSet): Promise<readonly string[]> {
  return (readCache(set) ?? (await compile(set))).build.sources;
}

export async function openSet(set: LocatedSet, host: OpenContext): Promise<OpenSet | undefined> {
  const { build, loaded } = readCache(set) ?? (await compile(set));
  if ("problems" in build) return refuse(set, build.problems);
  const cached = loaded && stillApplies(loaded.inputs, set, host) ? loaded : undefined;
  // Validating tries again, which shows the set's logs and is a way out if the cause was one that we could not see.
  if (cached?.problem && !host.validating) return refuse(set, [cached.problem]);

  const { context, remember, inputs } = prepareContext(set, host, build, cached?.exports);
  let exports: Exports;
  try {
    exports = cached?.exports ?? (await context.load());
  } catch (error) {
    if (!(error instanceof LoadFailure)) throw error;
    const problem = error.asProblem(set);
    if (error.isRepeatable && !inputs().revealsVariable(problem.message)) remember({ problem });
    return refuse(set, [problem]);
  }

  const tools = toolsOf(set, exports, context);
  if (!tools) return context.close().then(() => undefined);
  const read = (cached?.exports ? cached.inputs.files : inputs().files.list()).filter(([path]) =>
    isInside(set.root, path),
  );
  return { tools, inputs: watchedPaths([...(build.files ?? []), ...read]), close: () => context.close() };
}

async function compile(set: LocatedSet): Promise<Cached> {
  const { bundleSet } = await import("./bundle/bundle.ts");
  const cached = { build: await set.loads(() => bundleSet(set)) };
  writeCache(set, cached);
  return cached;
}

/** A context that has yet to start, and the way to cache what its latest load came to. */
function prepareContext(
  set: LocatedSet,
  host: OpenContext,
  build: Build & { readonly bundle: Bundle },
  known: Exports | undefined,
): { context: SetContext; remember: (outcome: Outcome) => void; inputs: () => LoadInputs } {
  const log = boundedLog(host.log);
  let inputs = new LoadInputs(set, host);
  const remember = (outcome: Outcome): void => {
    const recorded = inputs.recorded();
    writeCache(set, { build, loaded: recorded && { ...outcome, inputs: recorded } });
  };
  const context = new SetContext({
    types: set.manifest.types,
    loads: set.loads,
    known,
    launch(listener) {
      inputs = new LoadInputs(set, host);
      return launch({ set, host, log, bundle: build.bundle, inputs, listener });
    },
    onExports: (exports) => remember({ exports }),
  });
  return { context, remember, inputs: () => inputs };
}

/** A guest keeps the secrets that it started with, so it is outdated once one of them changes. */
const launch: Launch = async (setup) => {
  const names = setup.set.manifest.secrets ?? [];
  if (names.length === 0) return start(setup);
  const secrets = (): string => JSON.stringify(valuesOf(names, environmentOf(setup.host)));
  const given = secrets();
  const guest = await start(setup);
  return { ...guest, isOutdated: async () => secrets() !== given || ((await guest.isOutdated?.()) ?? false) };
};

const start: Launch = async (setup) =>
  setup.set.confinement === "isolate"
    ? (await import("./isolate/isolate.ts")).startIsolate(setup)
    : (await import("./process/child.ts")).startChild(setup);

function refuse({ source }: LocatedSet, problems: readonly Problem[]): undefined {
  for (const problem of problems) source.report(problem);
  return undefined;
}
