import type { DecidedCall } from "@crystal-tools/host";
import { readArgsOption } from "../calling/args-option.ts";
import { requestFor } from "../calling/arguments.ts";
import { printCallResult } from "../calling/result.ts";
import type { Invocation } from "../command-line/command.ts";
import { EXIT, EXIT_FOR_STATUS, type ExitCode } from "../exit.ts";
import type { Style } from "../output/channel.ts";
import { formatFields } from "../output/fields.ts";
import { safeJson } from "../output/safe-text.ts";
import { interruptible } from "../terminal/interrupt.ts";
import { withHost } from "../wiring/host.ts";

const DECISION_STYLES: Readonly<Record<DecidedCall["decision"], Style>> = {
  pass: "green",
  ask: "yellow",
  review: "yellow",
  deny: "red",
};

export async function run(invocation: Invocation): Promise<ExitCode> {
  const { operands, options, out } = invocation;
  const json = await readArgsOption(options.args);
  const { prepared, nearMisses } = await interruptible((signal) =>
    withHost(
      invocation,
      async (host) => {
        const request = requestFor(host, out, operands, json);
        const call = await out.progress.during(`Classifying ${request.name}`, () => host.prepare(request, { signal }));
        return { prepared: call, nearMisses: (call.kind === "decided" && (await call.nearMisses?.())) || [] };
      },
      { openFor: operands[0], caller: options.caller },
    ),
  );
  if (prepared.kind === "refused") {
    printCallResult(out, prepared.result);
    return EXIT_FOR_STATUS[prepared.result.status];
  }

  const { decision, reasons, rules = [], request } = prepared;
  const { risk, authority, requirePrompt, scopes } = request;
  out.result(
    { risk, authority, requirePrompt, decision, scopes, reasons, rules, nearMisses, arguments: request.arguments },
    () =>
      formatFields(out, [
        ["Decision", decision, DECISION_STYLES[decision]],
        ["Scopes", scopes.join(", ") || undefined],
        ["Risk", risk],
        ["Authority", authority],
        ["Prompt", requirePrompt ? "required: only the operator can allow it" : undefined],
        ["Rules", rules.join(", ") || undefined],
        ["Not matched", nearMisses.map(({ id, why }) => `${id}: ${why}`)],
        ["Reasons", reasons],
        ["Arguments", safeJson(request.arguments).split("\n")],
      ]),
  );
  return EXIT.done;
}
