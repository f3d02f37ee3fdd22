import { messageOf } from "@crystal-tools/files";
import { movedPath } from "@crystal-tools/policy";
import type { PlannedSet } from "@crystal-tools/sets/internal";
import type { CallOptions } from "../api/call.ts";
import type { Cancellation } from "./cancellation.ts";
import { contextFor } from "./context.ts";
import type { DiskView } from "./disk-view.ts";
import type { CallRecord } from "./record.ts";
import { whyUnrunnable } from "./runnable.ts";
import { type Approved, CANCELLED, deniedByRules, type Executed, REVOKED, type Refused, refuse } from "./stages.ts";
import { keptDenial, spendYes, unreadable, yesHolds } from "./stored-answers.ts";

/** Runners end a stopped tool within about a second. This is how long the host waits for one that does not. */
const GRACE_MS = 3000;

/** The one place where a tool is invoked. */
export async function execute(
  approval: Approved,
  record: CallRecord,
  cancellation: Cancellation,
  { onProgress }: CallOptions,
): Promise<Executed | Refused> {
  const { call } = approval;
  const { entry, tool, set } = call.loaded;
  const { host, caller, snapshot } = call.environment;

  async function askCommands(planned: PlannedSet): Promise<Refused | undefined> {
    const asking = cancellation.supervise(({ signal }) => snapshot.secrets.runCommands(planned, signal));
    const { stopped, value: failure, thrown } = await asking;
    if (stopped) return CANCELLED;
    if (thrown) return refuse("failure", messageOf(thrown.error));
    if (failure) {
      host.warn({ level: "warning", code: "secret-command", message: failure.forOperator, set: planned.name });
    }
    return failure && refuse("failure", failure.forModel);
  }

  async function run(): Promise<Executed | Refused> {
    await cancellation.pause();
    const disk = call.disk.renewed(cancellation);
    const refusal = (await whyUnrunnable(call, disk)) ?? (await recheck(approval, disk));
    if (refusal) return refusal;
    if (cancellation.isCancelled) return CANCELLED;
    // A command is a wait like any other, so all is checked again after it.
    if (set && snapshot.secrets.needsCommands(set.planned)) return (await askCommands(set.planned)) ?? run();
    // As late as can be, so that a host that stops or dies while the call queues leaves the yes to its repeat.
    const lost = approval.yes && spendYes(approval.yes, call);
    if (lost) return lost;
    record.spentYes = approval.yes;
    const overRate = tool.rateLimit && host.rates.admit(entry.name, tool.rateLimit);
    if (overRate) return refuse("failure", overRate);
    const unrecorded = record.start(approval);
    if (unrecorded) return refuse("denied", unrecorded);

    cancellation.hasStarted = true;
    await cancellation.pause();
    const limitMs = entry.timeoutSeconds === "unlimited" ? Infinity : entry.timeoutSeconds * 1000;
    const leave = set?.hosts.join(record.hosts);
    const outcome = await cancellation.supervise(
      (deadline) => tool.invoke(call.arguments, contextFor(call, disk, deadline, record, onProgress)),
      { limitMs, graceMs: GRACE_MS },
    );
    leave?.();
    return { kind: "executed", ...outcome };
  }

  for (;;) {
    let closed: Promise<void> | undefined;
    const outcome = await cancellation.queued(host.slots.acquire(caller, caller.slots), async () => {
      closed = caller.gate?.();
      return closed ? undefined : run();
    });
    if (!closed) return outcome ?? CANCELLED;
    await cancellation.wait(closed);
  }
}

/** If the call has waited since the decision, whatever it rested on may have ended. */
async function recheck({ call, decidedBy, via, yes }: Approved, disk: DiskView): Promise<Refused | undefined> {
  const { snapshot, caller } = call.environment;
  const ended = (what: string): Refused => refuse("denied", `${what} while the call waited. Make the call again.`);
  const lapse = await disk.lapsedTrust();
  if (lapse) return refuse("denied", lapse);
  if (disk === call.disk) return undefined;
  if (decidedBy === "grant" && (await disk.grantState()) !== "held") return ended("The tool's grant ended");

  await snapshot.rules.refresh();
  if (snapshot.rules.requiresSandbox && !snapshot.installation.sandboxRequired) {
    return ended("The rules came to require the sandbox");
  }
  const rules = await disk.matchRules(call);
  if (rules.decision === "deny") return deniedByRules(rules);
  if (via === "rule" && rules.decision !== "allow") return ended("The rule that allowed it changed");
  const kept = keptDenial(call);
  if (kept) return kept;
  try {
    if (yes && caller.isRevoked()) return REVOKED;
    const holds = yes ? yesHolds(yes, rules.approvers, call) : !rules.approvers;
    if (!holds) return ended("Who may allow it changed");
  } catch (error) {
    return unreadable(error);
  }

  const moved = await movedPath(call.paths, snapshot.fence);
  if (!moved) return undefined;
  const what = `${moved.property}: the path no longer leads to ${moved.path}, as it did when approved.`;
  return refuse("denied", `${what} Make the call again.`);
}
