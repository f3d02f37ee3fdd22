import { type Command, group } from "../../command-line/command.ts";
import { SET, WHICH_SET } from "./operands.ts";

export const IMPORTING: readonly Command[] = group("Importing", [
  {
    name: "import",
    summary: "Make sets from MCP servers or an OpenAPI document",
    details:
      "With mcp, FILE is an agent's configuration, and each server becomes a set. With openapi, FILE becomes " +
      "one set, which --name names. It writes to the project unless told otherwise, runs nothing, copies no " +
      "secret's value, and never overwrites. With --sandbox, its programs are sandboxed.",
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
    summary: "Start MCP servers, and record their tools",
    details:
      "It prints what it runs, shows what differs from the last time, and writes tools.lock.json in each set. " +
      `Naming a project set is your consent to run it this once, and gives it no trust. ${WHICH_SET}`,
    operands: [{ ...SET, repeats: true }],
    options: ["source"],
    examples: ["pin files", "pin github --source home"],
    load: () => import("../pin.ts"),
  },
  {
    name: "login",
    summary: "Sign in to a set's MCP server",
    details:
      "It prints an address and opens it in your browser, or with the program in BROWSER. One sign-in serves every " +
      `agent and every set with that URL. Naming a project set is your consent to connect to it. ${WHICH_SET}`,
    operands: [SET],
    options: ["no-browser", "source"],
    examples: ["login tracker", "login tracker --no-browser"],
    load: () => import("../login.ts"),
  },
  {
    name: "logout",
    summary: "Forget the sign-in to a set's MCP server",
    details: `It deletes the tokens here. To withdraw the access itself, go to the service's settings. ${WHICH_SET}`,
    operands: [SET],
    options: ["source"],
    examples: ["logout tracker"],
    load: () => import("../logout.ts"),
  },
]);
