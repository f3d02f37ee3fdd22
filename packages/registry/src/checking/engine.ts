import type { Environment, JsonValue, Note, OpenContext, Tool } from "@crystal-tools/contract/runner";
import type { Guards } from "@crystal-tools/engine/internal";
import type { TestCase } from "@crystal-tools/manifest";
import type { Installation, PlannedSet } from "@crystal-tools/sets/internal";
import type { RuleSubject } from "@crystal-tools/store/rules";
import type { PinOptions } from "../api.ts";

/** How a registry runs a set's code. `trial.ts` does it, unless `createRegistry` is given another way. */
export interface Engine {
  /** Opens sets that would share a catalog, and closes them again. */
  inspect(sets: readonly PlannedSet[], guards: Guards): Promise<Inspection>;
  openContext(set: PlannedSet, guards: Guards, options: Pick<PinOptions, "onLog">): OpenContext;
  /**
   * Takes a case down the usual call path, with its grants and log in `folder`. Gives nothing for one that expects a
   * denial and would have run. Rejects if the set does not open.
   */
  runCase(
    set: PlannedSet,
    guards: Guards,
    testCase: TestCase,
    options: { readonly folder: string; readonly signal?: AbortSignal },
  ): Promise<{ readonly status: string; readonly text: string; readonly data?: JsonValue } | undefined>;
}

export interface Inspection {
  readonly tools: ReadonlyMap<PlannedSet, readonly Tool[]>;
  /** The catalog that they would make, as rules see it. */
  readonly subjects: readonly RuleSubject[];
  /** Why a tool would be left out of it. */
  readonly notes: readonly Note[];
}

export interface RegistryContext {
  readonly installation: Installation;
  readonly env: Environment | undefined;
  readonly engine: Engine;
}
