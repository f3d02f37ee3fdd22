import type { Scratch } from "./scratch.ts";

/** About the cheapest program that reads its arguments and answers, so that what is left is overhead. */
export const ECHO_PROGRAM = "cat";

export const ECHO = {
  description: "Say the arguments back.",
  schema: {
    type: "object",
    properties: { text: { type: "string", description: "What to say." }, path: { type: "string" } },
    required: ["text"],
  },
};

export const EXEC_ECHO = { runner: "exec", ...ECHO, command: [ECHO_PROGRAM], pathArguments: ["path"] };

/** Adds exec sets of one tool each, and gives their names. */
export function addExecSets(scratch: Scratch, count: number): string[] {
  const names = Array.from({ length: count }, (_, index) => `echo_${index}`);
  for (const name of names) scratch.addSet(name, EXEC_ECHO);
  return names;
}

/** Adds exec sets, and gives the file from which a baseline server reads the same tools. */
export function addToolsForBoth(scratch: Scratch, count: number): string {
  const { description, schema: inputSchema } = ECHO;
  const tools = addExecSets(scratch, count).map((name) => ({ name, description, inputSchema }));
  return scratch.write("baseline.json", { program: ECHO_PROGRAM, tools });
}

/** Adds a module set of one tool. `invoke` is the source of its function. */
export function addModuleSet(scratch: Scratch, name: string, invoke = "({ text }) => text", fields: object = {}): void {
  const source = `import { defineTool } from "@crystal-tools/contract";
export default defineTool({ ...${JSON.stringify({ name, ...ECHO })}, invoke: ${invoke} });`;
  scratch.addSet(name, { runner: "module", entry: "index.ts", ...fields }, { "index.ts": source });
}
