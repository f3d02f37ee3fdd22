import { sep } from "node:path";
import type { Confinement, SetSource } from "@crystal-tools/contract/runner";
import { isInside } from "@crystal-tools/files";
import type { ModuleSet } from "@crystal-tools/manifest";
import type { LimitFunction } from "p-limit";

/** A set whose manifest has been read and whose entry has been found. None of its code has been read. */
export interface LocatedSet {
  readonly source: SetSource;
  readonly manifest: ModuleSet;
  readonly confinement: Confinement;
  /** The real paths of the set directory and of its entry. */
  readonly root: string;
  readonly entry: string;
  /** The embedder's modules: each specifier, with its entry file. */
  readonly shared: ReadonlyMap<string, string>;
  /** The queue in which all the runner's sets compile and load. */
  readonly loads: LimitFunction;
}

/** The names of the variables that the manifest asks for. */
export function declaredVariables({ manifest }: LocatedSet): string[] {
  return [...manifest.env, ...(manifest.secrets ?? [])];
}

/** Whether a file is the author's own: in the set, and not in a package installed there. */
export function isOwnCode(root: string, file: string): boolean {
  return isInside(root, file) && !file.slice(root.length).split(sep).includes("node_modules");
}
