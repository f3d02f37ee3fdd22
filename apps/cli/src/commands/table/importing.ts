import type { Command } from "../../command-line/command.ts";

export const IMPORTING: readonly Command[] = [
  {
    name: "import",
    group: "Importing",
    summary: "Make sets from MCP servers or an OpenAPI document",
    details:
      "With mcp, FILE is a client's JSON configuration, and each server becomes a set. With openapi, FILE becomes " +
      "one set, which --name names. It writes to the project unless told otherwise, runs nothing, copies no " +
      "variable's value, and never overwrites.",
    operands: [
      { name: "KIND", choices: ["mcp", "openapi"] },
      { name: "FILE", completes: "file" },
    ],
    options: ["name", "only", "base-url", "source"],
    examples: ["import mcp .mcp.json", "import openapi shop.yaml --name shop --only orders"],
    load: () => import("../import.ts"),
  },
];
