import { type Command, group } from "../../command-line/command.ts";
import { SET, SETS } from "./operands.ts";

export const ADDING: readonly Command[] = group("Adding", [
  {
    name: "init",
    summary: "Move your agents' MCP servers into the sandbox",
    details:
      "It reads the project's files of Claude Code, Cursor, VS Code, Gemini CLI, Codex, OpenCode and pi, or the files " +
      "that you name. It shows its plan, and fetches and starts nothing until you agree.",
    operands: [{ name: "FILE", optional: true, repeats: true, completes: "file" }],
    options: ["yes", "dry-run", "undo", "source", "no-browser"],
    examples: ["init", "init --dry-run", "init --undo"],
    load: () => import("../init.ts"),
  },
  {
    name: "add",
    summary: "Fetch a server or a set, and confine it",
    details:
      "ORIGIN is npm:NAME[@RANGE], pypi:NAME[==VERSION], git+URL[#REF] or a server's URL. A server's arguments come " +
      "after --. It is started once, confined, to list its tools, and is added only if you then agree.",
    operands: [{ name: "ORIGIN" }, { name: "ARG", optional: true, repeats: true }],
    options: [
      ...(["name", "source", "host", "secret", "env", "read", "write", "read-only", "bin", "path"] as const),
      ...(["run-scripts", "unconfined", "no-browser", "yes", "dry-run"] as const),
    ],
    examples: [
      "add npm:@modelcontextprotocol/server-filesystem -- .",
      "add npm:@acme/tracker-mcp --secret ACME_TOKEN@api.acme.com",
      "add pypi:mcp-server-time",
      "add git+https://example.com/tools.git#v2 --path sets/deploy",
    ],
    load: () => import("../add.ts"),
  },
  {
    name: "install",
    summary: "Install the sets' dependencies, exactly as locked",
    details:
      "It follows each set's package-lock.json, uv.lock or requirements.txt, and runs none of the set's code. Run it " +
      "after cloning, before trust.",
    operands: [SETS],
    options: ["source", "run-scripts"],
    examples: ["install", "install greet"],
    load: () => import("../install.ts"),
  },
  {
    name: "update",
    summary: "Move added sets to their newest versions",
    details: "It shows what would change, and asks. --yes does not accept a version that asks for more rights.",
    operands: [SETS],
    options: ["to", "source", "run-scripts", "accept-rights", "no-browser", "yes", "dry-run"],
    examples: ["update", "update notes --to 2.0.0"],
    load: () => import("../update.ts"),
  },
  {
    name: "permit",
    summary: "See which hosts a set wanted, or let it reach more",
    details: "With no HOST, it lists the hosts that the set's calls reached and were refused in the last 30 days.",
    operands: [SET, { name: "HOST", optional: true, repeats: true }],
    options: ["only-reached", "source"],
    examples: ["permit tracker", "permit tracker api.acme.com", "permit tracker --only-reached"],
    load: () => import("../permit.ts"),
  },
]);
