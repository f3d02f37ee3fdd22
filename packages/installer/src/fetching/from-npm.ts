import { mkdirSync, renameSync } from "node:fs";
import path from "node:path";
import type { JsonObject } from "@crystal-tools/contract/runner";
import { removeTree, statIfPresent } from "@crystal-tools/files";
import { installNpm, lockNpm } from "../dependencies/npm.ts";
import { readJsonFile, writeJsonFile } from "../work/files.ts";
import type { Job } from "../work/job.ts";
import { stringAt, valueAt } from "../work/json-values.ts";
import { chooseProgram } from "./choose-program.ts";
import { refuseLinksOut } from "./copy-set.ts";
import type { FetchRequest, Found } from "./found.ts";
import { installCopy } from "./install-copy.ts";

export async function fromNpm(job: Job, request: FetchRequest): Promise<Found> {
  const { origin, folder, scratch, terms } = request;
  const { name, version: range = "latest" } = origin;
  const [file, lockFile] = [path.join(folder, "package.json"), path.join(folder, "package-lock.json")];
  // At an update, it may have what the operator added, such as overrides.
  const before = statIfPresent(file) ? readJsonFile(file) : { private: true };
  const asking = (table: JsonObject, version: string): JsonObject => ({
    ...table,
    dependencies: { ...(table.dependencies as JsonObject | undefined), [name]: version },
  });

  writeJsonFile(file, asking(before, range));
  removeTree(lockFile);
  const lock = await lockNpm(job, folder, terms, `fetch ${name}`);
  const packages = lock.packages as Record<string, JsonObject>;
  const locked = packages[`node_modules/${name}`];
  const resolved = stringAt(locked, "version");
  writeJsonFile(file, asking(before, resolved));
  writeJsonFile(lockFile, { ...lock, packages: { ...packages, "": asking(packages[""] ?? {}, resolved) } });

  return {
    resolved,
    async install() {
      const runScripts = await installNpm(job, folder, terms);
      const own = path.join(folder, "node_modules", name);
      if (request.mayBeSet && statIfPresent(path.join(own, "tools.json"))) {
        const set = path.join(scratch, "package");
        renameSync(own, set);
        removeTree(folder);
        mkdirSync(folder);
        return installCopy(job, set, request);
      }
      if (terms.runScripts) await runScripts();
      refuseLinksOut(folder);
      const bins = Object.entries(valueAt(locked, "bin") ?? {});
      // Several names for one file are one program.
      const isOne = new Set(bins.map(([, target]) => target)).size === 1;
      const programs = bins.map(([bin]) => bin);
      return {
        kind: "server",
        locate: (bin = isOne ? programs[0] : undefined) => ({
          command: [`./node_modules/.bin/${chooseProgram(name, programs, bin)}`],
        }),
      };
    },
  };
}
