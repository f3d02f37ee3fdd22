import { type Command, group } from "../../command-line/command.ts";

export const AUDITING: readonly Command[] = group("Auditing", [
  {
    name: "rules",
    summary: "List the rules, or run their tests",
    details:
      "Rules are in rules.json, in the home and in the workspace's .crystal folder. test decides each of their " +
      "tests as explain would, and starts no tool.",
    operands: [{ name: "ACTION", optional: true, choices: ["list", "test"] }],
    examples: ["rules", "rules test"],
    load: () => import("../rules.ts"),
  },
  {
    name: "log",
    summary: "Show past calls, and who decided each",
    details:
      "The oldest comes first. show prints one call in full, given its id or the start of it. The log holds no " +
      "arguments and no output, unless crystalTools.log.details is true in config.json.",
    operands: [
      { name: "ACTION", optional: true, choices: ["show"] },
      { name: "ID", optional: true },
    ],
    options: ["tool", "caller", "status", "since", "until", "limit", "follow", "events"],
    examples: ["log --tool deploy --limit 20", "log --since 2h --status denied", "log show 0k3x9q2m7a", "log --events"],
    load: () => import("../log.ts"),
  },
]);
