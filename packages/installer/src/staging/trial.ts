import { addAbortListener } from "node:events";
import { mkdirSync, mkdtempSync, realpathSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import type { JsonObject, Note, OpenContext, Pinned, Sandbox } from "@crystal-tools/contract/runner";
import { createGuards, type Guards, LoadedSet } from "@crystal-tools/engine/internal";
import { expandTilde, isInside, locationFrom, messageOf, removeTree } from "@crystal-tools/files";
import { findInstalled, type PlannedSet } from "@crystal-tools/sets/internal";
import { errorsIn, HostError } from "@crystal-tools/store";
import { recorderFor } from "@crystal-tools/store/internal";
import { failure, type Job } from "../work/job.ts";
import { quote } from "../work/run-program.ts";
import { type Draft, isSameKey } from "./draft.ts";
import { planDraft, type StagedPlace } from "./plan-draft.ts";
import type { Stage } from "./stage.ts";

/** All that a first start may touch, besides reading the workspace. */
export interface TrialRights {
  readonly network: readonly string[];
  readonly read: readonly string[];
  readonly write: readonly string[];
}

export const NO_RIGHTS: TrialRights = { network: [], read: [], write: [] };

/** What a set said of itself when it was started. */
export interface Listing {
  /** Absent for a set that defines its own tools. */
  readonly pinned?: Pinned;
  readonly tools: readonly string[];
  readonly notes: readonly Note[];
}

/** A set that did not list its tools. */
export class StartFailure extends HostError {
  /** In one line. */
  readonly reason: string;

  constructor(name: string, notes: readonly Note[], stderr: string, advice = "") {
    const why = notes.map(({ message }) => message).join("\n");
    const printed = quote(stderr);
    const lines = [`${name} did not list its tools. ${why}`, printed && `It printed:\n${printed}`, advice];
    super("not-changed", lines.filter(Boolean).join("\n"));
    const telling = printed.split("\n").findLast((line) => /error\b.*: \S|required|missing/i.test(line));
    this.reason = `It did not start: ${telling?.trim() ?? why.split("\n", 1)[0]}`;
  }
}

const ADVICE =
  "If it needs a key, name its variable with --secret NAME. --env, --host, --read and --write give it other things.";
const SHIPPED_RIGHTS = ["permissions", "secrets", "keepHome", "sandbox", "readOnly"];
const MAX_STDERR = 64 * 1024;

/** Starts a program once, with a read-only workspace, dummy secrets and only `rights`, whatever its manifest asks for. */
export async function tryProgram(
  job: Job,
  place: StagedPlace,
  draft: Draft,
  rights: TrialRights | "unconfined",
): Promise<Listing> {
  const { workspace } = job.installation.places;
  const { secrets } = await planDraft(job, place, draft.content, rights !== "unconfined");
  const kept = Object.entries(draft.fields).filter(([key]) => !SHIPPED_RIGHTS.some((right) => isSameKey(key, right)));
  const confinement = rights === "unconfined" ? {} : { sandbox: true, permissions: outside(workspace, rights) };
  const manifest = { ...Object.fromEntries(kept), ...confinement, secrets: secrets.map(({ name }) => name) };
  const env = { ...job.env, ...Object.fromEntries(secrets.map(({ name }) => [name, dummyFor(name)])) };
  const planned = await planDraft(job, { ...place, source: "home" }, JSON.stringify(manifest));
  return withContext({ ...job, env }, planned, async (context, _, stderr) => {
    const listing = await list(job, planned, context);
    if (!listing) throw new StartFailure(place.name, errorsIn(planned.notes), stderr(), ADVICE);
    return listing;
  });
}

/** Asks a remote server for its tools, with its real secrets. It may change `draft`'s transport, and may sign in. */
export async function tryRemote(job: Job, stage: Stage, draft: Draft, maySignIn = true): Promise<Listing> {
  const planned = await planDraft(job, { ...stage, source: "home" }, draft.content);
  return withContext(job, planned, async (context, guards) => {
    const listed = await list(job, planned, context);
    if (listed) return listed;
    const errors = errorsIn(planned.notes);
    const needs = (what: "sse" | "sign-in"): boolean => errors.some(({ code }) => code === `needs-${what}`);
    if (needs("sse") && !draft.get(["transport"])) {
      draft.set(["transport"], "sse");
      return tryRemote(job, stage, draft, maySignIn);
    }
    const signIn = planned.plan?.signIn;
    if (!needs("sign-in") || !signIn || !maySignIn) throw new StartFailure(stage.name, errors, "");
    if (!job.withSignInUser) {
      const fix = "Run this in a terminal, which opens the login in a browser.";
      throw failure(`${stage.name} asks for a sign-in. ${fix} If you have a token instead, name it with --secret.`);
    }
    const { installation } = job;
    if (!installation.signIns?.read(signIn.url)) stage.cleanUp.defer(() => dropUnusedSignIn(job, stage, signIn.url));
    try {
      await job.withSignInUser((user) => signIn.login(context, user));
    } catch (error) {
      throw failure(`Cannot sign in to ${stage.name}: ${guards.secrets.redactor.text(messageOf(error))}`);
    }
    recorderFor(installation.home)({ event: "login", subject: stage.name });
    return tryRemote(job, stage, draft, false);
  });
}

/** A set that was not added leaves no tokens behind, since `logout` could not name it. */
async function dropUnusedSignIn({ installation }: Job, { name }: Stage, url: string): Promise<void> {
  const { signIns, home } = installation;
  const { sets } = await findInstalled(installation);
  if (!signIns?.read(url) || sets.some(({ planned }) => planned.plan?.signIn?.url === url)) return;
  await signIns.update(url, async () => undefined);
  recorderFor(home)({ event: "logout", subject: name });
}

/** Its data folders are temporary, and nothing in the workspace can be written. */
async function withContext<T>(
  job: Job,
  planned: PlannedSet,
  work: (context: OpenContext, guards: Guards, stderr: () => string) => Promise<T>,
): Promise<T> {
  const { installation, env } = job;
  const data = realpathSync(mkdtempSync(path.join(tmpdir(), "crystal-trial-")));
  try {
    mkdirSync(path.join(data, planned.name));
    const places = { ...installation.places, globalData: data, projectData: data };
    const found = { ...(await findInstalled(installation)), named: [planned] };
    const guards = await createGuards(installation, found, { env }, places);
    const unmet = await guards.secrets.provideFor(planned);
    if (unmet) throw failure(`${planned.name} cannot be asked for its tools. ${unmet}`);

    let stderr = "";
    const onLog = ({ text }: { text: string }): void => void (stderr = `${stderr}\n${text}`.slice(-MAX_STDERR));
    const context = new LoadedSet(planned, guards).openContext({ onLog });
    const isInProject = (file: string): boolean => isInside(places.workspace, file) && !isInside(data, file);
    const readOnly = (sandbox: Sandbox): Sandbox => ({
      ...sandbox,
      alwaysProxied: true,
      // There is no set to permit anything to yet.
      setName: undefined,
      paths: sandbox.paths.map((right) =>
        right.access === "write" && isInProject(right.path) ? { ...right, access: "read" } : right,
      ),
    });
    const { sandbox } = context;
    return await work({ ...context, sandbox: sandbox && (() => sandbox().then(readOnly)) }, guards, () => stderr);
  } finally {
    removeTree(data);
  }
}

/** Gives nothing if that failed, and then the set's notes say why. */
async function list({ signal }: Job, planned: PlannedSet, context: OpenContext): Promise<Listing | undefined> {
  const { plan } = planned;
  const listing = planned.guard(async () => {
    if (plan?.pin) {
      const pinned = await plan.pin(context);
      return pinned && { pinned, tools: [] };
    }
    const opened = await plan?.open(context);
    await opened?.close?.();
    return opened && { tools: opened.tools.map(({ definition }) => definition.name) };
  });
  // A server that is still starting ends with this process.
  const aborted = Promise.withResolvers<never>();
  signal.throwIfAborted();
  using _ = addAbortListener(signal, () => aborted.reject(signal.reason));
  const listed = await Promise.race([listing, aborted.promise]);
  return listed && { ...listed, notes: [...planned.notes, ...planned.advice] };
}

/** A folder that holds the workspace can only be read. */
function outside(workspace: string, { network, read, write }: TrialRights): JsonObject {
  const holdsWorkspace = (file: string): boolean => isInside(locationFrom(workspace, expandTilde(file)), workspace);
  return { network, read: [...read, ...write], write: write.filter((file) => !holdsWorkspace(file)) };
}

/** Many servers check the form of a URL as they start. */
function dummyFor(name: string): string {
  return /(URL|URI|ENDPOINT)$/i.test(name) ? "https://dummy.invalid/" : `dummy-value-of-${name}`;
}
