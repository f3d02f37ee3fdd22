import path from "node:path";
import { isInside, realLocation, statIfPresent } from "@crystal-tools/files";
import { HostError } from "@crystal-tools/store";
import { type Job, mistake } from "../work/job.ts";
import { runProgram } from "../work/run-program.ts";
import type { FetchRequest, Found } from "./found.ts";
import { installCopy } from "./install-copy.ts";

/** No hook runs, and every user gets the same bytes. */
const SETTINGS = ["core.hooksPath=/dev/null", "core.fsmonitor=false", "core.autocrlf=false", "submodule.recurse=false"];
/** It has no terminal to ask at. The others name the user's own repository, when we run in one of its hooks. */
const VARIABLES = { GIT_TERMINAL_PROMPT: "0", GIT_DIR: undefined, GIT_WORK_TREE: undefined, GIT_INDEX_FILE: undefined };

export async function fromGit(job: Job, request: FetchRequest): Promise<Found> {
  const { origin, scratch: clone } = request;
  const git = (...args: string[]): Promise<string> =>
    runProgram(job, {
      program: "git",
      args: [...SETTINGS.flatMap((setting) => ["-c", setting]), ...args],
      cwd: clone,
      env: VARIABLES,
      purpose: `fetch ${origin.name}`,
    });
  const commitOf = (ref: string): Promise<string | undefined> =>
    git("rev-parse", "--verify", "--quiet", `${ref}^{commit}`).then(
      (commit) => commit.trim(),
      (error: unknown) => (error instanceof HostError ? undefined : Promise.reject(error)),
    );

  await git("clone", "--quiet", "--no-checkout", "--filter=blob:none", "--origin=origin", "--", origin.name, ".");
  const ref = origin.version ?? "HEAD";
  const resolved = (await commitOf(ref)) ?? (await commitOf(`origin/${ref}`));
  if (!resolved) throw mistake(`${origin.name} has no branch, tag or commit "${ref}".`);

  return {
    resolved,
    async install() {
      await git("checkout", "--quiet", "--detach", resolved);
      const written = request.path ?? ".";
      const folder = realLocation(path.resolve(clone, written));
      if (path.isAbsolute(written) || !isInside(clone, folder)) {
        throw mistake(`${written} leads out of the repository.`);
      }
      if (statIfPresent(path.join(folder, "tools.json"), { follow: false })) return installCopy(job, folder, request);

      const manifests = (await git("ls-files", "-z", "--", ":(glob)**/tools.json")).split("\0").filter(Boolean);
      const choices = manifests.map((file) => `  --path ${path.dirname(file)}`);
      const where = request.path ? `in ${written}` : "at the top of the repository";
      const lead = `There is no tools.json ${where}${choices.length > 0 ? ". Choose a set:" : ", nor elsewhere in it."}`;
      throw mistake([lead, ...choices].join("\n"));
    },
  };
}
