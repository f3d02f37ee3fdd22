import type { InitOutcome, InitPlan, Left, Move } from "@crystal-tools/installer/internal";
import { quoteIfNeeded, visible } from "@crystal-tools/manifest";
import type { Invocation } from "../command-line/command.ts";
import { type Field, formatFields } from "../output/fields.ts";
import type { Output } from "../output/output.ts";
import { shortPath } from "../output/short-path.ts";
import { wrap } from "../output/width.ts";
import { count } from "../output/wording.ts";
import { formatSteps, paragraphs, secretSteps } from "./steps.ts";

/** All that a yes would start and give. It shows no secret's value. */
export function describePlan({ out }: Invocation, { moves, left, writesRules }: InitPlan): string {
  const files = [...new Set(moves.flatMap(({ entries }) => entries.map(({ file }) => shortPath(file.path))))];
  const hasProgram = moves.some(({ rights, exists }) => rights && !exists);
  const closing = [
    hasProgram && "Each program runs in the sandbox, with this project but not its credentials.",
    files.length > 0 && `One entry for crystal-tools replaces them in ${files.join(", ")}.`,
    writesRules && "A new .crystal/rules.json requires a full log, and the sandbox if all programs here are in it.",
  ];
  return paragraphs(
    moves.length > 0 && section(out, "These servers move behind crystal-tools:", moves.map(describeMove)),
    describeLeft(out, "These stay where they are:", left),
    sentences(out, closing),
  );
}

function describeMove({ set, exists, starts, rights, secrets, manifest, withheld }: Move): Field {
  if (exists) return [set, "is a set already"];
  const line = (start: string, items: readonly string[] = []): string[] =>
    items.length > 0 ? [`${start} ${items.join(", ")}`] : [];
  const settings = Object.entries(manifest.env ?? {}).map(([name, value]) => `${name}=${quoteIfNeeded(String(value))}`);
  const variables = secrets.filter(({ value }) => value === undefined).map(({ name, from = name }) => from);
  const stored = secrets.filter(({ value }) => value !== undefined).map(({ name }) => name);
  return [
    set,
    [
      `${rights ? "runs" : "connects to"} ${starts.map(quoteIfNeeded).join(" ")}`,
      ...line("starts in", typeof manifest.cwd === "string" ? [manifest.cwd] : []),
      ...line(
        "may connect to",
        rights?.network.map((host) => (host === "*:443" ? "any host (*:443)" : host)),
      ),
      ...line("may read", rights?.read),
      ...line("may read and write", rights?.write),
      ...line("is not given", withheld),
      ...line("sets", settings),
      ...line("gets your secret", variables),
      ...line("moves to the secret store:", stored),
      ...line("leaves out", manifest.exclude as string[] | undefined),
    ],
  ];
}

export function describeOutcome(invocation: Invocation, plan: InitPlan, outcome: InitOutcome): string {
  const { out } = invocation;
  const { sets, moved, files, rules } = outcome;
  const made = sets.map(({ move, tools, notes, planned }): Field => {
    const prefix = planned.manifest.fields?.prefix;
    const renamed = typeof prefix === "string" ? `, whose names now start with ${prefix}` : "";
    const where = move.rights ? "in the sandbox" : "remote";
    return [move.set, [`${count(tools.length, "tool")}${renamed}, ${where}`, ...notes.map(({ message }) => message)]];
  });
  const signedIn = sets.filter(({ isSignedIn }) => isSignedIn).map(({ move }) => move.set);
  const teammates = [
    ...(sets.some(({ move }) => move.package) ? ["install"] : []),
    ...(sets.length > 0 ? ["trust"] : []),
    ...secretSteps(sets.flatMap(({ move }) => move.secrets.flatMap(({ from, value }) => (from && value ? from : [])))),
    ...signedIn.map((set) => `login ${set}`),
  ];
  const required = rules?.requiresSandbox ? "the sandbox and a full log" : "a full log";
  const changes = [
    rules && `Wrote ${shortPath(rules.file)}, which requires ${required}.`,
    rules?.unconfined.length &&
      `It does not require the sandbox, since these are not confined: ${rules.unconfined.join(", ")}.`,
    files.length > 0 && `Changed ${files.map(shortPath).join(", ")}. Restart your agents.`,
    moved.length > 0 &&
      "Each of them now gets every set. Their own permissions for these servers no longer apply, but the denials were kept.",
    signedIn.length > 0 && "A sign-in is each person's own, and an agent's does not carry over.",
  ];
  const firstSteps = ["add npm:PACKAGE", "new NAME", "connect AGENT"];
  return paragraphs(
    made.length > 0 && section(out, `Made ${count(made.length, "set")}:`, made),
    describeLeft(
      out,
      "These could not be moved. Running init again retries them:",
      outcome.left.filter((each) => !plan.left.includes(each)),
    ),
    sentences(out, changes) || "Nothing was changed.",
    formatSteps(invocation, "Still to do:", secretSteps(sets.flatMap(({ unsetSecrets }) => unsetSecrets))),
    sets[0]?.move.source === "project" &&
      formatSteps(invocation, "Commit .crystal, but not .crystal/data. Each teammate then runs:", teammates),
    files.length > 0 && formatSteps(invocation, "To put the agents' files back:", ["init --undo"]),
    plan.files.length === 0 &&
      formatSteps(invocation, "No agent's file is here. Add a server or write a tool, and then connect:", firstSteps),
  );
}

export function describeLeft(out: Output, heading: string, left: readonly Left[]): string {
  const fields = Array.from(
    Map.groupBy(left, ({ server, reason }) => `${server}\0${reason}`).values(),
    (same): Field => [
      visible(same[0]?.server ?? ""),
      // The reason comes last, since it may end in a command to copy.
      `In ${same.map(({ file }) => shortPath(file)).join(", ")}. ${same[0]?.reason}`,
    ],
  );
  return fields.length > 0 ? section(out, heading, fields) : "";
}

function section(out: Output, heading: string, fields: readonly Field[]): string {
  return `${out.stdout.paint("bold", heading)}\n${formatFields(
    out,
    fields.map(([label, value]) => [`  ${label}`, value]),
  )}`;
}

function sentences(out: Output, lines: readonly unknown[]): string {
  const width = out.format === "table" ? out.stdout.width : Infinity;
  return lines.flatMap((line) => (typeof line === "string" ? wrap(visible(line), width) : [])).join("\n");
}
