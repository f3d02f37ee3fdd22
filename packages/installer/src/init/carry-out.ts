import type { JsonObject, Note } from "@crystal-tools/contract/runner";
import { treePath } from "@crystal-tools/store";
import { recordEvent, SecretStore } from "@crystal-tools/store/internal";
import { withSecrets } from "../agents/server.ts";
import { writeSchemas } from "../editor-schemas.ts";
import { findVersion } from "../fetching/fetch.ts";
import { formatOrigin } from "../fetching/origin-spec.ts";
import { Draft } from "../staging/draft.ts";
import { isSignedIn } from "../staging/installed.ts";
import { putInPlace } from "../staging/put-in-place.ts";
import { finishSet, openStage, type Stage, type StagedSet, writeOrigin } from "../staging/stage.ts";
import { NO_RIGHTS, StartFailure } from "../staging/trial.ts";
import { type Job, noteOfFailure, partFor } from "../work/job.ts";
import { stringsAt } from "../work/json-values.ts";
import { Transaction } from "../work/transaction.ts";
import type { Agent } from "./agent-files.ts";
import { Backups } from "./backups.ts";
import { type InitPlan, type Left, leftFor, type Move } from "./plan.ts";
import { rewrite } from "./rewrite.ts";
import { type WrittenRules, writeRules } from "./rules.ts";

export interface MovedSet extends StagedSet {
  readonly move: Move;
  readonly isSignedIn: boolean;
}

export interface InitOutcome {
  readonly moved: readonly { readonly server: string; readonly set: string; readonly file: string }[];
  readonly left: readonly Left[];
  /** The agents' files that changed. */
  readonly files: readonly string[];
  /** The sets that are new. */
  readonly sets: readonly MovedSet[];
  readonly rules: WrittenRules | undefined;
  readonly notes: readonly Note[];
}

/** Gives the entry with which an agent starts crystal-tools. It is asked once the sets are in place. */
export type EntryFor = (agent: Agent) => Promise<JsonObject>;

/** Stages each server, and then changes everything at once. A server that fails stays in its agent's file. */
export async function carryOutInit(job: Job, plan: InitPlan, entryFor: EntryFor): Promise<InitOutcome> {
  const { home, workspace } = job.installation.places;
  await using stages = new AsyncDisposableStack();
  const staged: (StagedSet & { move: Move; stage: Stage })[] = [];
  const left = [...plan.left];
  for (const move of plan.moves.filter(({ exists }) => !exists)) {
    const stage = stages.use(openStage(job, move.set, move.source));
    const alsoTaken = staged.flatMap(({ tools }) => tools);
    try {
      staged.push({ ...(await stageMove(partFor(job, move.set), move, stage, alsoTaken)), move, stage });
    } catch (error) {
      const { message } = noteOfFailure(job, error, move.set);
      const reason = error instanceof StartFailure ? error.reason : inBrief(message);
      left.push(...leftFor(reason, move.entries));
    }
  }
  const moves = plan.moves.filter((move) => move.exists || staged.some((set) => set.move === move));
  const entries = moves.flatMap(({ set, entries }) => entries.map((entry) => ({ ...entry, set })));
  const notes: Note[] = [];

  job.signal.throwIfAborted();
  const { files, rules } = await Transaction.run(async (transaction) => {
    const store = new SecretStore(home);
    for (const [name, value] of staged.flatMap(({ move }) => Object.entries(literalsOf(move)))) {
      notes.push(...(await store.set(name, { value })));
      transaction.onFailure(() => store.remove(name));
    }
    for (const { stage } of staged) await putInPlace(job, transaction, stage);
    const rules = plan.writesRules ? await writeRules(job, transaction) : undefined;

    const changes = await Array.fromAsync(
      Map.groupBy(entries, ({ file }) => file),
      async ([file, moved]) => {
        const servers = moved.map(({ server }) => server);
        return rewrite(file, servers, await entryFor(file.agent), workspace);
      },
    );
    // Two files of one agent may both change its settings, and alike.
    const distinct = [...new Map(changes.flat().map((change) => [change.path, change])).values()];
    const made = staged.map(({ move: { set, source, fingerprint } }) => ({ name: set, source, fingerprint }));
    if (distinct.length > 0) await new Backups(job.installation.places).change(transaction, distinct, made);
    job.signal.throwIfAborted();
    return { files: distinct.map(({ path }) => path), rules };
  });
  const trees = new Set([...staged.map(({ stage }) => stage.source), ...(rules ? ["project" as const] : [])]);
  notes.push(...[...trees].flatMap((tree) => writeSchemas(treePath(job.installation.places, tree))));
  return {
    moved: entries.map(({ server, set, file }) => ({ server: server.name, set, file: file.path })),
    left,
    files,
    sets: staged.map((set) => ({ ...set, isSignedIn: isSignedIn(job, set.planned) })),
    rules,
    notes: [...notes, ...staged.flatMap(({ move }) => recordEvent(home, { event: "set.add", subject: move.set }))],
  };
}

async function stageMove(job: Job, move: Move, stage: Stage, alsoTaken: readonly string[]): Promise<StagedSet> {
  const draft = Draft.of(withSecrets(move.manifest, move.secrets));
  const { url } = move.manifest;
  const origin =
    move.package?.origin ?? (typeof url === "string" && { kind: "url" as const, name: url, version: undefined });
  if (origin) {
    const found = await findVersion(job, stage, { origin });
    const installed = await found.install();
    const program = installed.kind === "server" ? stringsAt(installed.locate(move.package?.bin), "command") : [];
    if (move.package) draft.set(["command"], [...program, ...draft.list(["command"])]);
    await writeOrigin(stage, { version: 1, origin: formatOrigin(origin), resolved: found.resolved });
  }
  const finishing = { draft, rights: move.rights ?? NO_RIGHTS, isUnconfined: false, isShipped: false, alsoTaken };
  // A remote server gets its real key, which is not yet in the store.
  return finishSet({ ...job, env: { ...job.env, ...literalsOf(move) } }, stage, finishing);
}

function literalsOf({ secrets }: Move): Record<string, string> {
  return Object.fromEntries(secrets.flatMap(({ name, from = name, value }) => (value ? [[from, value]] : [])));
}

/** Without what npm or uv printed, of which the last line says what to do. */
function inBrief(message: string): string {
  const lines = message.split("\n").map((line) => line.trim());
  return lines.length > 1 ? `${lines[0]?.replace(/ \w+ says:$/, "")} ${lines.at(-1)}` : message;
}
