import { mkdirSync } from "node:fs";
import path from "node:path";
import type { JsonObject, Note } from "@crystal-tools/contract/runner";
import { statIfPresent } from "@crystal-tools/files";
import { checkSandbox } from "@crystal-tools/process";
import { ORIGIN_FILE, type PlannedSet } from "@crystal-tools/sets/internal";
import type { SetTree } from "@crystal-tools/store";
import { schemaLink } from "../editor-schemas.ts";
import { readFile, readJsonFile, writeFile, writeJsonFile } from "../work/files.ts";
import { failure, type Job } from "../work/job.ts";
import { scratchFolder } from "../work/scratch.ts";
import { Draft } from "./draft.ts";
import { fencePaths, takenNames } from "./fit-tools.ts";
import { unsetSecrets } from "./installed.ts";
import { hashFiles, type OriginRecord, PIN_FILE } from "./origin-file.ts";
import { planDraft, type StagedPlace } from "./plan-draft.ts";
import { type Listing, StartFailure, type TrialRights, tryProgram, tryRemote } from "./trial.ts";

const IGNORED = ["node_modules", ".venv", "__pycache__"];
/** The first start's warnings that may no longer hold once the pin and the path arguments are written. */
const MENDED = new Set(["not-pinned", "unfenced-path", "tool-left-out"]);

/** The folder in which a set is put together. It goes when this is disposed of, unless the set has been moved. */
export interface Stage extends StagedPlace, AsyncDisposable {
  /** An empty folder beside the set's. */
  readonly scratch: string;
  /** Runs when this is disposed of. */
  readonly cleanUp: AsyncDisposableStack;
}

export function openStage({ installation }: Job, name: string, source: SetTree): Stage {
  const cleanUp = new AsyncDisposableStack();
  const folder = cleanUp.use(scratchFolder(installation.home));
  const [directory, scratch] = [path.join(folder.path, name), path.join(folder.path, ".fetched")];
  for (const each of [directory, scratch]) mkdirSync(each);
  return { name, source, directory, scratch, cleanUp, [Symbol.asyncDispose]: () => cleanUp.disposeAsync() };
}

/** Its author's `$schema` would lead nowhere here. */
export function shippedManifest({ directory }: Stage): Draft {
  const draft = new Draft("tools.json", readFile(path.join(directory, "tools.json")));
  if (draft.fields.$schema !== schemaLink("tools")) draft.set(["$schema"], schemaLink("tools"));
  return draft;
}

export interface Finishing {
  readonly draft: Draft;
  /** For the first start of a program. */
  readonly rights: TrialRights;
  readonly isUnconfined: boolean;
  /** The manifest is the author's, so its path arguments are theirs to declare, and its URL is not yet ours to call. */
  readonly isShipped: boolean;
  /** Of the version that this one replaces. Its tools keep their names, too. */
  readonly earlierPin?: JsonObject;
  /** The names of tools that are staged elsewhere. */
  readonly alsoTaken?: readonly string[];
}

/** A set that is whole, and not yet in its place. */
export interface StagedSet {
  readonly planned: PlannedSet;
  readonly tools: readonly string[];
  readonly unsetSecrets: readonly string[];
  readonly notes: readonly Note[];
}

/** Starts a staged set to learn its tools, and writes its manifest and its pin. */
export async function finishSet(job: Job, stage: Stage, finishing: Finishing): Promise<StagedSet> {
  const { draft, isUnconfined, isShipped, earlierPin } = finishing;
  const plan = (): Promise<PlannedSet> => planDraft(job, stage, draft.content, !isUnconfined);
  job.onProgress?.("listing its tools");
  const { pinned, ...listing } = await listTools(job, stage, await plan(), finishing);
  const pinFile = path.join(stage.directory, PIN_FILE);
  if (pinned) writeFile(pinFile, pinned.content);
  if (pinned && !isShipped && !draft.get(["url"])) fencePaths(draft, readJsonFile(pinFile), earlierPin);

  const namesIn = ({ plan }: PlannedSet): readonly string[] =>
    plan?.pin ? plan.tools.map(({ name }) => name) : listing.tools;
  const taken = (await takenNames(job, stage.name)).union(new Set(finishing.alsoTaken));
  let planned = await plan();
  if (planned.plan?.pin && !earlierPin && namesIn(planned).some((name) => taken.has(name))) {
    draft.set(["prefix"], `${stage.name.replace(/\W/g, "_")}_`);
    planned = await plan();
  }
  writeFile(planned.file, draft.content);
  ignoreDependencies(stage.directory);

  const tools = namesIn(planned);
  const lost = tools
    .filter((tool) => taken.has(tool))
    .map((tool) => ({ code: "duplicate-name", message: `The name "${tool}" is taken, so one tool is left out.` }));
  const notes = [...listing.notes.filter(({ code }) => !MENDED.has(code)), ...planned.notes, ...lost];
  const distinct = new Map(notes.map(({ code, message }) => [message, code]));
  return {
    planned,
    tools,
    unsetSecrets: unsetSecrets(job, planned),
    notes: Array.from(distinct, ([message, code]) => ({ level: "warning", code, message, set: stage.name })),
  };
}

async function listTools(job: Job, stage: Stage, planned: PlannedSet, finishing: Finishing): Promise<Listing> {
  const { draft, rights, isUnconfined, isShipped } = finishing;
  if (planned.plan?.pin && draft.get(["url"])) {
    return isShipped ? { tools: [], notes: [] } : tryRemote(job, stage, draft);
  }
  if (!isUnconfined) {
    const why = planned.plan?.confinement === "sandbox" && (await whyNoSandbox(job));
    if (why) throw failure(why, "To add a set that runs with all your rights instead, give --unconfined.");
    return tryProgram(job, stage, draft, rights);
  }
  return tryProgram(job, stage, draft, rights).catch((error: unknown) =>
    error instanceof StartFailure ? tryProgram(job, stage, draft, "unconfined") : Promise.reject(error),
  );
}

/** Says why no program can be confined here, if none can. */
export async function whyNoSandbox({ installation, env }: Job): Promise<string | undefined> {
  const { ok, detail } = await checkSandbox(installation.config.crystalTools.sandbox?.backend, { env, network: true });
  return ok ? undefined : `No sandbox works here: ${detail}`;
}

function ignoreDependencies(directory: string): void {
  const file = path.join(directory, ".gitignore");
  const text = statIfPresent(file)?.isFile() ? readFile(file).toString() : "";
  const missing = IGNORED.filter((name) => !text.split(/\r?\n/).includes(name));
  if (missing.length > 0) writeFile(file, [text.trimEnd() || [], missing, ""].flat().join("\n"));
}

/** The last step, since a copy's record has the hashes of all the rest. */
export async function writeOrigin({ directory }: Stage, record: OriginRecord): Promise<void> {
  const copy = record.copy && { ...record.copy, files: await hashFiles(directory) };
  writeJsonFile(path.join(directory, ORIGIN_FILE), { ...record, copy });
}
