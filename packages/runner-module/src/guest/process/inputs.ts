import childProcess from "node:child_process";
import { subscribe, unsubscribe } from "node:diagnostics_channel";
import fs from "node:fs";
import { registerHooks, syncBuiltinESMExports } from "node:module";
import { constants } from "node:os";
import { basename, isAbsolute, resolve } from "node:path";
import { fileURLToPath } from "node:url";
import type { ReportedInputs } from "../../process/wire.ts";

const READERS = ["readFile", "stat", "lstat", "access", "exists", "realpath", "readlink", "open", "createReadStream"];
const LISTERS = ["readdir", "opendir"];
const STARTERS = ["spawn", "exec", "execFile", "fork"];
/** What comes from these cannot be checked again later. */
const CHANNELS = ["net.client.socket", "worker_threads"];
/** Node looks for a module, and loads an add-on, without `node:fs`. */
const LOADER_FAILURE = /Cannot (find|import)|shared object|dlopen/;

/**
 * Notes what the set's code reads while it loads, so that its definitions can be cached. Call what this returns when
 * loading ends, with the error's message if it failed. It gives nothing if the code used something that it cannot list.
 */
export function watchInputs(): (failure: string | undefined) => ReportedInputs | undefined {
  const [files, folders, variables] = [new Set<string>(), new Set<string>(), new Set<string>()];
  const seen = { workspace: false, variableNames: false, untraceable: false };
  const undo: (() => void)[] = [];
  const untraceable = (): void => void (seen.untraceable = true);

  function notePath(into: Set<string>, given: unknown): void {
    const path = given instanceof URL && given.protocol === "file:" ? fileURLToPath(given) : given;
    if (typeof path !== "string" && !Buffer.isBuffer(path)) return;
    seen.workspace ||= !isAbsolute(String(path));
    into.add(resolve(String(path)));
  }

  function replace(owner: object, name: string, handler: ProxyHandler<object>): void {
    const original = Reflect.get(owner, name) as object | undefined;
    if (!original) return;
    const proxy = new Proxy(original, handler);
    Reflect.set(owner, name, proxy);
    undo.push(() => Reflect.get(owner, name) === proxy && Reflect.set(owner, name, original));
  }

  /** Hears each call of these functions, in their synchronous forms too. */
  function spy(owners: object[], names: string[], hear: (...args: unknown[]) => void): void {
    const apply = (original: object, self: unknown, args: unknown[]): unknown => {
      if (undo.length > 0) hear(...args);
      return Reflect.apply(original as () => unknown, self, args);
    };
    const forms = names.flatMap((name) => [name, `${name}Sync`]);
    for (const owner of owners) for (const form of forms) replace(owner, form, { apply });
  }

  const isForWriting = (flags: unknown): boolean => typeof flags === "string" && /^[wa]s?x?$/.test(flags);
  spy([fs, fs.promises], READERS, (path, flags) => isForWriting(flags) || notePath(files, path));
  spy([fs, fs.promises], LISTERS, (path, options) =>
    (options as { recursive?: boolean } | undefined)?.recursive ? untraceable() : notePath(folders, path),
  );
  spy([fs, fs.promises], ["glob"], untraceable);
  spy([process], ["loadEnvFile"], (path = ".env") => notePath(files, path));
  spy([childProcess], STARTERS, untraceable);
  spy([process], ["cwd"], () => (seen.workspace = true));
  const noteVariable = (name: string | symbol): unknown => typeof name === "string" && variables.add(name);
  replace(process, "env", {
    get: (env, name) => (noteVariable(name), Reflect.get(env, name)),
    has: (env, name) => (noteVariable(name), Reflect.has(env, name)),
    set: (env, name, value) => Reflect.set(env, name, value),
    ownKeys: (env) => ((seen.variableNames = true), Reflect.ownKeys(env)),
  });
  for (const channel of CHANNELS) {
    subscribe(channel, untraceable);
    undo.push(() => unsubscribe(channel, untraceable));
  }
  const hooks = registerHooks({
    load(url, context, next) {
      if (url.startsWith("file:")) notePath(files, new URL(url));
      return next(url, context);
    },
  });
  syncBuiltinESMExports();

  return (failure) => {
    for (const restore of undo.splice(0)) restore();
    hooks.deregister();
    syncBuiltinESMExports();
    if (seen.untraceable || (failure !== undefined && mayPass(failure, [...files, ...folders]))) return undefined;
    const { workspace, variableNames } = seen;
    return { files: [...files], folders: [...folders], variables: [...variables], variableNames, workspace };
  };
}

/** Whether a failure came from the system, and could end with no change to the paths that were read. */
function mayPass(message: string, paths: readonly string[]): boolean {
  const code = message.match(/\bE[A-Z]+\b/g)?.find((word) => word in constants.errno);
  const isAboutInput = code === "ENOENT" && paths.some((path) => message.includes(`${basename(path)}'`));
  return LOADER_FAILURE.test(message) || (code !== undefined && !isAboutInput);
}
