import type { Job } from "../work/job.ts";
import type { FetchRequest, Found } from "./found.ts";
import { fromGit } from "./from-git.ts";
import { fromNpm } from "./from-npm.ts";
import { fromPypi } from "./from-pypi.ts";

/** Finds the newest version that an origin allows. */
export async function findVersion(job: Job, request: FetchRequest): Promise<Found> {
  const { kind, name: url } = request.origin;
  if (kind === "url") return { resolved: url, install: async () => ({ kind: "server", locate: () => ({ url }) }) };
  job.onProgress?.("fetching");
  return { npm: fromNpm, pypi: fromPypi, git: fromGit }[kind](job, request);
}
