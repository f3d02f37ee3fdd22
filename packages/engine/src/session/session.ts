import type { ApprovalMode, Catalog } from "@crystal-tools/contract/runner";
import { HostError, type Ticket } from "@crystal-tools/store";
import type { CallRequest, PreparedCall, PrepareOptions } from "../api/call.ts";
import type { CatalogEntry } from "../api/catalog.ts";
import type { CallerOptions, Session, SessionOptions } from "../api/session.ts";
import { Call, callTool } from "../call/call.ts";
import { ActiveCalls } from "../call/cancellation.ts";
import type { CallEnvironment, Caller, HostState } from "../call/environment.ts";
import { CallRecord } from "../call/record.ts";
import { offeredTools, type Snapshot } from "../catalog/snapshot.ts";
import { createCaller } from "./caller.ts";
import { HeldCalls } from "./held-calls.ts";
import { OpenCall } from "./prepared-call.ts";

/** What a session needs of its host. */
export interface SessionHost {
  readonly host: HostState;
  readonly current: () => Snapshot;
  /** Replaces this snapshot, if it is still the current one. */
  readonly replace?: (snapshot: Snapshot) => Promise<void>;
  /** The sessions that are open. Each joins and leaves by itself. */
  readonly sessions: Set<OpenSession>;
}

export interface OpenSession {
  readonly session: Session;
  readonly environment: () => CallEnvironment;
  readonly caller: Caller;
  /** What another session inherits from this one, as it is now. */
  readonly defaults: () => CallerOptions;
  /** Tells it that the tools or the rules have changed. */
  readonly changed: () => void;
}

export function openSession({ host, current, replace, sessions }: SessionHost, options: SessionOptions): OpenSession {
  const caller = createCaller(options, host);
  const active = new ActiveCalls();
  const held = new HeldCalls(options.sharedTickets ? host.questions : undefined, caller.name);
  const openCalls = new WeakMap<object, OpenCall>();
  const catalogs = new Map<Catalog | "all", readonly CatalogEntry[]>();
  const listeners = new Set<() => void>();
  let mode: ApprovalMode = options.approval ?? "default";
  let chosenCatalog = options.catalog;
  let calls = 0;
  let closing: Promise<void> | undefined;

  const activeCatalog = (): Catalog => chosenCatalog ?? (mode === "plan" ? "plan" : "work");
  const environment = (client = options.client, snapshot = current()): CallEnvironment => ({
    host,
    snapshot,
    caller,
    client,
    mode,
    catalog: activeCatalog(),
    renewed: () => environment(client),
    reload: () => replace?.(snapshot),
  });

  function recordFor({ id, name, arguments: args }: CallRequest, how: PrepareOptions): CallRecord {
    const request = { id: String(id ?? `${caller.sessionId}-${++calls}`), name, arguments: args };
    return new CallRecord(request, environment(how.client), how);
  }

  function catalog(name: Catalog | "all" = activeCatalog()): readonly CatalogEntry[] {
    const snapshot = current();
    // A listing cannot wait. If the rules fail to load, the next call finds that out for itself, and is refused.
    Promise.try(() => snapshot.rules.refresh()).catch(() => {});
    const entries =
      catalogs.get(name) ??
      offeredTools(snapshot, caller).filter((entry) => name === "all" || entry.catalogs.includes(name));
    catalogs.set(name, entries);
    return entries;
  }

  async function prepare(given: CallRequest, how: PrepareOptions = {}, resumed?: Ticket): Promise<PreparedCall> {
    const record = recordFor(given, how);
    const call = await active.run(how.signal, (cancellation) =>
      Call.prepare(record, cancellation, { question: resumed }),
    );
    const open = new OpenCall(call, active, how.signal, resumed);
    openCalls.set(identityOf(open.handle), open);
    return open.handle;
  }

  async function close(how?: { finishRunning?: boolean }): Promise<void> {
    await Promise.all([(closing ??= held.close()), active.close(how)]);
    sessions.delete(opened);
  }

  const session: Session = {
    get id() {
      return caller.sessionId;
    },
    caller: caller.name,
    get approval() {
      return mode;
    },
    get activeCatalog() {
      return activeCatalog();
    },
    get notes() {
      return current().notes;
    },
    catalog,
    call: (request, how = {}) =>
      active.run(how.signal, (cancellation) => callTool(recordFor(request, how), cancellation, how)),
    prepare: (request, how) => prepare(request, how),
    hold(prepared, key) {
      const open = openCalls.get(identityOf(prepared));
      if (!open) throw new HostError("misuse", "A session can hold only a call that it prepared.");
      open.handle = prepared;
      held.hold(open, key);
    },
    async resume(key, request, how) {
      const taken = held.take(key, request);
      return taken && ("call" in taken ? taken.call.handle : prepare(request, how, taken.ticket));
    },
    async configure({ approval, catalog }) {
      mode = approval ?? mode;
      chosenCatalog = catalog ?? chosenCatalog;
    },
    onReload(listener) {
      listeners.add(listener);
      return () => void listeners.delete(listener);
    },
    close,
    [Symbol.asyncDispose]: () => session.close(),
  };

  function changed(): void {
    catalogs.clear();
    for (const listener of listeners) host.notify("An onReload listener", listener);
  }
  const defaults = (): CallerOptions => ({ ...options, approval: mode, catalog: chosenCatalog });
  const opened: OpenSession = { session, environment, caller, defaults, changed };
  sessions.add(opened);
  return opened;
}

/** What is the same in every copy of a prepared call. An embedder may wrap `prepare`, and hand on a copy of its own. */
function identityOf(prepared: PreparedCall): object {
  return prepared.kind === "decided" ? prepared.request : prepared.result;
}
