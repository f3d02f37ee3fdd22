import { globSync } from "node:fs";
import path from "node:path";
import { installPython, lockPython } from "../dependencies/python.ts";
import { readFile } from "../work/files.ts";
import { failure, type Job } from "../work/job.ts";
import { chooseProgram } from "./choose-program.ts";
import type { FetchRequest, Found } from "./found.ts";

export async function fromPypi(job: Job, { origin, folder, terms }: FetchRequest): Promise<Found> {
  const name = normalized(origin.name.replace(/\[.*/, ""));
  const locked = await lockPython(job, folder, origin.name + (origin.version ?? ""), terms);
  const pins = locked.map(({ text }) => /^([\w.-]+)==([^\s;]+)/.exec(text));
  // With one version for each range of Pythons, the last is the newest.
  const resolved = pins.findLast((pin) => normalized(pin?.[1] ?? "") === name)?.[2];
  if (!resolved) throw failure(`uv chose no version of ${name}. Check its settings.`);
  return {
    resolved,
    async install() {
      await installPython(job, folder, terms);
      const programs = programsOf(name, path.join(folder, ".venv"));
      return { kind: "server", locate: (bin) => ({ command: [`./.venv/bin/${chooseProgram(name, programs, bin)}`] }) };
    },
  };
}

function normalized(name: string): string {
  return name.toLowerCase().replace(/[-_.]+/g, "-");
}

/** By the list of the files that were installed for the package. Asking Python would run the package's code. */
function programsOf(name: string, environment: string): string[] {
  return globSync("lib/*/site-packages/*.dist-info/RECORD", { cwd: environment })
    .filter((record) => normalized(path.basename(path.dirname(record)).split("-", 1)[0] ?? "") === name)
    .flatMap((record) => readFile(path.join(environment, record)).toString().split("\n"))
    .flatMap((line) => /^(?:\.\.\/)+bin\/([^/,]+),/.exec(line)?.[1] ?? []);
}
