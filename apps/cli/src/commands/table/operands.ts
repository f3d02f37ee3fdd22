import type { Operand } from "../../command-line/command.ts";

export const SET: Operand = { name: "SET", completes: "set" };
export const SETS: Operand = { ...SET, optional: true, repeats: true };
export const WHICH_SET = "A project set wins over a home set of the same name, unless --source chooses.";
export const CALL: readonly Operand[] = [
  { name: "NAME", completes: "tool" },
  { name: "key=value", optional: true, repeats: true },
];
