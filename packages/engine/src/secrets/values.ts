import { unescape } from "node:querystring";
import type { Environment, Note } from "@crystal-tools/contract/runner";
import { createRedactor, type Redactor } from "@crystal-tools/output";
import type { Places } from "@crystal-tools/store";
import { SecretStore, type StoredSecret } from "@crystal-tools/store/internal";
import type { CommandFailure } from "./command.ts";
import type { HostStandIns } from "./stand-ins.ts";

/** How long a command's value is used before the command is asked again. */
const KEPT_MS = 5 * 60_000;

type StoredCommand = Extract<StoredSecret, { command: unknown }>;

export type Found =
  | { readonly source: "environment" | "store"; readonly value: string }
  /** `value` is what it last gave, if it has run. */
  | { readonly source: "command"; readonly value?: string; readonly stored: StoredCommand; readonly isDue: boolean }
  /** `fault` says why the store could not tell. */
  | { readonly source: "missing"; readonly value?: undefined; readonly fault?: Note };

interface Run {
  readonly outcome: Promise<CommandFailure | undefined>;
  readonly stop: AbortController;
  waiting: number;
}

/** Finds secrets' values by the names that the host knows, and remembers each for redaction. It outlives reloads. */
export class SecretValues {
  readonly env: Environment;
  /** Absent until a set has a secret with `hosts`. */
  standIns: HostStandIns | undefined;
  readonly #store: SecretStore;
  readonly #held = new Set<string>();
  #redactor: Redactor | undefined;
  /** Both by the stored record, so that a changed command starts afresh. */
  readonly #printed = new Map<string, { readonly value: string; readonly at: number }>();
  readonly #running = new Map<string, Run>();

  constructor(env: Environment, home: string) {
    this.env = env;
    this.#store = new SecretStore(home);
    // Nobody declares a proxy's password, and tools get these variables.
    for (const name of Object.keys(env).filter((name) => /^(https?|all)_proxy$/i.test(name))) {
      const password = /^(?:\w+:\/\/)?[^:/]*:(?!\/\/)(.+)@/.exec(env[name] ?? "")?.[1];
      if (password) this.hold(unescape(this.hold(password)));
    }
  }

  /** As things are now. It runs no command. */
  find(name: string, mayUseStore = true): Found {
    const variable = Object.hasOwn(this.env, name) && this.env[name];
    if (variable) return { source: "environment", value: this.hold(variable) };

    const { secrets = [], notes = [] } = (mayUseStore && this.#store.list()) || {};
    const stored = secrets.findLast((secret) => secret.name === name);
    if (stored && "command" in stored) {
      const last = this.#printed.get(JSON.stringify(stored));
      return { source: "command", value: last?.value, stored, isDue: !last || Date.now() - last.at >= KEPT_MS };
    }
    return stored?.value ? { source: "store", value: this.hold(stored.value) } : { source: "missing", fault: notes[0] };
  }

  /** Has a value redacted from now on, and gives it back. */
  hold(value: string): string {
    if (!this.#held.has(value)) this.#redactor = undefined;
    this.#held.add(value);
    return value;
  }

  /** Hides every value that was ever held, and `more`. */
  redactor(more: readonly string[] = []): Redactor {
    if (more.length > 0) return createRedactor([...this.#held, ...more]);
    this.#redactor ??= createRedactor(this.#held);
    return this.#redactor;
  }

  async loadStandIns(): Promise<void> {
    const { HostStandIns } = await import("./stand-ins.ts");
    this.standIns ??= new HostStandIns();
  }

  /** Runs a stored command, once for all who wait. It is ended when the last of them gives up. */
  async run(stored: StoredCommand, places: Places, signal?: AbortSignal): Promise<CommandFailure | undefined> {
    const key = JSON.stringify(stored);
    let run = this.#running.get(key);
    if (!run || run.stop.signal.aborted) {
      const stop = new AbortController();
      run = { outcome: this.#ask(stored, places, stop.signal), stop, waiting: 0 };
      this.#running.set(key, run);
    }
    const joined = run;
    const leave = (): unknown => --joined.waiting === 0 && joined.stop.abort();
    joined.waiting++;
    signal?.addEventListener("abort", leave);
    try {
      return await joined.outcome;
    } finally {
      signal?.removeEventListener("abort", leave);
      if (this.#running.get(key) === joined) this.#running.delete(key);
    }
  }

  async #ask(stored: StoredCommand, places: Places, signal: AbortSignal): Promise<CommandFailure | undefined> {
    const key = JSON.stringify(stored);
    const { askCommand } = await import("./command.ts");
    const outcome = await askCommand(stored.command, places, this.env, signal);
    if (typeof outcome !== "string") {
      if (!signal.aborted) this.#printed.delete(key);
      return outcome;
    }
    this.#printed.set(key, { value: this.hold(outcome), at: Date.now() });
    return undefined;
  }
}
