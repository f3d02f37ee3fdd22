import { basename, join } from "node:path";
import { isInside } from "@crystal-tools/files";
import type { Launch } from "../program.ts";
import { resolveInside } from "../view/inside.ts";
import { interpreterOf } from "../view/toolchains.ts";
import type { SandboxLayout } from "./paths.ts";

/** The line for a program, or a script's interpreter, that the sandbox does not show. */
export function explainUnseenProgram(
  { program, directory }: Launch,
  { sandbox, view }: SandboxLayout,
): string | undefined {
  const real = resolveInside(view, program);
  const unseen = view.shows(real) ? interpreterOf(real) : program;
  if (!unseen || view.shows(resolveInside(view, unseen))) return undefined;

  const fault = `${unseen === program ? "The program" : "The interpreter"} ${JSON.stringify(unseen)} is not shown in the sandbox.`;
  if (isInside(join(sandbox.workspace, ".venv"), unseen)) {
    return `${fault} It does not lead to a Python installation. Make the .venv again, outside the sandbox.`;
  }
  if (!sandbox.trustedDirectory && directory && isInside(sandbox.workspace, directory)) {
    const set = sandbox.setName ?? basename(directory);
    return `${fault} A set that is not trusted gets only the programs on PATH. The user can run: crystal-tools trust ${set}`;
  }
  return `${fault} If it is installed, add its folder to permissions.read, or to crystalTools.sandbox.read for every tool.`;
}
