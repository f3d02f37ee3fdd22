import { type Command, group } from "../../command-line/command.ts";
import { SET, SETS, WHICH_SET } from "./operands.ts";

export const CHANGING: readonly Command[] = group("Changing", [
  {
    name: "enable",
    summary: "Turn one set on",
    details: `It changes only the enabled field of its tools.json. ${WHICH_SET}`,
    operands: [SET],
    options: ["source"],
    examples: ["enable deploy"],
    load: async () => (await import("../switches.ts")).enable,
  },
  {
    name: "disable",
    summary: "Turn one set off",
    details: `It changes only the enabled field of its tools.json. ${WHICH_SET}`,
    operands: [SET],
    options: ["source"],
    examples: ["disable deploy --source home"],
    load: async () => (await import("../switches.ts")).disable,
  },
  {
    name: "on",
    summary: "Turn discovery on, so that enabled sets load",
    examples: ["on"],
    load: async () => (await import("../switches.ts")).on,
  },
  {
    name: "off",
    summary: "Turn discovery off, so that no tool loads",
    details: "That includes the tools of tools.toml, and tool_manage.",
    examples: ["off"],
    load: async () => (await import("../switches.ts")).off,
  },
  {
    name: "policy",
    summary: "Choose whether a tree's authors may skip the prompt",
    details:
      'Under author, a tool that declares "approval": "always" makes ordinary calls without asking. Under host, ' +
      "the approval mode decides. Home sets start as author, project sets as host.",
    operands: [
      { name: "TREE", choices: ["home", "project"] },
      { name: "POLICY", choices: ["author", "host"] },
    ],
    examples: ["policy home host"],
    load: () => import("../policy.ts"),
  },
  {
    name: "grants",
    summary: "List, add or revoke this workspace's grants",
    details:
      "A grant lets a tool make ordinary calls without asking. A project set's grant lapses when its files " +
      "change, and add renews it.",
    operands: [
      { name: "ACTION", optional: true, choices: ["list", "add", "revoke"] },
      { name: "TOOL", optional: true, completes: "tool" },
    ],
    examples: ["grants list", "grants add count_lines"],
    load: () => import("../grants.ts"),
  },
  {
    name: "trust",
    summary: "Trust project sets, after showing what they run",
    details:
      "A project set needs trust to be served, or to ask for a process, permissions or secrets. Trust lapses when " +
      "its files change, and approves no call. With no set named, it covers all that the workspace has now. " +
      "A renewal shows what has changed, and at a terminal it asks first.",
    operands: [SETS],
    options: ["follow", "revoke", "rules", "dry-run", "yes", "unconfined"],
    examples: ["trust deploy --follow", "trust --dry-run", "trust --rules", "trust --revoke"],
    load: () => import("../trust.ts"),
  },
  {
    name: "secrets",
    summary: "List, store or remove the secrets that sets declare",
    details:
      "set reads the value from a hidden prompt or stdin. With a command after --, it stores that instead, and the " +
      "value stays in your vault. A variable of the same name in the host's environment comes first.",
    operands: [
      { name: "ACTION", optional: true, choices: ["list", "set", "remove"] },
      { name: "NAME", optional: true },
      { name: "COMMAND", optional: true, repeats: true },
    ],
    examples: ["secrets set GITHUB_TOKEN", "secrets set GITHUB_TOKEN -- gh auth token", "secrets list"],
    load: () => import("../secrets.ts"),
  },
]);
