import { type Command, group } from "../../command-line/command.ts";
import { CALL } from "./operands.ts";

export const CALLING: readonly Command[] = group("Calling", [
  {
    name: "call",
    summary: "Call a tool, as a model would",
    details:
      "Each value is read by its property's type in the tool's schema. Repeat a key to fill an array. " +
      "A call that needs approval asks at a terminal, and is denied anywhere else.",
    operands: CALL,
    options: ["args", "yes"],
    examples: ["call deploy environment=staging retries=2", `call deploy --args '{"environment":"staging"}' --yes`],
    load: () => import("../call.ts"),
  },
  {
    name: "explain",
    summary: "Say how a call would be decided, without making it",
    details: "It takes what call takes, and runs the tool's pre-classifier but not the tool.",
    operands: CALL,
    options: ["args", "yes", "caller"],
    examples: ["explain count_lines path=../notes.txt --approval full", "explain deploy to=staging --caller ci"],
    load: () => import("../explain.ts"),
  },
  {
    name: "approve",
    summary: "Allow a call that an agent could not ask you about",
    details:
      "With no ID it lists the calls that wait. The agent was given the ID with its denial. Answering y lets that " +
      "very call run once, and n REASON denies it and its repeats. Answering needs a terminal. With --url it " +
      "answers on a shared server, as the approver whose token is in CRYSTAL_APPROVER_TOKEN.",
    operands: [{ name: "ID", optional: true }],
    options: ["url"],
    examples: ["approve", "approve 4f9c2a7be01d", "approve --url https://tools.example.com"],
    load: () => import("../approve.ts"),
  },
  {
    name: "inbox",
    summary: "Answer waiting calls, and read the log, in a browser",
    details:
      "It serves the page on loopback until Ctrl-C, and prints a link that signs you in once. It needs a terminal.",
    options: ["port"],
    examples: ["inbox", "inbox --port 7411"],
    load: () => import("../inbox.ts"),
  },
]);
