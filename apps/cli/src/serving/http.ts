import { once } from "node:events";
import { createInbox } from "@crystal-tools/inbox";
import { type HttpOptions, isLoopback, serveHttp } from "@crystal-tools/mcp/http";
import { FailedSignIns } from "@crystal-tools/store/internal";
import { type StoredToken, Tokens } from "@crystal-tools/store/tokens";
import type { Invocation } from "../command-line/command.ts";
import { UsageError } from "../errors.ts";
import type { Output } from "../output/output.ts";
import { interruptible } from "../terminal/interrupt.ts";
import { readAddress } from "./address.ts";
import { ANONYMOUS } from "./anonymous.ts";
import { openServedHost } from "./host.ts";
import { startRunning } from "./running.ts";

const nobodyInParticular: HttpOptions["authenticate"] = () => ({ id: ANONYMOUS, name: ANONYMOUS, approver: false });

/** Serves everyone who has a token, until a signal comes. */
export async function serveOnHttp(invocation: Invocation, written: string): Promise<void> {
  const { options, out } = invocation;
  const address = readAddress(written);
  if (options["no-auth"] && !isLoopback(address.hostname)) {
    throw new UsageError(
      `--no-auth is accepted only on a loopback address, and ${address.hostname} is not one.`,
      "Give each caller a token instead: crystal-tools tokens add NAME",
    );
  }

  await interruptible(async (signal) => {
    const stopped = once(signal, "abort");
    await using host = await openServedHost(invocation);
    using failures = new FailedSignIns(host.home);
    const callers = options["no-auth"]
      ? { authenticate: nobodyInParticular }
      : byToken(new Tokens(host.home), out, failures.add);
    const running = await startRunning(host, invocation);
    const inbox = createInbox({
      home: host.home,
      onLoopback: isLoopback(address.hostname),
      url: () => host.config.crystalTools.approvals?.url,
      onRefused: failures.add,
      onError: running.onError,
    });
    await using server = await serveHttp(host, { ...running, inbox, ...address, ...callers });
    out.say(`Serving ${server.url}`);
    await stopped;
  });
}

function byToken(tokens: Tokens, out: Output, onRefused: () => void): Pick<HttpOptions, "authenticate" | "isRevoked"> {
  let reported = "";
  /** A file that cannot be read refuses everyone, so the operator must hear of it, though not on every request. */
  function reportNewNotes(): void {
    const { notes } = tokens.list();
    if (JSON.stringify(notes) !== reported) out.notes(notes);
    reported = JSON.stringify(notes);
  }
  reportNewNotes();
  if (tokens.list().tokens.length === 0) out.hint("Nobody has a token yet. Add one: crystal-tools tokens add NAME");

  return {
    authenticate(token) {
      const stored = token === undefined ? undefined : tokens.find(token);
      if (!stored) {
        reportNewNotes();
        onRefused();
      }
      return stored && { id: idOf(stored), name: stored.name, approver: stored.approver };
    },
    isRevoked: ({ id }) => !tokens.list().tokens.some((stored) => idOf(stored) === id),
  };
}

/** A name that is given a new token starts a new session, without the grants of the old one. */
function idOf({ hash, name, approver }: StoredToken): string {
  return `${hash} ${name} ${approver}`;
}
