import path from "node:path";
import { hasNpmDependencies, installNpm, lockFileIn, lockNpm } from "../dependencies/npm.ts";
import { hasPythonDependencies, installPython } from "../dependencies/python.ts";
import { readJsonFile, writeJsonFile } from "../work/files.ts";
import type { Job } from "../work/job.ts";
import { copySet, refuseLinksOut } from "./copy-set.ts";
import type { FetchRequest, Installed } from "./found.ts";

/** Stages a copy of a stranger's set, with its dependencies. */
export async function installCopy(job: Job, from: string, { folder, terms }: FetchRequest): Promise<Installed> {
  copySet(from, folder);
  if (hasPythonDependencies(folder)) await installPython(job, folder, terms);
  if (hasNpmDependencies(folder)) {
    const file = path.join(folder, "package.json");
    const { devDependencies, ...needed } = readJsonFile(file);
    // They are never installed, and may name what only the author can reach.
    if (devDependencies && !lockFileIn(folder)) writeJsonFile(file, needed);
    await lockNpm(job, folder, terms, `lock the dependencies of ${terms.set}`);
    const runScripts = await installNpm(job, folder, terms);
    if (terms.runScripts) await runScripts();
    refuseLinksOut(folder);
  }
  return { kind: "copy" };
}
