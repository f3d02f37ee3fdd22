import { environmentOf, type OpenContext, type OpenSet, type Problem } from "@crystal-tools/contract/runner";
import { isInside } from "@crystal-tools/files";
import { type Cached, type Outcome, readCache, writeCache } from "./cache/cache.ts";
import { boundedLog } from "./context/bounded-log.ts";
import type { Guest, GuestSetup } from "./context/guest.ts";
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

  const log = boundedLog(host.log);
  /** Of the latest load. */
  let inputs = new LoadInputs(set, host);
  const remember = (outcome: Outcome): void => {
    const recorded = inputs.recorded();
    writeCache(set, { build, loaded: recorded && { ...outcome, inputs: recorded } });
  };
  const context = new SetContext({
    types: set.manifest.types,
    loads: set.loads,
    known: cached?.exports,
    launch(listener) {
      inputs = new LoadInputs(set, host);
      return launch({ set, host, log, bundle: build.bundle, inputs, listener });
    },
    onExports: (exports) => remember({ exports }),
  });

  let exports: Exports;
  try {
    exports = cached?.exports ?? (await context.load());
  } catch (error) {
    if (!(error instanceof LoadFailure)) throw error;
    const problem = error.asProblem(set);
    if (error.isRepeatable && !inputs.revealsVariable(problem.message)) remember({ problem });
    return refuse(set, [problem]);
  }

  const tools = toolsOf(set, exports, context);
  if (!tools) return context.close().then(() => undefined);
  const read = cached?.exports ? cached.inputs.files : inputs.files.list();
  const readInSet = read.filter(([path]) => isInside(set.root, path));
  return { tools, inputs: watchedPaths([...(build.files ?? []), ...readInSet]), close: () => context.close() };
}

async function compile(set: LocatedSet): Promise<Cached> {
  const { bundleSet } = await import("./bundle/bundle.ts");
  const cached = { build: await set.loads(() => bundleSet(set)) };
  writeCache(set, cached);
  return cached;
}

/** A guest keeps the secrets that it started with, so it is outdated once one of them changes. */
async function launch(setup: GuestSetup): Promise<Guest> {
  const names = setup.set.manifest.secrets ?? [];
  const secrets = (): string => JSON.stringify(valuesOf(names, environmentOf(setup.host)));
  const given = secrets();
  const guest =
    setup.set.confinement === "isolate"
      ? await (await import("./isolate/isolate.ts")).startIsolate(setup)
      : await (await import("./process/child.ts")).startChild(setup);
  if (names.length === 0) return guest;
  return { ...guest, isOutdated: async () => secrets() !== given || ((await guest.isOutdated?.()) ?? false) };
}

function refuse({ source }: LocatedSet, problems: readonly Problem[]): undefined {
  for (const problem of problems) source.report(problem);
  return undefined;
}
