import { type Denial, HostError, type PendingCall, type Registry } from "@crystal-tools/host";
import { visible } from "@crystal-tools/manifest";
import type { Invocation } from "../command-line/command.ts";
import type { Options } from "../command-line/options.ts";
import { UsageError } from "../errors.ts";
import { EXIT, type ExitCode } from "../exit.ts";
import { shortPath } from "../output/short-path.ts";
import { type Column, formatTable } from "../output/table.ts";
import { ask, canAsk } from "../terminal/ask.ts";
import { interruptible } from "../terminal/interrupt.ts";
import { denialWithReason, describeRequest } from "../terminal/operator.ts";
import { registryFor } from "../wiring/registry.ts";

type WaitingCall = Awaited<ReturnType<Registry["pendingCalls"]>>[number];

const NO: Denial = { answer: "deny" };

/** A bare Enter is no explicit no, so it is not kept. */
const ANSWERS = new Map<string, "allow" | "discard" | Denial>([
  ["y", "allow"],
  ["yes", "allow"],
  ["n", NO],
  ["no", NO],
  ["", "discard"],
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

async function sourceFor(options: Options): Promise<Pick<Registry, "pendingCalls" | "pendingCall">> {
  return options.url === undefined
    ? registryFor(options)
    : (await import("../approving/remote.ts")).remotePending(options.url);
}

async function list({ options, out }: Invocation): Promise<ExitCode> {
  const waiting = await (await sourceFor(options)).pendingCalls();
  const calls = waiting.map(({ id, request }) => ({ id, tool: request.tool, caller: request.caller ?? null }));
  out.result({ calls }, () => formatTable(out, COLUMNS, waiting));
  const command = `crystal-tools approve ${options.url === undefined ? "" : "--url URL "}ID`;
  out.hint(waiting.length > 0 ? `To see one and answer: ${command}` : "No call is waiting for approval.");
  return EXIT.done;
}

async function answer(id: string, { options, out }: Invocation): Promise<ExitCode> {
  // The model has read this command in its denial, and must not be able to run it for itself.
  if (!canAsk(out)) throw new UsageError("approve asks the operator in person, so it needs a terminal.");
  const pending = await (await sourceFor(options)).pendingCall(id);
  const { denial, forbidden } = pending;
  if (forbidden && !denial) {
    const how = `An approver answers in a shared server's inbox, or with: crystal-tools approve --url URL ${id}`;
    throw new HostError("not-changed", `${forbidden}\n${how}`);
  }
  const wording = forbidden ? "Lift that no, so that the call can ask again?" : "Allow this call once?";
  const question = {
    text: `${describeRequest(out, pending.request)}\n\n${standingOf(pending)}\n`,
    prompt: `${out.stderr.paint("bold", wording)} [y/N] `,
    answers: ANSWERS,
    otherwise: denialWithReason,
  };

  return interruptible(async (signal) => {
    const given = (await ask(out, question, signal)) ?? "discard";
    if (signal.aborted) {
      out.result({ id, approved: false }, () => "Cancelled. The call is still waiting.");
      return EXIT.cancelled;
    }
    await (typeof given === "string" ? pending[given]() : pending.deny?.(given.reason));
    const approved = given === "allow" && !forbidden;
    out.result({ id, approved }, () => {
      if (given !== "allow") return given === "discard" && options.url ? "Left unanswered." : "Denied.";
      return approved
        ? "Allowed once. A call that waits goes on by itself. Otherwise, ask the agent to make the same call again."
        : "Lifted. The same call will ask anew.";
    });
    return given === "allow" ? EXIT.done : EXIT.denied;
  });
}

function standingOf({ denial }: PendingCall): string {
  return denial
    ? visible(`${denial.by} denied this call. ${denial.reason ?? ""}`)
    : "n denies it and its repeats. A reason after it goes to the model.";
}
