import path from "node:path";
import type { JsonObject, JsonValue } from "@crystal-tools/contract/runner";
import { isJsonObject } from "@crystal-tools/manifest";
import { failure } from "../work/job.ts";
import { stringAt, valueAt } from "../work/json-values.ts";
import type { Terms } from "./terms.ts";

export interface GitDependency {
  /** From the set's folder. */
  readonly folder: string;
  readonly resolved: string;
}

const REGISTRY_TARBALL = /^https?:\/\/.*\/-\/.*\.tgz$/;

/**
 * Checks where a lock file gets each package. Gives it without the addresses of registries, which differ from user to
 * user. The versions and the hashes still say exactly what is installed.
 */
export function vetLock(
  lock: JsonObject,
  { set, standing, runScripts }: Terms,
): { lock: JsonObject; git: GitDependency[] } {
  const { packages, dependencies: _olderForm, ...rest } = lock;
  if (!isJsonObject(packages)) {
    throw failure(`The lock file of ${set} is from npm 6. Write it anew with: npm install --package-lock-only`);
  }
  const git: GitDependency[] = [];
  const vet = ([folder, entry]: [string, JsonValue]): [string, JsonValue] => {
    const name = folder.replace(/^.*node_modules\//, "");
    const { resolved: _, ...others } = isJsonObject(entry) ? entry : {};
    const source = stringAt(entry, "resolved");
    if (leadsOut(folder) || (!/^(?!file:)[\w+]+:/.test(source) && leadsOut(source.replace(/^file:/, "")))) {
      throw failure(`The dependency ${name} of ${set} lies outside the set. Move it into the set's folder.`);
    }
    // A module set that `new` made links its own folder of types.
    const isOwnTypes = valueAt(entry, "link") === true && valueAt(packages, source, "dev") === true;
    if (!source || isOwnTypes) return [folder, entry];
    if (REGISTRY_TARBALL.test(source) && !isAskedByUrl(packages, source)) return [folder, others];
    const isGit = /^git(\+\w+)?:/.test(source);
    if (isGit && !runScripts) throw failure(gitDependencyMessage(name));
    if (standing === "untrusted" && !runScripts) {
      const message = `The set ${set} is not trusted, and its dependency ${name} comes from a URL or a path.`;
      throw failure(message, `Read its package.json, then run: crystal-tools trust ${set}`);
    }
    if (isGit) git.push({ folder, resolved: source });
    return [folder, entry];
  };
  return {
    lock: { ...rest, lockfileVersion: 3, packages: Object.fromEntries(Object.entries(packages).map(vet)) },
    git,
  };
}

export function gitDependencyMessage(name: string): string {
  return `The dependency ${name} comes from git, which counts as running a script. To allow that, add --run-scripts.`;
}

function isAskedByUrl(packages: JsonObject, url: string): boolean {
  return Object.values(packages).some(
    (entry) => isJsonObject(entry) && Object.values(entry.dependencies ?? {}).includes(url),
  );
}

function leadsOut(file: string): boolean {
  return path.isAbsolute(file) || file.startsWith("~") || path.normalize(file).split(path.sep)[0] === "..";
}
