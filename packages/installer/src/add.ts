import path from "node:path";
import type { JsonObject, Note } from "@crystal-tools/contract/runner";
import { statIfPresent } from "@crystal-tools/files";
import { isSetName, SET_NAME_RULE } from "@crystal-tools/manifest";
import { type SetTree, treesOf } from "@crystal-tools/store";
import { recordEvent } from "@crystal-tools/store/internal";
import { seemsSecret, withoutUrlCredentials } from "./agents/secrets.ts";
import { writeSchemas } from "./editor-schemas.ts";
import { findVersion } from "./fetching/fetch.ts";
import { defaultName, parseOrigin } from "./fetching/origin-spec.ts";
import { Draft, HOSTS } from "./staging/draft.ts";
import { folderOf, putInPlace, setUnconfined, treeFor } from "./staging/put-in-place.ts";
import { applySettings, checkSettings, type GivenSettings, rightsIn } from "./staging/settings.ts";
import { finishSet, openStage, type Stage, type StagedSet, shippedManifest, writeOrigin } from "./staging/stage.ts";
import { failure, type Job, mistake } from "./work/job.ts";
import { Transaction } from "./work/transaction.ts";

export interface AddRequest {
  readonly origin: string;
  readonly name?: string;
  readonly source?: SetTree;
  readonly path?: string;
  readonly bin?: string;
  readonly given: GivenSettings;
  readonly runScripts?: boolean;
  readonly unconfined?: boolean;
}

/** A set that is ready to be added. Nothing outside the staging folder has changed. */
export interface Addition extends StagedSet {
  /** Where it would go. */
  readonly path: string;
  readonly resolved: string;
  /** Moves it there, and trusts it. Gives any warnings. */
  accept(): Promise<Note[]>;
}

/** Fetches a set and starts it once, and has `decide` look at it. What that does not accept is removed. */
export async function addSet<T>(job: Job, request: AddRequest, decide: (addition: Addition) => Promise<T>): Promise<T> {
  const { installation } = job;
  const origin = parseOrigin(request.origin);
  const isUnconfined = request.unconfined === true && origin.kind !== "url";
  const given = checkSettings(request.given, origin.kind === "url", installation.places.workspace);
  if (request.path !== undefined && origin.kind !== "git") throw mistake("--path is for an origin in git.");
  if (request.bin !== undefined && origin.kind === "url") throw mistake("--bin is for a package, not a remote server.");
  if (isUnconfined && installation.sandboxRequired) {
    throw failure("The sandbox is required here, by rules.json or your settings, so --unconfined is refused.");
  }
  const name = request.name ?? defaultName(origin, request.path);
  if (!isSetName(name)) throw mistake(`"${name}" cannot name a set. ${SET_NAME_RULE}`);
  const place = { name, source: treeFor(job, request.source) };
  const words = [...(given.env ?? []), ...(given.args ?? [])];
  if (place.source === "project" && words.some((word) => withoutUrlCredentials(word) !== word)) {
    const fix = "Give it with --secret NAME, or keep the set to yourself with --source home.";
    throw mistake(`A URL in an argument or --env has credentials in it, and would be committed. ${fix}`);
  }
  const target = folderOf(job, place);
  if (statIfPresent(target, { follow: false })) {
    throw failure(`There is already a set ${name} in ${path.dirname(target)}.`, "Give this one another with --name.");
  }

  await using stage = openStage(job, name, place.source);
  const found = await findVersion(job, stage, { ...request, origin, mayBeSet: !request.bin });
  const installed = await found.install();
  const isShipped = installed.kind === "copy";
  const draft = isShipped ? shippedManifest(stage) : serverManifest(installed.locate(request.bin));
  const hosts = draft.list(HOSTS);
  if (draft.get(["sandbox"]) === false && !isUnconfined) {
    throw failure(
      `${name} says "sandbox": false, and would run with all your rights.`,
      "To allow that, give --unconfined.",
    );
  }
  if (isUnconfined) draft.set(["sandbox"], false);
  applySettings(draft, given);

  const staged = await finishSet(job, stage, { draft, rights: rightsIn(given), isUnconfined, isShipped });
  await writeOrigin(stage, {
    version: 1,
    origin: request.origin,
    resolved: found.resolved,
    path: request.path,
    scripts: request.runScripts,
    // Its hosts are carried over from its manifest, as those that are permitted later are.
    copy: isShipped ? { given: { ...given, host: undefined }, hosts, files: {} } : undefined,
  });
  return await decide({
    ...staged,
    path: target,
    resolved: found.resolved,
    notes: [...staged.notes, ...warnings(job, stage, origin.kind === "url" ? [new URL(origin.name).pathname] : words)],
    async accept() {
      await Transaction.run(async (transaction) => {
        await setUnconfined(job, transaction, target, isUnconfined ? request.origin : undefined);
        await putInPlace(job, transaction, stage);
      });
      return [
        ...writeSchemas(path.dirname(target)),
        ...recordEvent(installation.home, { event: "set.add", subject: name }),
      ];
    },
  });
}

function serverManifest(location: JsonObject): Draft {
  const confinement = location.command && { sandbox: true, keepHome: true };
  return Draft.of({ runner: "mcp", ...location, ...(confinement as JsonObject) });
}

function warnings(job: Job, { name, source }: Stage, words: readonly string[]): Note[] {
  const notes: Note[] = [];
  const warn = (code: string, message: string): unknown => notes.push({ level: "warning", code, message, set: name });
  const other = treesOf(job.installation.places).find((tree) => tree !== source);
  if (other && statIfPresent(folderOf(job, { name, source: other }))) {
    warn("hidden", `The project set ${name} hides the home set of that name, and shares its data.`);
  }
  if (words.some((word, index) => seemsSecret(word, words[index - 1]))) {
    warn(
      "possible-secret",
      "An argument, --env or the URL seems to hold a secret, and goes in tools.json. Use --secret.",
    );
  }
  return notes;
}
