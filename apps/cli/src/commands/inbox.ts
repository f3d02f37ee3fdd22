import { once } from "node:events";
import { serveLocalInbox } from "@crystal-tools/inbox/internal";
import { FailedSignIns } from "@crystal-tools/store/internal";
import type { Invocation } from "../command-line/command.ts";
import { UsageError } from "../errors.ts";
import { canAsk } from "../terminal/ask.ts";
import { interruptible } from "../terminal/interrupt.ts";
import { registryFor } from "../wiring/registry.ts";

export async function run({ options, out }: Invocation): Promise<void> {
  const { port = "0" } = options;
  if (!/^\d+$/.test(port) || Number(port) > 65_535) {
    throw new UsageError(`--port must be a number from 0 to 65535, not "${port}".`);
  }
  // Whoever reads the link can allow any call, so a model must not be able to run this for itself.
  if (!canAsk(out)) throw new UsageError("inbox gives its link to the operator in person, so it needs a terminal.");
  const { home } = await registryFor(options);

  await interruptible(async (signal) => {
    const stopped = once(signal, "abort");
    using failures = new FailedSignIns(home);
    using _server = await serveLocalInbox({
      home,
      port: Number(port),
      onLink: (link) => out.say(`Open this link, which signs you in once. Ctrl-C closes the inbox.\n${link}`),
      onRefused: failures.add,
      onError: ({ message }) => out.sayNotes([{ level: "warning", code: "inbox", message }]),
    });
    await stopped;
  });
}
