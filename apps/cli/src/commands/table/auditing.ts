import type { Command } from "../../command-line/command.ts";

export const AUDITING: readonly Command[] = [
  {
    name: "log",
    group: "Auditing",
    summary: "Show past calls, and who decided each",
    details: "The oldest comes first. The log holds no argument values and no output.",
    options: ["tool", "limit"],
    examples: ["log --tool deploy --limit 20"],
    load: () => import("../log.ts"),
  },
];
