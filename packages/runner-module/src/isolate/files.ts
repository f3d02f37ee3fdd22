import fs from "node:fs";
import { dirname, isAbsolute, resolve } from "node:path";
import { isInside } from "@crystal-tools/files";
import type { GuestSetup } from "../context/guest.ts";
import { LOADING } from "../protocol.ts";
import type { Service } from "./answers.ts";
import { describe, fileError, kindOf, permissionBits, refuseSpecial, withFile, writeFlags } from "./file-system.ts";
import { moveFolder, noteChange } from "./move.ts";
import { type Rights, refusal, rightsOf } from "./rights.ts";

const THE_LINK_ITSELF = { follow: false } as const;
const WHERE_PATHS_START = "A relative path starts at the workspace: use import.meta.dirname for a file of the set";

/**
 * Each of these checks its paths and uses them in one synchronous step, so that no other call of any isolate can
 * move a link in between. The guest builds recursive removal and listing from them, so those never hold up the host.
 * Moving a folder takes longer, and checks its two ends again in its last step.
 */
export function fileServices(setup: GuestSetup): Record<string, Service> {
  const { set, host, inputs, listener } = setup;

  function allow(owner: number, action: string, path: string, mode: "read" | "write", how?: { follow: false }): string {
    if (typeof path !== "string" || path === "") throw fileError("ENOENT", "no such file or directory", action, "");
    const answer = rightsOf(owner, setup).access(path, mode, how);
    if (listener.running.has(LOADING)) noteInput(path, answer.allowed ? answer.path : undefined);
    if (answer.allowed) return answer.path;
    const meantItsOwn = listener.running.has(LOADING) && !isAbsolute(path);
    throw refusal(action, path, meantItsOwn ? `${answer.rule}. ${WHERE_PATHS_START}` : answer.rule);
  }

  /** For a path at which something is about to be made. */
  function allowNew(owner: number, action: string, path: string, how?: { follow: false }): string {
    const found = allow(owner, action, path, "write", how);
    noteChange(found);
    return found;
  }

  function noteInput(asked: string, found: string | undefined): void {
    if (!isAbsolute(asked)) inputs.usedWorkspace = true;
    const written = resolve(host.workspaceRoot, asked);
    if (found !== undefined || isInside(set.root, written)) inputs.files.track(written);
    if (found !== undefined) inputs.files.track(found);
  }

  const services: Record<string, Service> = {
    readFile: (owner, path: string, encoding?: BufferEncoding) =>
      withFile(allow(owner, "open", path, "read"), fs.constants.O_RDONLY, undefined, (descriptor, { size }) => {
        if (size <= set.manifest.memoryMb * 2 ** 20) return fs.readFileSync(descriptor, { encoding });
        throw fileError("ERR_FS_FILE_TOO_LARGE", `larger than "memoryMb", ${set.manifest.memoryMb} MB`, "read", path);
      }),

    writeFile(owner, path: string, data: string | Uint8Array, flag: string, encoding?: BufferEncoding, mode?: number) {
      const bytes = typeof data === "string" ? Buffer.from(data, encoding) : data;
      const file = allowNew(owner, "open", path);
      withFile(file, writeFlags(flag), permissionBits(mode), (descriptor) => fs.writeFileSync(descriptor, bytes));
    },

    readdir(owner, path: string) {
      const folder = allow(owner, "scandir", path, "read");
      if (listener.running.has(LOADING)) inputs.files.trackListing(folder);
      return fs.readdirSync(folder, { withFileTypes: true }).map((entry) => [entry.name, kindOf(entry)]);
    },

    stat: (owner, path: string) => describe(fs.statSync(allow(owner, "stat", path, "read"))),
    lstat: (owner, path: string) => describe(fs.lstatSync(allow(owner, "lstat", path, "read", THE_LINK_ITSELF))),
    realpath: (owner, path: string) => fs.realpathSync.native(allow(owner, "realpath", path, "read")),
    access: (owner, path: string, mode: number) =>
      fs.accessSync(allow(owner, "access", path, mode & fs.constants.W_OK ? "write" : "read"), mode),

    mkdir(owner, path: string, recursive: boolean, mode?: number) {
      if (recursive && holdsWritableArgument(path, rightsOf(owner, setup))) return undefined;
      const folder = allowNew(owner, "mkdir", path, recursive ? undefined : THE_LINK_ITSELF);
      return fs.mkdirSync(folder, { recursive: recursive === true, mode: permissionBits(mode) });
    },
    mayRemove: (owner, path: string) => allow(owner, "rm", path, "write", THE_LINK_ITSELF),
    unlink: (owner, path: string) => fs.unlinkSync(allow(owner, "unlink", path, "write", THE_LINK_ITSELF)),
    rmdir: (owner, path: string) => fs.rmdirSync(allow(owner, "rmdir", path, "write", THE_LINK_ITSELF)),

    copyFile(owner, from: string, to: string, mode: number) {
      const source = allow(owner, "copyfile", from, "read");
      const target = allowNew(owner, "copyfile", to);
      for (const file of [source, target]) refuseSpecial(fs.statSync(file, { throwIfNoEntry: false }), file);
      fs.copyFileSync(source, target, mode);
    },

    rename(owner, from: string, to: string) {
      const movable = (path: string): string => allow(owner, "rename", path, "write", THE_LINK_ITSELF);
      const [source, target] = [movable(from), movable(to)];
      const moved = fs.lstatSync(source, { throwIfNoEntry: false });
      // In the place of the data directory, a link would carry that folder's rights to wherever it leads.
      if (moved?.isSymbolicLink()) movable(dirname(target));
      const move = (): void => {
        if (movable(from) !== source || movable(to) !== target) throw refusal("rename", from, "its path has changed");
        for (const end of [source, target]) noteChange(end);
        fs.renameSync(source, target);
      };
      return moved?.isDirectory() ? moveFolder([source, target], movable, move) : move();
    },
  };
  const onFailure = (error: unknown): void => {
    if (listener.running.has(LOADING)) inputs.files.noteFailure(set.entry, error);
  };
  return Object.fromEntries(
    Object.entries(services).map(([name, service]) => [name, withPathsAsGiven(service, onFailure)]),
  );
}

/**
 * Everyday code makes a file's folder before it writes the file. If the folder is there, that changes nothing and needs
 * no right to it. It must be spelt as in the argument's real path, so that no other folder can be probed this way.
 */
function holdsWritableArgument(folder: string, { access, args = {} }: Rights): boolean {
  if (typeof folder !== "string" || !isAbsolute(folder)) return false;
  const isWritableInside = (value: unknown): boolean => {
    const answer = typeof value === "string" && isInside(folder, value) ? access(value, "write") : undefined;
    return answer?.allowed === true && isInside(folder, answer.path);
  };
  if (!Object.values(args).flat().some(isWritableInside)) return false;
  return fs.statSync(folder, { throwIfNoEntry: false })?.isDirectory() === true;
}

/** The system is given real paths, but its errors should name the caller's, as Node's do. `onFailure` hears each. */
function withPathsAsGiven(service: Service, onFailure: (error: unknown) => void): Service {
  return (owner, ...args) => {
    const rethrow = (thrown: unknown): never => {
      onFailure(thrown);
      const error = thrown as Error & { path?: string; dest?: string };
      const given: string[] = args.slice(0, error.dest === undefined ? 1 : 2);
      const quoted = (paths: (string | undefined)[]): string => `'${paths.slice(0, given.length).join("' -> '")}'`;
      const real = quoted([error.path, error.dest]);
      if (!error.message.endsWith(real)) throw error;
      const message = error.message.slice(0, -real.length) + quoted(given);
      throw Object.assign(error, { message, path: given[0], dest: given[1] });
    };
    try {
      const answer = service(owner, ...args);
      return answer instanceof Promise ? answer.catch(rethrow) : answer;
    } catch (error) {
      return rethrow(error);
    }
  };
}
