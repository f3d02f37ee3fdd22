import type { Stage } from "../staging/stage.ts";
import type { Job } from "../work/job.ts";
import type { Found, Wanted } from "./found.ts";
import { fromGit } from "./from-git.ts";
import { fromNpm } from "./from-npm.ts";
import { fromPypi } from "./from-pypi.ts";

/** Finds the newest version that an origin allows. */
export async function findVersion(job: Job, stage: Stage, wanted: Wanted): Promise<Found> {
  const { kind, name: url } = wanted.origin;
  if (kind === "url") return { resolved: url, install: async () => ({ kind: "server", locate: () => ({ url }) }) };
  job.onProgress?.("fetching");
  const terms = { set: stage.name, runScripts: wanted.runScripts === true, standing: "added" } as const;
  const request = { ...wanted, folder: stage.directory, scratch: stage.scratch, terms };
  return { npm: fromNpm, pypi: fromPypi, git: fromGit }[kind](job, request);
}
