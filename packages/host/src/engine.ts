import type { TestCase } from "@crystal-tools/manifest";
import type { Engine } from "@crystal-tools/registry";
import { errorsIn, noteText } from "@crystal-tools/store";
import type { CallResult } from "./api/call.ts";
import type { Session } from "./api/session.ts";
import { Services } from "./call/environment.ts";
import { compose } from "./catalog/compose.ts";
import { LoadedSet } from "./catalog/loaded-set.ts";
import { openAll } from "./catalog/open-sets.ts";
import { openSession } from "./session/session.ts";

/** Runs sets for a registry, as a host would run them. */
export const engine: Engine = {
  async inspect(planned, surroundings) {
    const sets = planned.map((set) => new LoadedSet(set, surroundings));
    await openAll(sets, { validating: true });
    const { tools, notes } = compose({ sets, config: surroundings.installation.config });
    await Promise.all(sets.map((set) => set.lifetime.retire()));
    const subjects = Array.from(tools.values(), ({ subject }) => subject);
    return { tools: new Map(sets.map((set) => [set.planned, set.tools])), subjects, notes };
  },

  openContext: (planned, surroundings, options) => new LoadedSet(planned, surroundings).openContext(options),

  async runCase(planned, surroundings, testCase, { folder, signal }) {
    const set = new LoadedSet(planned, surroundings);
    const services = new Services(folder, {});
    try {
      const earlier = planned.notes.length;
      await set.open({});
      if (set.tools.length === 0) {
        const errors = errorsIn(planned.notes.slice(earlier)).map(surroundings.secrets.redactNote);
        throw new Error(errors.map(noteText).join("\n") || "The set has no tools.");
      }

      const { tools } = compose({ sets: [set], config: surroundings.installation.config });
      const toolbox = { ...surroundings, tools, loadedOnTrust: new Set([]), notes: [] };
      const catalog = tools.get(testCase.tool)?.entry.catalogs.at(-1);
      await using session = openSession({ services, current: () => toolbox, sessions: new Set() }, { catalog }).session;
      return await tryCase(session, testCase, signal);
    } finally {
      services.close();
      await set.lifetime.retire();
    }
  },
};

/** A case that expects a denial must not start its tool if there is none. It gives nothing then. */
async function tryCase(
  session: Session,
  { tool, arguments: args, expect }: TestCase,
  signal?: AbortSignal,
): Promise<CallResult | undefined> {
  const prepared = await session.prepare({ name: tool, arguments: args }, { signal });
  if (prepared.kind === "refused") return prepared.result;
  const wouldRun = prepared.decision !== "deny" && prepared.request.risk !== "forbidden";
  if (expect.status !== "denied" || !wouldRun) return prepared.finish({ yes: true, signal });
  await prepared.finish({ no: true });
  return undefined;
}
