import { basename, dirname, join } from "node:path";
import { isInside, readBounded } from "@crystal-tools/files";
import { isExecutable, isFile } from "../../program/find-program.ts";
import { pathsIn } from "./listing.ts";
import type { Toolchains } from "./toolchains.ts";
import type { View } from "./view.ts";

/**
 * Opens the Python of the `.venv` at the top of the workspace. The project chooses where that leads, so it must really
 * be a Python. Otherwise the `.venv` is made read-only, since uv would find it broken and delete it.
 */
export function openWorkspacePython(workspace: string, view: View, toolchains: Toolchains): void {
  const venv = view.trace(join(workspace, ".venv"))?.real;
  if (!venv || venv === workspace || !isInside(workspace, venv)) return;
  const python = join(venv, "bin/python");
  const settings = readBounded(join(venv, "pyvenv.cfg"), 2 ** 20);
  if (settings.kind === "missing" && pathsIn(dirname(python), /^python$/).length === 0) return;
  const home =
    settings.kind === "content" ? /^home *= *(\/.*)/m.exec(String(settings.content))?.[1]?.trim() : undefined;

  const open = (program: string): boolean => {
    const traced = view.trace(program);
    if (!traced) return false;
    if (!view.decides(traced.real)) partsOf(traced.real, toolchains).forEach((part) => toolchains.open(part));
    if (view.shows(traced.real)) view.keep(traced.links);
    return view.shows(traced.real);
  };
  // A Python that was copied into the .venv finds its library through `home`.
  const isCopy = isInside(venv, view.trace(python)?.real ?? "/");
  const lacksHome = home !== undefined && !["python3", "python"].some((name) => open(join(home, name)));
  const works = open(python) && !(isCopy && (lacksHome || settings.kind === "refused"));
  if (!works && view.accessAt(venv) === "write") view.entries.set(venv, "read");
}

/** What a Python needs of its installation, and nothing if this real file is not part of one. */
function partsOf(program: string, toolchains: Toolchains): string[] {
  const isProgram = /^(python|pypy)[\d.]*t?$/.test(basename(program)) && isFile(program) && isExecutable(program);
  if (!isProgram || basename(dirname(program)) !== "bin") return [];
  const prefix = dirname(dirname(program));
  const pythons = (folder: string): string[] => pathsIn(join(prefix, folder), /^(lib)?(python|pypy)\d/);
  if (!pythons("lib").some((library) => isFile(join(library, "os.py")))) return [];
  const whole = toolchains.isShared(prefix) ? [] : ["lib", "lib64", "include", "ssl"].map((part) => join(prefix, part));
  return [program, ...whole, ...pythons("lib"), ...pythons("include")];
}
