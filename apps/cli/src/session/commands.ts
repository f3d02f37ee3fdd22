import { homedir } from "node:os";
import path from "node:path";
import type { Catalog } from "@crystal-tools/contract/runner";
import { didYouMean, visible } from "@crystal-tools/manifest";
import { requestFor } from "../calling/arguments.ts";
import { printCallResult } from "../calling/result.ts";
import { OPTIONS } from "../command-line/options.ts";
import { UsageError } from "../errors.ts";
import type { Session } from "./session.ts";
import { TOOLS_FORMS, tools } from "./tools.ts";
import { choose, splitWords } from "./words.ts";

interface SlashCommand {
  readonly name: string;
  /** Each way to write what follows its name, and what that does. */
  readonly forms: readonly (readonly [operands: string, summary: string])[];
  run(session: Session, operands: string, signal: AbortSignal): Promise<void> | void;
}

export const COMMANDS: readonly SlashCommand[] = [
  { name: "tools", forms: TOOLS_FORMS, run: (session, operands) => tools(session, splitWords(operands)) },
  { name: "call", forms: [["NAME [key=value...]", "Call a tool, as a model would"]], run: call },
  { name: "cd", forms: [["DIR", "Move to another workspace"]], run: changeWorkspace },
  { name: "approval", forms: [["MODE", "Set how calls are approved"]], run: setApproval },
  { name: "plan", forms: [["", "Use the plan catalog"]], run: (session) => useCatalog(session, "plan") },
  { name: "work", forms: [["", "Use the work catalog"]], run: (session) => useCatalog(session, "work") },
  { name: "clear", forms: [["", "Start the conversation afresh"]], run: clear },
  { name: "help", forms: [["", "Show this list"]], run: help },
  { name: "exit", forms: [["", "End the session"]], run: (session) => void (session.over = true) },
];

export async function runCommand(session: Session, name: string, rest: string, signal: AbortSignal): Promise<void> {
  const command = COMMANDS.find((known) => known.name === name.toLowerCase());
  if (!command) {
    const names = COMMANDS.map((known) => `/${known.name}`);
    throw new UsageError(`There is no command /${name}.${didYouMean(`/${name}`, names)}`, "/help lists the commands.");
  }
  if (rest && command.forms.every(([operands]) => operands === "")) {
    throw new UsageError(`/${command.name} takes nothing after it.`);
  }
  await command.run(session, rest, signal);
}

async function call({ host, out }: Session, operands: string, signal: AbortSignal): Promise<void> {
  if (!operands) throw new UsageError("/call needs the name of a tool.", "Usage: /call NAME [key=value...]");
  const request = requestFor(host, out, splitWords(operands));
  const onProgress = (message: string): void => out.progress.report(message);
  const result = await out.progress.during(`Calling ${request.name}`, () => host.call(request, { signal, onProgress }));
  printCallResult(out, result);
}

async function changeWorkspace(session: Session, operands: string): Promise<void> {
  if (!operands) throw new UsageError("/cd needs a directory.", `The workspace is ${session.host.workspace}.`);
  const { host } = session;
  // There is only one operand, so its spaces need no quotes.
  const written = /^['"]|\\ /.test(operands) ? splitWords(operands).join(" ") : operands;
  const workspace = path.resolve(host.workspace, written.replace(/^~(?=\/|$)/, homedir));
  await session.load(() => host.configure({ workspace }));
  printState(session, `The workspace is ${visible(host.workspace)}.`);
}

async function setApproval(session: Session, mode: string): Promise<void> {
  const { host } = session;
  if (mode) await host.configure({ approval: choose("/approval", mode, OPTIONS.approval.choices) });
  printState(session, `The approval mode is ${host.approval}, and calls use the ${host.activeCatalog} catalog.`);
}

async function useCatalog(session: Session, catalog: Catalog): Promise<void> {
  await session.host.configure({ catalog });
  printState(session, `Calls use the ${catalog} catalog.`);
}

function clear(session: Session): void {
  session.chat.clear();
  session.out.result({ cleared: true }, () => "The conversation starts afresh.");
}

function printState({ host, out }: Session, words: string): void {
  out.result({ workspace: host.workspace, approval: host.approval, catalog: host.activeCatalog }, () => words);
}

function help({ out }: Session): void {
  const commands = COMMANDS.flatMap(({ name, forms }) =>
    forms.map(([operands, summary]) => ({ usage: `/${name} ${operands}`.trim(), summary })),
  );
  const width = Math.max(...commands.map(({ usage }) => usage.length));
  const rows = commands.map(({ usage, summary }) => `${out.stdout.paint("cyan", usage.padEnd(width))}  ${summary}`);
  out.result({ commands }, () => `${rows.join("\n")}\n\nAnything else goes to the model. Ctrl-C cancels a turn.`);
}
