import { cpSync } from "node:fs";
import path from "node:path";
import type { JsonObject, Note } from "@crystal-tools/contract/runner";
import { realLocation, statIfPresent } from "@crystal-tools/files";
import { ORIGIN_FILE, type PlannedSet } from "@crystal-tools/sets/internal";
import { type Changes, compareContents, contentsOf } from "@crystal-tools/sets/internal/changes";
import { Grants, type SetTree } from "@crystal-tools/store";
import { recordEvent } from "@crystal-tools/store/internal";
import { findVersion } from "./fetching/fetch.ts";
import { atVersion, formatOrigin, isExact, type OriginSpec, parseOrigin } from "./fetching/origin-spec.ts";
import { Draft, HOSTS } from "./staging/draft.ts";
import { reshapedTools } from "./staging/fit-tools.ts";
import { chooseSets, isTrusted, soundManifest, treeOf } from "./staging/installed.ts";
import { type CopyRecord, hashFiles, PIN_FILE, readOrigin } from "./staging/origin-file.ts";
import { renewTrust, setUnconfined } from "./staging/put-in-place.ts";
import { applySettings, rightsIn } from "./staging/settings.ts";
import { finishSet, openStage, type Stage, type StagedSet, shippedManifest, writeOrigin } from "./staging/stage.ts";
import { NO_RIGHTS, type TrialRights } from "./staging/trial.ts";
import { readFile, readJsonFile, writeFile } from "./work/files.ts";
import { failure, type Job, mistake, partFor } from "./work/job.ts";
import { Transaction } from "./work/transaction.ts";

/** What a new version of a package always changes, and nobody reads. */
const GENERATED = /^(package(-lock)?\.json|requirements\.txt|tools\.lock\.json|(node_modules|\.venv)\/.*)$/;

export interface UpdateRequest {
  readonly to?: string;
  readonly runScripts?: boolean;
}

/** A newer version that is ready to replace a set. */
export interface Update extends Pick<StagedSet, "unsetSecrets" | "notes"> {
  readonly changes: Changes;
  /** What later updates will follow, if `to` changes that. */
  readonly newOrigin: string | undefined;
  /** Tools whose arguments differ. A server's pin is too long to be among the `changes`. */
  readonly reshaped: readonly string[];
  /** Of the set as it is, and so as it will be. */
  readonly isTrusted: boolean;
  /** Gives any warnings. */
  accept(): Promise<Note[]>;
}

export interface Versions {
  readonly from: string;
  readonly to: string;
  /** Absent when the set is up to date. */
  readonly update?: Update;
}

/** The sets that are named or, with no names, all that were added. */
export async function updatableSets(job: Job, names: readonly string[], source?: SetTree): Promise<PlannedSet[]> {
  const sets = await chooseSets(job, names, source);
  const own = names.length > 0 && sets.find(({ origin }) => !origin.isAdded);
  if (own) throw mistake(`${own.name} has no ${ORIGIN_FILE}, so there is nowhere to update it from.`);
  return sets.filter(({ origin }) => origin.isAdded);
}

/** Stages the newest version that a set's origin allows, and has `decide` look at it. */
export async function updateSet<T>(
  whole: Job,
  set: PlannedSet,
  request: UpdateRequest,
  decide: (versions: Versions) => Promise<T>,
): Promise<T> {
  const job = partFor(whole, set.name);
  const { installation } = job;
  const old = readOrigin(set.directory);
  const current = new Draft("tools.json", soundManifest(set));
  const digest = await set.digest.current();
  const trusted = await isTrusted(job, set);
  if (!trusted && !old.copy && current.get(["url"])) {
    throw failure(
      `${set.name} is not trusted, so its server is not asked. Read it, then run: crystal-tools trust ${set.name}`,
    );
  }

  await using stage = openStage(job, set.name, treeOf(set));
  const stated = parseOrigin(old.origin);
  const origin = request.to === undefined ? stated : atVersion(stated, request.to);
  const runScripts = request.runScripts === true || (trusted && old.scripts === true);
  const packageFile = path.join(set.directory, "package.json");
  if (!old.copy && statIfPresent(packageFile)) {
    writeFile(path.join(stage.directory, "package.json"), readFile(packageFile));
  }
  const found = await findVersion(job, stage, { origin, runScripts, path: old.path, mayBeSet: old.copy !== undefined });
  const from = old.resolved;
  const isBehind = request.to === undefined && origin.kind !== "git" && isOlder(found.resolved, from);
  const followed = request.to === undefined || isOneStep(stated, origin) ? old.origin : formatOrigin(origin);
  const newOrigin = followed === old.origin ? undefined : followed;
  const isCurrent = (found.resolved === from || isBehind) && !newOrigin;
  if (origin.kind !== "url" && isCurrent) return await decide({ from, to: from });
  if (old.copy) await refuseEdits(set, old.copy);

  const { kind } = await found.install();
  if ((kind === "copy") !== (old.copy !== undefined)) {
    throw failure(
      `${found.resolved} of ${set.name} is another kind of set. Remove ${set.directory}, and add it again.`,
    );
  }
  const draft = old.copy ? shippedManifest(stage) : current;
  const hosts = draft.list(HOSTS);
  const rights = old.copy ? carryOver(current, draft, old.copy) : keepServer(set, stage);
  // No update takes a set out of its confinement.
  const isUnconfined = trusted && !set.origin.requiresSandbox && (set.plan?.confinement ?? "none") === "none";
  const earlierPin = pinIn(set.directory);
  const staged = await finishSet(job, stage, {
    draft,
    rights: trusted ? rights : NO_RIGHTS,
    isUnconfined,
    isShipped: old.copy !== undefined,
    earlierPin,
  });
  await writeOrigin(stage, {
    ...old,
    origin: followed,
    resolved: found.resolved,
    scripts: runScripts || old.scripts,
    copy: old.copy && { ...old.copy, hosts },
  });

  const { places } = installation;
  const all = compareContents(await contentsOf(set, places), await contentsOf(staged.planned, places));
  const isNoise = (name: string): boolean =>
    name === ORIGIN_FILE || (origin.kind !== "url" && !old.copy && GENERATED.test(name));
  const changes = { ...all, files: all.files.filter(({ name }) => !isNoise(name)) };
  if (origin.kind === "url" && changes.files.length === 0) return await decide({ from, to: from });

  async function accept(): Promise<Note[]> {
    if ((await set.digest.current()) !== digest) throw failure(`${set.name} was changed meanwhile. Try again.`);
    await Transaction.run(async (transaction) => {
      await setUnconfined(job, transaction, set.directory, isUnconfined ? followed : undefined);
      transaction.replace(stage.directory, realLocation(set.directory));
      if (trusted) await renewTrust(job, set.name, stage.source);
    });
    // Its grants have lapsed, and going back to the old version must not revive them.
    const isHere = (workspace: string): boolean => set.source === "home" || workspace === places.workspace;
    await new Grants(installation.home).revoke(
      (grant) => grant.set === set.name && grant.source === set.source && isHere(grant.workspace),
    );
    return recordEvent(installation.home, { event: "set.update", subject: set.name });
  }
  const reshaped = reshapedTools(pinIn(stage.directory), earlierPin);
  const { notes, unsetSecrets } = staged;
  const update = { changes, newOrigin, reshaped, unsetSecrets, isTrusted: trusted, notes, accept };
  return await decide({ from, to: found.resolved, update });
}

function pinIn(directory: string): JsonObject {
  const file = path.join(directory, PIN_FILE);
  return statIfPresent(file) ? readJsonFile(file) : {};
}

/** `--to` one version of a package leaves a range as it is, for later updates. */
function isOneStep(stated: OriginSpec, asked: OriginSpec): boolean {
  return stated.kind !== "git" && isExact(asked) && !isExact(stated);
}

/** After `--to`, a set can be newer than all that its range allows. */
function isOlder(version: string, other: string): boolean {
  const [one = "", two = ""] = [version, other].map((each) => /^[\d.]*\d/.exec(each)?.[0]);
  return one.localeCompare(two, "en", { numeric: true }) < 0;
}

async function refuseEdits({ name, directory }: PlannedSet, { files }: CopyRecord): Promise<void> {
  const now = await hashFiles(directory);
  const edited = Object.keys({ ...files, ...now }).filter((file) => files[file] !== now[file]);
  if (edited.length === 0) return;
  const fix = "Undo those changes, or remove the set and add it again.";
  throw failure(`${name} is not updated, since these were changed here:`, ...edited.map((file) => `  ${file}`), fix);
}

/** Gives a copy's new manifest what the operator gave the old one, and gives the rights among that. */
function carryOver(current: Draft, draft: Draft, { given, hosts: shipped }: CopyRecord): TrialRights {
  const listed = current.list(HOSTS);
  const settings = { ...given, host: listed.filter((host) => !shipped.includes(host)) };
  // In the order in which they were first written, so that the difference shows no key as moved.
  if (current.get(["sandbox"]) === false) draft.set(["sandbox"], false);
  applySettings(draft, settings);
  draft.remove(
    HOSTS,
    shipped.filter((host) => !listed.includes(host)),
  );
  for (const key of ["prefix", "enabled"]) if (current.get([key]) !== undefined) draft.set([key], current.get([key]));
  return rightsIn(settings);
}

/** A server's folder is the operator's, but for what was fetched. Gives the rights that it has. */
function keepServer({ directory, plan, secrets }: PlannedSet, stage: Stage): TrialRights {
  const from = realLocation(directory);
  const filter = (file: string): boolean => {
    const name = path.relative(from, file);
    return (
      !name ||
      !(["node_modules", ".venv"].includes(name) || statIfPresent(path.join(stage.directory, name), { follow: false }))
    );
  };
  cpSync(from, stage.directory, { recursive: true, verbatimSymlinks: true, filter });
  const { network = [], read = [], write = [] } = plan?.permissions ?? {};
  const rules = network === "*" ? undefined : [...network, ...secrets.flatMap(({ hosts = [] }) => hosts)];
  return { network: rules?.map(({ written }) => written) ?? ["*"], read, write };
}
