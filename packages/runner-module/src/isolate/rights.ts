import type { FileAccess, JsonObject } from "@crystal-tools/contract/runner";
import type { Activity, GuestSetup } from "../context/guest.ts";
import { isReadOnly, LOADING } from "../protocol.ts";

export interface Rights {
  readonly access: FileAccess;
  /** Whether `permissions.network` applies. */
  readonly network: boolean;
  /** The arguments of the call whose rights these are. */
  readonly args?: JsonObject;
  readonly watchHosts?: Activity["watchHosts"];
}

/** What the code of `owner` may do now. Work under way has its own rights, and never those of a call beside it. */
export function rightsOf(owner: number, { listener, host }: GuestSetup): Rights {
  const work = listener.running.get(owner) ?? lender(owner, listener.running);
  const { kind, access = host.access, args, watchHosts } = work ?? {};
  return { access, args, watchHosts, network: kind === "ordinary" || kind === "restricted" };
}

/**
 * The running work whose rights go to what ended work left behind, such as a timer. A restricted call lends only to
 * what the set started while loading, which belongs to no call. What a read-only call left stays read-only.
 */
function lender(owner: number, running: ReadonlyMap<number, Activity>): Activity | undefined {
  const work = [...running.values()];
  const calls = work.filter(({ kind }) => kind === "ordinary" || (kind === "restricted" && owner === LOADING));
  return (
    (isReadOnly(owner) ? undefined : calls.find(({ readOnly }) => !readOnly)) ??
    calls.find(({ readOnly }) => readOnly) ??
    work.find(({ kind }) => kind === "classifier")
  );
}

/** A refusal reads like the system's own, and names the rule. */
export function refusal(action: string, subject: string, rule: string): Error {
  const error = new Error(`EACCES: permission denied, ${action} '${subject}': ${rule}`);
  return Object.assign(error, { code: "EACCES", errno: -13, syscall: action, path: subject });
}
