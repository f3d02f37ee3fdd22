import type { Registry } from "@crystal-tools/host";
import type { Invocation } from "../command-line/command.ts";
import { UsageError } from "../errors.ts";
import { EXIT, type ExitCode } from "../exit.ts";
import { shortPath } from "../output/short-path.ts";
import { type Column, formatTable } from "../output/table.ts";
import { ask, canAsk } from "../terminal/ask.ts";
import { interruptible } from "../terminal/interrupt.ts";
import { describeRequest } from "../terminal/question.ts";
import { registryFor } from "../wiring/registry.ts";

type WaitingCall = Awaited<ReturnType<Registry["pendingCalls"]>>[number];

const ANSWERS = new Map([
  ["y", true],
  ["yes", true],
  ["n", false],
  ["no", false],
  ["", false],
]);

const COLUMNS: readonly Column<WaitingCall>[] = [
  { title: "ID", cell: ({ id }) => id, style: () => "cyan" },
  { title: "Tool", cell: ({ request }) => request.tool },
  { title: "Caller", cell: ({ request }) => request.caller ?? "-" },
  { title: "Workspace", cell: ({ request }) => shortPath(request.workspace) },
];

export function run(invocation: Invocation): Promise<ExitCode> {
  const [id] = invocation.operands;
  return id === undefined ? list(invocation) : answer(id, invocation);
}

async function list({ options, out }: Invocation): Promise<ExitCode> {
  const waiting = await (await registryFor(options)).pendingCalls();
  const calls = waiting.map(({ id, request }) => ({ id, tool: request.tool, caller: request.caller ?? null }));
  out.result({ calls }, () => (waiting.length > 0 ? formatTable(out, COLUMNS, waiting) : ""));
  out.hint(waiting.length > 0 ? "To see one and answer: crystal-tools approve ID" : "No call is waiting for approval.");
  return EXIT.done;
}

async function answer(id: string, { options, out }: Invocation): Promise<ExitCode> {
  // The model has read this command in its denial, and must not be able to run it for itself.
  if (!canAsk(out)) throw new UsageError("approve asks the operator in person, so it needs a terminal.");
  const pending = await (await registryFor(options)).pendingCall(id);
  const question = {
    text: `${describeRequest(out, pending.request)}\n`,
    prompt: `${out.stderr.paint("bold", "Allow this call once?")} [y/N] `,
    answers: ANSWERS,
  };

  return interruptible(async (signal) => {
    const approved = (await ask(out, question, signal)) ?? false;
    if (signal.aborted) {
      out.result({ id, approved: false }, () => "Cancelled. The call is still waiting.");
      return EXIT.cancelled;
    }
    await (approved ? pending.allow() : pending.discard());
    out.result({ id, approved }, () =>
      approved ? "Allowed once. Ask the agent to make the same call again, within 10 minutes." : "Denied.",
    );
    return approved ? EXIT.done : EXIT.denied;
  });
}
