import type { Command } from "../../command-line/command.ts";
import { CLIENT_NAMES } from "../../serving/client-names.ts";

export const SERVING: readonly Command[] = [
  {
    name: "connect",
    group: "Serving",
    summary: "Print the configuration that gives an agent your tools",
    details:
      "It is for this installation and workspace, and nothing is written. The options given here are passed on to " +
      "serve. Use --approval full if the agent asks before each call.",
    operands: [{ name: "CLIENT", choices: CLIENT_NAMES }],
    options: ["watch"],
    examples: ["connect claude-code --approval full --watch", "connect codex"],
    load: () => import("../connect.ts"),
  },
  {
    name: "serve",
    group: "Serving",
    summary: "Offer the catalog to an MCP client on stdio",
    details: "An agent starts this, as connect sets it up to. Project sets are left out until you trust them.",
    options: ["watch"],
    examples: ["serve --workspace ~/code/app --approval full --watch"],
    load: () => import("../serve.ts"),
  },
  {
    name: "session",
    group: "Serving",
    summary: "Try tools at a prompt, by hand or through a model",
    details:
      "/help lists its commands. Any other line goes to the model that crystalTools.model names in config.json. " +
      "With stdin piped it runs the lines in order, and denies whatever needs asking.",
    examples: ["session", "session --approval full < script.txt"],
    load: () => import("../session.ts"),
  },
];
