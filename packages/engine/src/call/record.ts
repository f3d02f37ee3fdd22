import { detailsOf, type StoredQuestion } from "@crystal-tools/store/internal";
import { type CallStatus, type LoggedCall, newLogId } from "@crystal-tools/store/log";
import type { CallEvent, CallResult, CallStart, PrepareOptions } from "../api/call.ts";
import { CallHosts } from "../catalog/hosts.ts";
import { parseTraceparent, type TraceParent } from "../telemetry/traceparent.ts";
import type { CallSpan } from "../telemetry/tracer.ts";
import type { CallEnvironment } from "./environment.ts";
import {
  type Approved,
  type Attribution,
  CANCELLED,
  type Decided,
  type IdentifiedRequest,
  type Refused,
} from "./stages.ts";

/** One call's trace: in the log, for `onCall`, and as a span. */
export class CallRecord {
  readonly request: IdentifiedRequest;
  readonly identity: Omit<CallStart, "type">;
  /** Replaced when the call is prepared again, so that its line tells of the tool that really runs. */
  environment: CallEnvironment;
  readonly hosts: CallHosts = new CallHosts();
  /** The id of the last question that the call asked in the store. */
  question: string | undefined;
  waitedMs = 0;
  /** The stored question whose yes the call has used up. */
  spentYes: StoredQuestion | undefined;
  /** Only while telemetry is on. */
  span: CallSpan | undefined;
  readonly #parent: TraceParent | undefined;
  readonly #time = new Date().toISOString();
  readonly #startedAt = performance.now();
  #details: ReturnType<typeof detailsOf> | undefined;

  constructor(request: IdentifiedRequest, environment: CallEnvironment, { traceparent }: PrepareOptions) {
    this.#parent = parseTraceparent(traceparent);
    const { caller } = environment;
    this.request = request;
    this.environment = environment;
    // An unknown name is the model's own text, and could be any length.
    const tool = String(request.name).slice(0, 64);
    this.identity = { id: newLogId(), callId: request.id, tool, session: caller.sessionId, caller: caller.name };
  }

  async open(): Promise<void> {
    this.#announce({ type: "start", ...this.identity });
    const { host, snapshot } = this.environment;
    if (!snapshot.installation.config.crystalTools.telemetry) return;
    this.span = (await host.tracer())?.start(this.identity.tool, new Date(this.#time), this.#parent);
  }

  /** Just before the tool begins. Gives the reason if the call must not start. */
  start(approval: Approved): string | undefined {
    const { host, snapshot } = this.environment;
    return host.log.start(this.#line(approval.call, approval), snapshot.installation.config.crystalTools.log);
  }

  /** `call` is absent when it was refused before there was anything to decide. */
  close(call: Decided | undefined, settled: Approved | Refused, result: CallResult, exitCode?: number): CallResult {
    const { host, snapshot } = this.environment;
    const { status, text } = result;
    if (this.spentYes) host.questions.ended(this.spentYes, status);
    const record = {
      ...this.#line(call, settled, status, text),
      // A rule that was written while the call waited overturns its decision.
      ...(settled.kind === "refused" && settled.rules && { decision: "deny" as const, rules: settled.rules }),
      status,
      durationMs: Math.round(performance.now() - this.#startedAt),
      exitCode,
      hosts: this.hosts.listed((host) => snapshot.secrets.redactor.text(host)),
    };
    host.log.end(record, snapshot.installation.config.crystalTools.log);
    this.span?.end(record);
    this.#announce({ type: "end", ...this.identity, result, record });
    return result;
  }

  /** The line that another host is to write, should this call's question expire once this one has gone. */
  unanswered(call: Decided | undefined, durationMs: number): LoggedCall {
    return { ...this.#line(call, CANCELLED), status: "cancelled", durationMs, waitedMs: durationMs };
  }

  #line(
    call: Decided | undefined,
    { decidedBy, via, answeredBy, question = this.question }: Attribution,
    status?: CallStatus,
    text?: string,
  ): Omit<LoggedCall, "status" | "durationMs"> & { id: string } {
    const { host, snapshot, caller, client } = this.environment;
    const entry = call?.loaded.entry ?? snapshot.tools.get(this.request.name)?.entry;
    const detail = (): Partial<LoggedCall> => {
      this.#details ??= detailsOf(
        {
          schema: entry?.schema,
          arguments: call?.isValid ? call.arguments : this.request.arguments,
          isRead: call?.isValid,
          reasons: call?.reasons ?? [],
        },
        (texts) => snapshot.secrets.redactorWith(texts),
      );
      return this.#details(status === "success" ? undefined : text);
    };
    const details =
      (snapshot.rules.requiresLogDetails || snapshot.installation.config.crystalTools.log?.details) &&
      (status === "denied" || status === "invalid" ? host.details.within(caller.name, detail) : detail());
    return {
      time: this.#time,
      ...this.identity,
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
      answeredBy: answeredBy ?? null,
      waitedMs: Math.round(this.waitedMs),
      question,
      hosts: null,
      traceId: this.#parent?.traceId ?? null,
      ...details,
    };
  }

  #announce(event: CallEvent): void {
    const { host } = this.environment;
    host.notify("onCall", () => host.options.onCall?.(event));
  }
}
