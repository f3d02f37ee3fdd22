import { detailsOf } from "@crystal-tools/store/internal";
import { type LoggedCall, newLogId } from "@crystal-tools/store/log";
import type { CallEvent, CallRequest, CallResult, CallStart } from "../api/call.ts";
import { CallHosts } from "../catalog/hosts.ts";
import type { CallEnvironment } from "./environment.ts";
import type { Approved, Attribution, Decided, IdentifiedRequest, Refused } from "./stages.ts";

/** How a call ended. */
export interface Ending {
  readonly result: CallResult;
  readonly settled: Approved | Refused;
  readonly exitCode?: number;
}

/** One call's trace: in the log, and for `onCall`. */
export class CallRecord {
  readonly hosts: CallHosts = new CallHosts();
  readonly #request: CallRequest;
  readonly #environment: CallEnvironment;
  readonly #identity: Omit<CallStart, "type">;
  readonly #time = new Date().toISOString();
  readonly #startedAt = performance.now();
  #details: ReturnType<typeof detailsOf> | undefined;

  constructor(request: IdentifiedRequest, environment: CallEnvironment) {
    const { caller } = environment;
    this.#request = request;
    this.#environment = environment;
    // An unknown name is the model's own text, and could be any length.
    const tool = String(request.name).slice(0, 64);
    this.#identity = { id: newLogId(), callId: request.id, tool, session: caller.sessionId, caller: caller.name };
  }

  open(): void {
    this.#announce({ type: "start", ...this.#identity });
  }

  /** Just before the tool begins. Gives the reason if the call must not start. */
  start(approval: Approved): string | undefined {
    const { host, snapshot } = this.#environment;
    return host.log.start(this.#line(approval.call, approval), snapshot.installation.config.crystalTools.log);
  }

  /** `call` is absent when it was refused before there was anything to decide. */
  close(call: Decided | undefined, { result, settled, exitCode }: Ending): CallResult {
    const { host, snapshot } = this.#environment;
    const { status, text } = result;
    const record = {
      ...this.#line(call, settled, status === "success" ? undefined : text),
      // A rule that was written while the call waited overturns its decision.
      ...(settled.kind === "refused" && settled.rules && { decision: "deny" as const, rules: settled.rules }),
      status,
      durationMs: Math.round(performance.now() - this.#startedAt),
      exitCode,
      hosts: this.hosts.listed((host) => snapshot.secrets.redactor.text(host)),
    };
    host.log.end(record, snapshot.installation.config.crystalTools.log);
    this.#announce({ type: "end", ...this.#identity, result, record });
    return result;
  }

  #line(
    call: Decided | undefined,
    { decidedBy, via }: Attribution,
    output?: string,
  ): Omit<LoggedCall, "status" | "durationMs"> & { id: string } {
    const { snapshot, client } = this.#environment;
    const entry = snapshot.tools.get(this.#request.name)?.entry;
    if (snapshot.installation.config.crystalTools.log?.details) {
      this.#details ??= detailsOf(
        {
          schema: entry?.schema,
          arguments: call?.isValid ? call.arguments : this.#request.arguments,
          isRead: call?.isValid,
          reasons: call?.reasons ?? [],
        },
        (texts) => snapshot.secrets.redactorWith(texts),
      );
    }
    return {
      time: this.#time,
      ...this.#identity,
      client,
      source: entry?.source ?? null,
      set: entry?.set ?? null,
      confinement: entry?.confinement ?? null,
      workspace: snapshot.places.workspace,
      risk: call?.facts.classification.risk ?? null,
      authority: call?.facts.classification.authority ?? null,
      decision: call?.ruling.decision ?? "deny",
      decidedBy,
      via,
      rules: call?.rules.ids ?? [],
      ...this.#details?.(output),
    };
  }

  #announce(event: CallEvent): void {
    const { host } = this.#environment;
    host.notify("onCall", () => host.options.onCall?.(event));
  }
}
