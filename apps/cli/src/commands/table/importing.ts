import type { Command } from "../../command-line/command.ts";
import { SET, WHICH_SET } from "./operands.ts";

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
  {
    name: "pin",
    group: "Importing",
    summary: "Start MCP servers, and record their tools",
    details:
      "It prints what it runs, shows what differs from the last time, and writes tools.lock.json in each set. " +
      `Naming a project set is your consent to run it this once, and gives it no trust. ${WHICH_SET}`,
    operands: [{ ...SET, repeats: true }],
    options: ["source"],
    examples: ["pin files", "pin github --source home"],
    load: () => import("../pin.ts"),
  },
];
