import type { ReportHost } from "@crystal-tools/contract/runner";
import type { LoggedCall } from "@crystal-tools/store/log";

const MAX_HOSTS = 50;
/** The longest name in DNS. A tool chooses the name, and could fill the log with a longer one. */
const MAX_NAME = 253;

/** The hosts of one call. They are unknown until its runner says that it watches them. */
export class CallHosts {
  #seen: Record<"reached" | "refused", Set<string>> | undefined;

  readonly watch = (): ReportHost => {
    const seen = (this.#seen ??= { reached: new Set(), refused: new Set() });
    return (outcome, hostname, port) => {
      const name = hostname.includes(":") && !hostname.startsWith("[") ? `[${hostname}]` : hostname;
      if (seen[outcome].size < MAX_HOSTS) seen[outcome].add(`${name.slice(0, MAX_NAME)}:${port}`);
    };
  };

  /** A tool can put a secret in a name, so each goes through `redact`. */
  listed(redact: (text: string) => string): NonNullable<LoggedCall["hosts"]> | null {
    if (!this.#seen) return null;
    const { reached, refused } = this.#seen;
    return { reached: [...reached].map(redact), refused: [...refused].map(redact) };
  }
}

/** The hosts of a set's long-lived process, which go to whichever of its calls are in flight. */
export class SetHosts {
  readonly #inFlight = new Set<CallHosts>();
  #isWatched = false;

  readonly watch = (): ReportHost => {
    this.#isWatched = true;
    for (const call of this.#inFlight) call.watch();
    return (...report) => this.#inFlight.forEach((call) => call.watch()(...report));
  };

  /** Gives the way to leave. */
  join(call: CallHosts): () => void {
    this.#inFlight.add(call);
    if (this.#isWatched) call.watch();
    return () => void this.#inFlight.delete(call);
  }
}
