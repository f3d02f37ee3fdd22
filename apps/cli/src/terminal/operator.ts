import { type Answer, type ApprovalRequest, type Denial, formatRequest, type Operator } from "@crystal-tools/host";
import type { Output } from "../output/output.ts";
import { ask, canAsk } from "./ask.ts";

type Choice = NonNullable<Answer>;

const CHOICES: Readonly<Record<Choice, { readonly words: readonly [string, ...string[]]; readonly meaning: string }>> =
  {
    once: { words: ["y", "yes", "o", "once"], meaning: "allow this call once" },
    session: { words: ["s", "session"], meaning: "allow this tool for the session" },
    persistent: { words: ["p", "persistent"], meaning: "allow this tool in this workspace from now on (persistent)" },
    deny: { words: ["n", "no", "d", "deny", ""], meaning: "deny (the default); a reason after it goes to the model" },
  };

/** The person at the terminal, if there is one. */
export function terminalOperator(out: Output): Operator | undefined {
  if (!canAsk(out)) return undefined;
  return (request, { signal }) => {
    const offered: Choice[] = [...request.scopes, "deny"];
    const keyOf = (choice: Choice): string => CHOICES[choice].words[0];
    const menu = offered.map((choice) => `  ${out.stderr.paint("cyan", keyOf(choice))}  ${CHOICES[choice].meaning}`);
    const question = {
      text: `${describeRequest(out, request)}\n\n${menu.join("\n")}\n`,
      prompt: `${out.stderr.paint("bold", "Allow?")} [${[...request.scopes.map(keyOf), "N"].join("/")}] `,
      answers: new Map(offered.flatMap((choice) => CHOICES[choice].words.map((word) => [word, choice] as const))),
      otherwise: denialWithReason,
    };
    return ask<Choice | Denial>(out, question, signal);
  };
}

/** The host's whole question, with its summary and its warnings made to stand out. */
export function describeRequest({ stderr }: Output, request: ApprovalRequest): string {
  const [summary = "", ...rest] = formatRequest(request).split("\n");
  const details = rest.map((line) => stderr.paint(line.startsWith("Warning:") ? "yellow" : undefined, line));
  return [stderr.paint("bold", summary), ...details].join("\n");
}

export function denialWithReason(line: string): Denial | undefined {
  const reason = /^(?:n|no|d|deny)[\s,:]+(\S.*)/i.exec(line)?.[1];
  return reason === undefined ? undefined : { answer: "deny", reason };
}
