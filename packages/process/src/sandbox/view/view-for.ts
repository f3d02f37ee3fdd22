import { delimiter, dirname, join } from "node:path";
import type { Sandbox } from "@crystal-tools/contract/runner";
import { isInside, statIfPresent } from "@crystal-tools/files";
import { searchPathOf } from "../../program/find-program.ts";
import { userSettings } from "../git/user-settings.ts";
import type { Launch } from "../program.ts";
import { certificateFiles } from "./certificates.ts";
import { unreadableByOthers } from "./root-only.ts";
import { SYSTEM_FOLDERS } from "./system.ts";
import { Toolchains } from "./toolchains.ts";
import { untrustedIn } from "./trust.ts";
import { versionManagerRoots } from "./version-managers.ts";
import { NEVER_SHOWN, View } from "./view.ts";
import { openWorkspacePython } from "./workspace-python.ts";

/** What a program sees of the host, but for its temporary files. `helpers` are programs that run beside it. */
export function viewFor(launch: Launch, sandbox: Sandbox, helpers: readonly string[]): View {
  const view = new View();
  view.entries.set("/tmp", "scratch");
  for (const { path, access } of sandbox.paths) if (!NEVER_SHOWN.test(path)) view.entries.set(path, access);
  if (view.decides("/run")) view.entries.set("/run", "blank");
  view.keep(sandbox.links ?? []);
  addSystem(view, sandbox);
  const toolchains = new Toolchains(view, sandbox);
  addToolchains(toolchains, launch, sandbox, helpers);
  openWorkspacePython(sandbox.workspace, view, toolchains);

  view.keepWayTo(launch.cwd);
  view.keepWayTo(launch.program);
  if (launch.directory) view.keepWayTo(launch.directory);
  return view;
}

function addSystem(view: View, sandbox: Sandbox): void {
  const granted = sandbox.privateFolders.filter((folder) => view.decides(folder));
  for (const folder of SYSTEM_FOLDERS) {
    const real = view.keepWayTo(folder);
    if (real) view.show(real);
  }
  // A user's folder or a crystal home can lie inside the system's, as /usr/home/ada does.
  for (const folder of sandbox.privateFolders) {
    const isExposed = !granted.includes(folder) && !view.entries.has(folder) && view.decides(folder);
    if (isExposed && statIfPresent(folder)) view.entries.set(folder, "blank");
  }
  if (process.getuid?.() !== 0) return;
  for (const path of unreadableByOthers("/etc")) {
    const isNamed = sandbox.paths.some((right) => isInside(right.path, path) && !isInside(right.path, "/etc"));
    if (!isNamed && view.accessAt(path) !== "blank") view.entries.set(path, "hidden");
  }
}

function addToolchains(toolchains: Toolchains, launch: Launch, sandbox: Sandbox, helpers: readonly string[]): void {
  // These come from the host's environment alone. A manifest's own `PATH` opens nothing.
  for (const root of Object.values(versionManagerRoots(launch.baseEnv))) toolchains.open(root);
  const folders = [...searchPathOf(launch.baseEnv).split(delimiter), dirname(process.execPath), "/etc/alternatives"];
  for (const folder of new Set(folders)) if (folder.startsWith("/")) toolchains.openFolder(folder);

  for (const file of certificateFiles(launch.baseEnv)) toolchains.openFile(file);
  for (const { path, holdsPrograms } of userSettings(launch.baseEnv).paths) {
    if (holdsPrograms) toolchains.openFolder(path);
    else toolchains.open(path);
  }
  for (const helper of helpers) toolchains.openProgram(helper);
  if (sandbox.network === "*") toolchains.open("/etc/resolv.conf");

  // A set that nobody trusts has the programs on PATH, and cannot open another by naming it.
  const directory = sandbox.trustedDirectory ?? launch.directory;
  if (directory && untrustedIn(sandbox)(directory)) return;
  toolchains.openPython(launch.program);
  toolchains.openInterpreter(launch.program);
  if (directory) toolchains.openProgram(join(directory, ".venv/bin/python"));
}
