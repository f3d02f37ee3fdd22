import { USE_A_PROCESS } from "../../../protocol.ts";
import { ask } from "../host.ts";

/** A name that a file requires as a literal, the file that it means, and the way to run that file. */
type Row = readonly [name: string, file: string, load: () => unknown];

/** `node:module`, as far as `createRequire` for built-ins and for the names that the bundler could see. */
export function createModule(builtin: (name: string) => unknown): object {
  const builtinModules = ask<string[]>("builtinModules");
  const isBuiltin = (name: string): boolean =>
    builtinModules.includes(name) || builtinModules.includes(name.replace(/^node:/, ""));
  /** By folder, since that is all that decides what a name means. */
  const tables = new Map<string, Row[]>();
  const folderOf = (file: string): string => file.replace(/[^\\/]*$/, "");

  function createRequire(from: string | URL): unknown {
    const folder = folderOf(String(from).startsWith("file:") ? ask("pathOfUrl", String(from)) : String(from));
    function find(wanted: string): Row {
      const row = tables.get(folder)?.find(([name]) => name === wanted);
      if (row) return row;
      const why = "An isolate can require only a name that is written out in the call, and installed in the set.";
      throw Object.assign(new Error(`Cannot find module '${wanted}'. ${why} ${USE_A_PROCESS}`), {
        code: "MODULE_NOT_FOUND",
      });
    }
    const require = (name: string): unknown => (isBuiltin(name) ? builtin(name) : find(name)[2]());
    return Object.assign(require, { resolve: (name: string) => (isBuiltin(name) ? name : find(name)[1]), cache: {} });
  }

  return {
    builtinModules,
    isBuiltin,
    createRequire,
    [Symbol.for("crystal-tools.bundled")](file: string, rows: readonly Row[]) {
      tables.set(folderOf(file), [...(tables.get(folderOf(file)) ?? []), ...rows]);
    },
  };
}
