import type { Awaitable } from "@crystal-tools/contract/runner";
import { createHost, type Host, type HostOptions } from "@crystal-tools/host";
import type { Invocation } from "../command-line/command.ts";
import { adviseUnanswered } from "./advice.ts";
import { registryOptions } from "./registry.ts";
import { configuredReviewer } from "./reviewer.ts";

/** The one place where the global options become a host. The caller prints `host.notes`, and closes it. */
export async function openHost({ options, out }: Invocation, more: Partial<HostOptions> = {}): Promise<Host> {
  const host: Host = await out.progress.during("Loading Tools", async () =>
    createHost({
      ...(await registryOptions(options)),
      client: "cli",
      approval: options.approval,
      catalog: options.catalog,
      images: !options["no-images"],
      disabledTools: options["disable-tool"],
      reviewer: configuredReviewer(() => host.config),
      adviseUnanswered,
      onNote: (note) => out.notes([note]),
      onLog: out.logOfSet,
      ...more,
    }),
  );
  return host;
}

/**
 * Opens a host for one piece of work and reports its notes. Print the result after this returns: closing flushes the
 * log, which can add a note.
 */
export async function withHost<T>(
  invocation: Invocation,
  work: (host: Host) => Awaitable<T>,
  more?: Partial<HostOptions>,
): Promise<T> {
  await using host = await openHost(invocation, more);
  invocation.out.notes(host.notes);
  return await work(host);
}
