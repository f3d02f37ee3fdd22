import { dirname, join, relative } from "node:path";
import type { Readable } from "node:stream";
import type { PathRight, Sandbox } from "@crystal-tools/contract/runner";
import { isInside, nearestIn, selfAndAncestors, whileUnchanged } from "@crystal-tools/files";
import { SandboxOutdated } from "../outdated.ts";
import type { Launch, Running } from "../program.ts";
import { userSettings } from "./user-settings.ts";

const PATIENCE_MS = 20_000;
const MAX_BYTES = 256 * 2 ** 20;
const MAX_KEPT = 16;

// Takes three words for each file. Prints its length and its content, or an empty line if git fails.
const SCRIPT = `while [ $# -gt 0 ]; do
  if git -C "$1" cat-file --filters --path="$2" "$3" >"$TMPDIR/file"; then wc -c <"$TMPDIR/file"; cat "$TMPDIR/file"; else echo; fi
  shift 3
done`;

type Start = (launch: Launch, sandbox: Sandbox) => Promise<Running>;
type Staged = NonNullable<Sandbox["git"]>["staged"];
export type Checkouts = ReadonlyMap<string, Buffer>;

const readers = new Map<string, () => Promise<Checkouts>>();

/** What a checkout would write to each of the sandbox's `staged` files. One is left out if git cannot say. */
export async function checkoutsFor(launch: Launch, sandbox: Sandbox, start: Start): Promise<Checkouts> {
  // An argument cannot hold a name that is not UTF-8.
  const staged = sandbox.git?.staged.filter(({ path }) => path.isWellFormed()) ?? [];
  if (staged.length === 0) return new Map();

  // What a filter gives may depend on what it can read, so other rights never share an answer.
  const key = JSON.stringify([sandbox.stamp, staged, [...userSettings(launch.baseEnv).configs]]);
  const read =
    readers.get(key) ??
    whileUnchanged((watch) => {
      for (const file of settingsFor(staged)) watch(file);
      return checkOut(staged, launch, sandbox, start);
    });
  if (readers.size >= MAX_KEPT) readers.clear();
  readers.set(key, read);
  const checkouts = await read();
  if (checkouts.size < staged.length) readers.delete(key);
  return checkouts;
}

function settingsFor(staged: Staged): Set<string> {
  const files = staged.flatMap(({ path, checkout }) => [
    ...selfAndAncestors(dirname(path)).flatMap((up) => (isInside(checkout, up) ? join(up, ".gitattributes") : [])),
    join(checkout, ".git/config"),
    join(checkout, ".git/info/attributes"),
  ]);
  return new Set(files);
}

/** A repository chooses its filters, so git runs in a sandbox that can write nothing and has no network. */
async function checkOut(staged: Staged, { baseEnv }: Launch, sandbox: Sandbox, start: Start): Promise<Checkouts> {
  const words = staged.flatMap(({ path, checkout, id }) => [checkout, relative(checkout, path), id]);
  const script = { program: "/bin/sh", args: ["-c", SCRIPT, "sh", ...words], cwd: "/", baseEnv, env: {} };
  const running = await start({ ...script, stdio: ["ignore", "pipe", "ignore"] }, onlyReading(sandbox));
  const timer = setTimeout(() => void running.terminate(), PATIENCE_MS);
  const pieces: Buffer[] = [];
  let length = 0;
  for await (const piece of running.child.stdout as Readable) {
    pieces.push(piece as Buffer);
    if ((length += (piece as Buffer).length) > MAX_BYTES) break;
  }
  await running.exited;
  clearTimeout(timer);
  const outdated = await running.built;
  if (outdated) throw outdated;
  if (running.voided?.()) throw new SandboxOutdated("a guarded file");

  const checkouts = new Map<string, Buffer>();
  let rest = Buffer.concat(pieces);
  for (const { path } of staged) {
    const from = rest.indexOf("\n") + 1;
    const size = rest.toString("latin1", 0, from).trim();
    const to = from + Number(size);
    if (from === 0 || !(to <= rest.length)) break;
    if (size !== "") checkouts.set(path, rest.subarray(from, to));
    rest = rest.subarray(to);
  }
  return checkouts;
}

function onlyReading(sandbox: Sandbox): Sandbox {
  const { workspace, privateFolders, links, limits, git } = sandbox;
  const rights = new Map<string, PathRight["access"]>(git?.outerFolders.map((folder) => [folder, "read"]));
  for (const { path, access } of sandbox.paths) {
    const lowered = access === "write" ? "read" : access;
    if (nearestIn(rights, path) !== lowered) rights.set(path, lowered);
  }
  const paths = Array.from(rights, ([path, access]) => ({ path, access }));
  const closed = { absentNames: [], network: [], variables: [], stamp: "" };
  return { ...closed, workspace, privateFolders, links, limits, paths, git: git && { ...git, staged: [] } };
}
