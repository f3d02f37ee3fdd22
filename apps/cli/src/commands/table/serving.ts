import { type Command, group } from "../../command-line/command.ts";
import { CLIENT_NAMES } from "../../serving/clients/names.ts";

export const SERVING: readonly Command[] = group("Serving", [
  {
    name: "connect",
    summary: "Print the configuration that gives an agent your tools",
    details:
      "It is for this installation and workspace, unless --portable or --url is given. Nothing is written. The " +
      "options given here are passed on to serve. Use --approval full if the agent asks before each call.",
    operands: [{ name: "CLIENT", choices: CLIENT_NAMES }],
    options: ["watch", "structured", "portable", "url"],
    examples: [
      "connect claude-code --approval full --watch",
      "connect codex --portable",
      "connect gemini --url https://tools.example.com/mcp",
    ],
    load: () => import("../connect.ts"),
  },
  {
    name: "serve",
    summary: "Offer the catalog to MCP clients, on stdio or HTTP",
    details:
      "An agent starts this on stdio, as connect sets it up to. With --http it serves a team, each caller with a token. " +
      "Project sets are left out until you trust them.",
    options: ["watch", "structured", "http", "no-auth"],
    examples: ["serve --workspace ~/code/app --approval full --watch", "serve --http 8080 --sandbox"],
    load: () => import("../serve.ts"),
  },
  {
    name: "tokens",
    summary: "List, add or revoke the tokens of a shared server",
    details:
      "Each caller of serve --http needs a token, whose name is the caller in rules and the log. A new token is " +
      "printed once. A running server obeys a change from its next request.",
    operands: [
      { name: "ACTION", optional: true, choices: ["list", "add", "revoke"] },
      { name: "NAME", optional: true },
    ],
    options: ["self-approve", "approver"],
    examples: ["tokens add ada", "tokens add grace --self-approve", "tokens revoke ada"],
    load: async () => (await import("../tokens.ts")).tokens,
  },
  {
    name: "approvers",
    summary: "List, add or revoke the people who answer for calls",
    details:
      "An approver signs in at /inbox on serve --http, and answers the questions of any caller but themselves. " +
      "Their token is printed once, and cannot call a tool.",
    operands: [
      { name: "ACTION", optional: true, choices: ["list", "add", "revoke"] },
      { name: "NAME", optional: true },
    ],
    examples: ["approvers add ada", "approvers revoke ada"],
    load: async () => (await import("../tokens.ts")).approvers,
  },
  {
    name: "session",
    summary: "Try tools at a prompt, by hand or through a model",
    details:
      "/help lists its commands. Any other line goes to the model that crystalTools.model names in config.json. " +
      "With stdin piped it runs the lines in order, and denies whatever needs asking.",
    examples: ["session", "session --approval full < script.txt"],
    load: () => import("../session.ts"),
  },
]);
