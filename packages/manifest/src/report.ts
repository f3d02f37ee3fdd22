import type { Declaration, FieldPath, Note, Problem } from "@crystal-tools/contract/runner";
import { MAX_NOTES } from "./limits.ts";

/** Receives each note. `advice` marks a warning that only validation should show. */
export type Report = (note: Note, advice: boolean) => void;

/** Words a problem as a note: the field comes first, and the problem's own location wins over `place`. */
export function noteFor(problem: Problem, place: Pick<Note, "set" | "tool" | "file" | "line" | "column">): Note {
  const { file, line, column } = problem.location ?? place;
  const tool = problem.tool ?? place.tool;
  return {
    level: problem.level === "error" ? "error" : "warning",
    code: problem.code,
    message: problem.at?.length ? `${fieldName(problem.at)}: ${problem.message}` : problem.message,
    ...(place.set !== undefined && { set: place.set }),
    ...(tool !== undefined && { tool }),
    ...(file !== undefined && { file }),
    ...(line !== undefined && { line }),
    ...(column !== undefined && { column }),
  };
}

/** A declaration's `report`: it locates each problem, and passes on the note. */
export function reporter(report: Report, locate: (problem: Problem) => Note): Declaration["report"] {
  return (problem) => report(locate(problem), problem.level === "advice");
}

/** One line, as a compiler would print it. @internal */
export function noteText({ file, line, message }: Note): string {
  const place = [file, line].filter((part) => part !== undefined).join(":");
  return place === "" ? message : `${place}: ${message}`;
}

function fieldName(at: FieldPath): string {
  return at.map((step, index) => (typeof step === "number" ? `[${step}]` : index > 0 ? `.${step}` : step)).join("");
}

const tallies = new WeakMap<Declaration, Record<Problem["level"], number>>();

/** Reports the first problems of each level, so that warnings never crowd out an error, and then that there are more. */
export function reportBounded(declaration: Declaration, problem: Problem): void {
  const tally = tallies.get(declaration) ?? { error: 0, warning: 0, advice: 0 };
  tallies.set(declaration, tally);
  const { level } = problem;
  const count = ++tally[level];
  if (count <= MAX_NOTES) declaration.report(problem);
  else if (count === MAX_NOTES + 1) {
    const message = `More problems follow, past the limit of ${MAX_NOTES} notes. Mend those above to see the rest.`;
    declaration.report({ level, code: "too-many-notes", message, at: problem.at });
  }
}
