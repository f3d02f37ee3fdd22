import type { Note } from "@crystal-tools/contract/runner";
import type { CallResult, Session } from "@crystal-tools/engine/internal";
import { compose, HostState, LoadedSet, openAll, openSession } from "@crystal-tools/engine/internal";
import type { TestCase } from "@crystal-tools/manifest";
import { errorsIn, FileWatch, noteText } from "@crystal-tools/store";
import type { Engine } from "./engine.ts";

const NOTHING_FOUND = {
  approvals: {},
  loadedOnTrust: new Set([]),
  discovered: [],
  notes: [],
  sets: [],
  toolsToml: undefined,
  watch: new FileWatch(),
};

/** Runs sets for a registry, as a host would run them. */
export const engine: Engine = {
  async inspect(planned, guards) {
    const sets = planned.map((set) => new LoadedSet(set, guards));
    await openAll(sets, { validating: true });
    const { tools, notes } = compose({ sets, config: guards.installation.config });
    await Promise.all(sets.map((set) => set.lifetime.retire()));
    const subjects = Array.from(tools.values(), ({ subject }) => subject);
    return { tools: new Map(sets.map((set) => [set.planned, set.tools])), subjects, notes };
  },

  openContext: (planned, guards, options) => new LoadedSet(planned, guards).openContext(options),

  async runCase(planned, guards, testCase, { folder, signal }) {
    const set = new LoadedSet(planned, guards);
    const notes: Note[] = [];
    const host = new HostState(folder, { onNote: (note) => notes.push(note) });
    try {
      const earlier = planned.notes.length;
      await set.open({});
      if (set.tools.length === 0) {
        const errors = errorsIn(planned.notes.slice(earlier)).map(guards.secrets.redactNote);
        throw new Error(errors.map(noteText).join("\n") || "The set has no tools.");
      }

      const { tools } = compose({ sets: [set], config: guards.installation.config });
      const snapshot = { ...guards, tools, ...NOTHING_FOUND };
      const catalog = tools.get(testCase.tool)?.entry.catalogs.at(-1);
      await using session = openSession({ host, current: () => snapshot, sessions: new Set() }, { catalog }).session;
      const result = await tryCase(session, testCase, signal);
      // The result says only what a model may know.
      const locked = notes.find(({ code }) => code === "secret-command");
      if (locked) throw new Error(locked.message);
      return result;
    } finally {
      await host.close();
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
