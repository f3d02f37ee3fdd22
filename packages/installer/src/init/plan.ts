import type { JsonObject, Note } from "@crystal-tools/contract/runner";
import { createGuards } from "@crystal-tools/engine/internal";
import { hashText, isInside, messageOf, statIfPresent } from "@crystal-tools/files";
import { findInstalled, type PlannedSet } from "@crystal-tools/sets/internal";
import { canonicalJson, errorsIn, type SetTree, treesOf } from "@crystal-tools/store";
import { SecretStore } from "@crystal-tools/store/internal";
import { variableName } from "../agents/references.ts";
import type { AgentServer, SecretUse } from "../agents/server.ts";
import { isTrusted } from "../staging/installed.ts";
import { folderOf, treeFor } from "../staging/put-in-place.ts";
import { whyNoSandbox } from "../staging/stage.ts";
import type { Job } from "../work/job.ts";
import { stringAt, stringsAt } from "../work/json-values.ts";
import { type FoundFile, findAgentFiles } from "./agent-files.ts";
import { Backups } from "./backups.ts";
import { type Confined, confine } from "./confine.ts";
import { launchOf } from "./launchers.ts";
import { OWN_NAME, rewrite } from "./rewrite.ts";
import { lacksRules } from "./rules.ts";

export interface Entry {
  readonly file: FoundFile;
  readonly server: AgentServer;
}

/** Identical entries, and the one set that they become. */
export interface Move extends Confined {
  readonly set: string;
  readonly source: SetTree;
  readonly entries: readonly Entry[];
  readonly fingerprint: string;
  /** An earlier run made the set, so only the files change. */
  readonly exists: boolean;
  readonly secrets: readonly SecretUse[];
}

export interface Left {
  readonly server: string;
  readonly file: string;
  readonly reason: string;
}

export interface InitPlan {
  readonly files: readonly FoundFile[];
  readonly moves: readonly Move[];
  readonly left: readonly Left[];
  readonly writesRules: boolean;
  readonly notes: readonly Note[];
}

/** Warnings that the plan, or a reason for leaving a server, says better. */
const SAID_ELSEWHERE = new Set(["value-not-copied", "key-spelling", "unknown-key"]);

/** Reads the agents' files. It fetches nothing and starts none of their servers, since they may come from a clone. */
export async function planInit(job: Job, named: readonly string[], tree?: SetTree): Promise<InitPlan> {
  const { installation } = job;
  const { workspace } = installation.places;
  const { files, notes } = findAgentFiles(workspace, named);
  const entries = files.flatMap((file) => file.servers.map((server) => ({ file, server })));
  const found = await findInstalled(installation);
  const installed = found.sets.map(({ planned }) => planned);
  const { fence } = await createGuards(installation, found, { env: job.env });
  const noSandbox = entries.some(({ server }) => server.manifest?.command) ? await whyNoSandbox(job) : undefined;

  const left: Left[] = [];
  const movable = entries.filter((entry) => {
    const reason = whyItStays(entry, entries, workspace) ?? (entry.server.manifest?.command ? noSandbox : undefined);
    if (reason) left.push(...leftFor(reason, [entry]));
    return !reason;
  });

  const moves: Move[] = [];
  const variables = variablesInUse(job, installed, entries);
  const made = new Backups(installation.places).madeSets();
  for (const [fingerprint, group] of Map.groupBy(movable, ({ server }) => fingerprintOf(server))) {
    // Every agent will get every set, so what one of them denied is denied to all.
    const namesakes = entries.filter((other) => isLike(other, group));
    const exclude = [...new Set(namesakes.flatMap(({ server }) => stringsAt(server.manifest, "exclude")))];
    const earlier = installed.find(({ name, source }) =>
      made.some((set) => set.fingerprint === fingerprint && set.name === name && set.source === source),
    );
    const objection = earlier && (await whyUnfit(job, earlier, exclude));
    if (objection) {
      left.push(...leftFor(objection, group));
      continue;
    }
    const { server } = group[0] as Entry;
    const isFree = (name: string): boolean =>
      moves.every(({ set }) => set.toLowerCase() !== name.toLowerCase()) &&
      treesOf(installation.places).every(
        (source) => !statIfPresent(folderOf(job, { name, source }), { follow: false }),
      );
    const set = earlier?.name ?? firstFree(server.set, "-", isFree);
    const manifest: JsonObject = { ...server.manifest, ...(exclude.length > 0 && { exclude }) };
    moves.push({
      set,
      source: treeFor(job, tree),
      entries: group,
      fingerprint,
      exists: earlier !== undefined,
      secrets: earlier ? [] : server.secrets.map((secret) => withOwnName(secret, set, !manifest.command, variables)),
      ...(manifest.command
        ? confine(manifest, fence)
        : { manifest, starts: [stringAt(manifest, "url")], withheld: [] }),
    });
  }

  const warnings = files.flatMap((file) => [
    ...errorsIn(file.notes).map((note): Note => ({ ...note, level: "warning" })),
    ...file.notes.filter((note) => isAboutMoved(note, file, moves) && !SAID_ELSEWHERE.has(note.code)),
    ...(isInside(workspace, file.path) || tree === "home" ? [] : [sharedFileWarning(file.path)]),
  ]);
  return { files, moves, left, writesRules: lacksRules(job), notes: [...notes, ...warnings] };
}

export function leftFor(reason: string, entries: readonly Entry[]): Left[] {
  return entries.map(({ file, server }) => ({ server: server.name, file: file.path, reason }));
}

function whyItStays(entry: Entry, all: readonly Entry[], workspace: string): string | undefined {
  const { file, server } = entry;
  if (server.name === OWN_NAME) return "It is crystal-tools itself.";
  const off = all.find((other) => other.server.manifest?.enabled === false && isLike(other, [entry]));
  if (off) return `It is switched off${off.file === file ? "" : ` for ${off.file.agent}, which would get it too`}.`;
  const launch = launchOf(stringsAt(server.manifest, "command"), workspace);
  if (launch.kind === "unconfinable") return `What ${launch.program} starts cannot be confined.`;
  if (server.obstacles.length > 0) return server.obstacles.join(" ");
  try {
    rewrite(file, [server], { command: OWN_NAME }, workspace);
    return undefined;
  } catch (error) {
    return messageOf(error);
  }
}

async function whyUnfit(job: Job, set: PlannedSet, exclude: readonly string[]): Promise<string | undefined> {
  if (!set.settings?.enabled || !(await isTrusted(job, set))) return `Its set ${set.name} is disabled or not trusted.`;
  const offered = exclude.filter((tool) => !stringsAt(set.manifest.fields, "exclude").includes(tool));
  return offered.length > 0 ? `Its set ${set.name} must first exclude ${offered.join(", ")}.` : undefined;
}

function isLike({ server }: Entry, group: readonly Entry[]): boolean {
  return group.some(
    (other) => other.server.name === server.name || fingerprintOf(other.server) === fingerprintOf(server),
  );
}

function fingerprintOf({ manifest, secrets }: AgentServer): string {
  const { exclude: _, enabled: _on, timeoutSeconds: _seconds, ...rest } = manifest ?? {};
  const uses = secrets.map(({ name, from = name, optional = false, value = null }) => [name, from, optional, value]);
  return hashText(canonicalJson({ ...rest, secrets: uses.toSorted((a, b) => (String(a) < String(b) ? -1 : 1)) }));
}

/** The store serves every project, so a value that goes there gets a name that nothing else has. */
function withOwnName(secret: SecretUse, set: string, isRemote: boolean, variables: Set<string>): SecretUse {
  if (secret.value === undefined && !secret.isPrompted) return secret;
  // The name of a header's variable is ours, and has the server's in it already.
  const wanted = isRemote ? secret.name : nameInStore(set, secret.name);
  const from = secret.isPrompted ? wanted : firstFree(wanted, "_", (name) => !variables.has(name));
  variables.add(from);
  return { ...secret, from };
}

/** Never the variable's own name: any set that declares that would get the value, and the environment's would win. */
function nameInStore(set: string, variable: string): string {
  const hasSetName = variableName(variable).startsWith(`${variableName(set)}_`);
  return variableName(hasSetName ? "mcp" : set, variable);
}

function variablesInUse(
  { installation, env }: Job,
  sets: readonly PlannedSet[],
  entries: readonly Entry[],
): Set<string> {
  return new Set([
    ...Object.keys(env),
    ...new SecretStore(installation.home).list().secrets.map(({ name }) => name),
    ...sets.flatMap(({ secrets }) => secrets.map(({ from }) => from)),
    ...entries.flatMap(({ server }) =>
      server.secrets.flatMap(({ name, from = name, value }) => (value === undefined ? from : [])),
    ),
  ]);
}

function firstFree(wanted: string, separator: string, isFree: (name: string) => boolean): string {
  let name = wanted;
  for (let number = 2; !isFree(name); number++) name = `${wanted.slice(0, 60)}${separator}${number}`;
  return name;
}

function isAboutMoved({ message }: Note, file: FoundFile, moves: readonly Move[]): boolean {
  const isAbout = ({ file: its, server }: Entry): boolean =>
    its === file && message.startsWith(`${[...server.table, server.name].join(".")}.`);
  return moves.some(({ entries }) => entries.some(isAbout));
}

function sharedFileWarning(file: string): Note {
  const message =
    "Other projects that use this file would lose its servers. To keep them everywhere, add --source home.";
  return { level: "warning", code: "outside-workspace", message, file };
}
