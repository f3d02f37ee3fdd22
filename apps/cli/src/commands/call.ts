import { readArgsOption } from "../calling/args-option.ts";
import { requestFor } from "../calling/arguments.ts";
import { printCallResult } from "../calling/result.ts";
import type { Invocation } from "../command-line/command.ts";
import { EXIT_FOR_STATUS, type ExitCode } from "../exit.ts";
import { interruptible } from "../terminal/interrupt.ts";
import { terminalOperator } from "../terminal/operator.ts";
import { withHost } from "../wiring/host.ts";

export async function run(invocation: Invocation): Promise<ExitCode> {
  const { operands, options, out } = invocation;
  const json = await readArgsOption(options.args);
  const result = await interruptible((signal) =>
    withHost(
      invocation,
      (host) => {
        const request = requestFor(host, out, operands, json);
        const approval = { yes: options.yes, operator: terminalOperator(out) };
        const onProgress = (message: string): void => out.progress.report(message);
        return out.progress.during(`Calling ${request.name}`, () =>
          host.call(request, { signal, onProgress, ...approval }),
        );
      },
      { openFor: operands[0] },
    ),
  );
  printCallResult(out, result, { exact: true });
  return EXIT_FOR_STATUS[result.status];
}
