import { closeSync, openSync, readSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import type { Sandbox } from "@crystal-tools/contract/runner";
import { isInside } from "@crystal-tools/files";
import { isExecutable, isFile } from "../../program/find-program.ts";
import { installationOf } from "./installation.ts";
import { linksOut } from "./listing.ts";
import { untrustedIn } from "./trust.ts";
import type { View } from "./view.ts";

/** Folders that hold much besides programs. So does every folder above one of them. */
const SHARED = ["/tmp", "/var/tmp", "/run", "/opt", "/mnt", "/srv"];
const SHARED_IN_PRIVATE = [".local/share", ".cargo", ".config", ".cache"];

/** Adds to a view what programs need, wherever they are installed, and as little as it can around them. */
export class Toolchains {
  readonly #view: View;
  readonly #isUntrusted: (path: string) => boolean;
  readonly #shared: readonly string[];
  readonly #installations = new Map<string, boolean>();

  constructor(view: View, sandbox: Sandbox) {
    this.#view = view;
    this.#isUntrusted = untrustedIn(sandbox);
    const inPrivate = sandbox.privateFolders.flatMap((folder) => SHARED_IN_PRIVATE.map((name) => join(folder, name)));
    this.#shared = [...SHARED, ...inPrivate];
  }

  /** A file or folder, as it is. */
  open(path: string): void {
    const real = this.#follow(path);
    if (real) this.#show(real);
  }

  /** The same, but never a folder. */
  openFile(path: string): void {
    if (isFile(path)) this.open(path);
  }

  /** A folder on `PATH`, and the programs that it links to. */
  openFolder(path: string): void {
    const folder = this.#follow(path);
    if (!folder) return;
    if (!this.#openInstallation(folder)) this.#show(folder);
    for (const link of linksOut(folder)) this.openProgram(link);
  }

  openProgram(path: string): void {
    const file = this.#follow(path);
    if (!file || this.#view.decides(file) || !isFile(file) || !isExecutable(file)) return;
    this.#openInstallation(dirname(file));
    this.#show(file);
  }

  /** The program on a script's `#!` line. */
  openInterpreter(path: string): void {
    const script = this.#follow(path);
    const interpreter = script && interpreterOf(script);
    if (interpreter) this.openPython(interpreter);
  }

  /** A program that may be the link in a virtual environment, which needs the environment as well as the link's target. */
  openPython(path: string): void {
    const folder = basename(path).startsWith("python") ? this.#follow(dirname(path)) : undefined;
    if (folder && isFile(join(folder, "../pyvenv.cfg"))) this.#openInstallation(folder);
    this.openProgram(path);
  }

  #openInstallation(folder: string): boolean {
    if (this.#view.decides(folder)) return true;
    const known = this.#installations.get(folder);
    if (known !== undefined) return known;
    const parts = installationOf(folder, (prefix) => this.isShared(prefix));
    this.#installations.set(folder, parts !== undefined);
    for (const part of parts ?? []) this.open(part);
    if (parts) this.openProgram(join(folder, "python"));
    return parts !== undefined;
  }

  /** Where a path leads, unless a project could have chosen that. */
  #follow(path: string): string | undefined {
    const traced = this.#view.trace(path);
    if (!traced) return undefined;
    const steps = [...traced.links.map((link) => link.path), traced.real];
    const untrusted = steps.findIndex(this.#isUntrusted);
    this.#view.keep(untrusted < 0 ? traced.links : traced.links.slice(0, untrusted));
    return untrusted < 0 ? traced.real : undefined;
  }

  #show(real: string): void {
    if (!this.isShared(real)) this.#view.show(real);
  }

  /** Whether a folder holds much besides programs, and so must not be opened whole. */
  isShared(folder: string): boolean {
    return this.#shared.some((shared) => isInside(folder, shared));
  }
}

/** The absolute path on a script's `#!` line. */
export function interpreterOf(script: string): string | undefined {
  if (!isFile(script)) return undefined;
  const start = Buffer.alloc(256);
  let fd: number | undefined;
  try {
    fd = openSync(script, "r");
    return /^#![ \t]*(\/\S+)/.exec(start.toString("utf8", 0, readSync(fd, start)))?.[1];
  } catch {
    return undefined;
  } finally {
    if (fd !== undefined) closeSync(fd);
  }
}
