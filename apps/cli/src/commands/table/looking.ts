import { type Command, group } from "../../command-line/command.ts";
import { SET, WHICH_SET } from "./operands.ts";

export const LOOKING: readonly Command[] = group("Looking", [
  {
    name: "list",
    summary: "List every tool set, hidden and broken ones too",
    details: "It reads only the manifests, and runs none of a set's code.",
    options: ["source"],
    examples: ["list", "list --source project --format json"],
    load: () => import("../list.ts"),
  },
  {
    name: "show",
    summary: "Show one set and the details of its tools",
    details: WHICH_SET,
    operands: [SET],
    options: ["source"],
    examples: ["show deploy --source home"],
    load: () => import("../show.ts"),
  },
  {
    name: "catalog",
    summary: "List the tools that a model would be offered",
    details: "It shows both catalogs unless --catalog names one.",
    options: ["for"],
    examples: ["catalog --catalog plan", "catalog --for anthropic > tools.json"],
    load: () => import("../catalog.ts"),
  },
]);
