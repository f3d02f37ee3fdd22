import { mistake } from "../work/job.ts";

/** The one that was asked for, or the only one, or the one with the package's name. */
export function chooseProgram(name: string, programs: readonly string[], asked: string | undefined): string {
  const bare = name.replace(/^@.*\//, "");
  const chosen = asked ?? (programs.length === 1 ? programs[0] : bare);
  if (chosen !== undefined && programs.includes(chosen)) return chosen;
  if (programs.length === 0) throw mistake(`${name} has no program, so it cannot be started as a server.`);
  throw mistake(`Choose one of the programs of ${name} with --bin: ${programs.join(", ")}`);
}
