import type { Awaitable } from "@crystal-tools/contract/runner";
import { isSameTool, type StoredGrant } from "@crystal-tools/store";
import type { JudgedCall, Rules, RuleVerdict } from "@crystal-tools/store/rules";
import type { LoadedTool } from "../catalog/loaded-tool.ts";
import type { Cancellation } from "./cancellation.ts";
import type { CallEnvironment } from "./environment.ts";

/** A step that takes longer than this has waited too, if only for the processor. */
const MAX_AGE_MS = 100;

type CheckedCall = Pick<JudgedCall, "arguments" | "paths">;

export function lapseOfTrust(set: string): string {
  return `The project set "${set}" has changed or lost its trust. The operator can renew it with: crystal-tools trust ${set}`;
}

/** A tool's trust, grants and rules at one moment of a call. Its checks share one walk of the set's files. */
export class DiskView {
  readonly #loaded: LoadedTool;
  readonly #environment: CallEnvironment;
  readonly #moment: Cancellation["moment"] | undefined;
  readonly #takenAt = performance.now();
  #digest: Promise<string> | undefined;
  #isTrusted: Promise<boolean> | undefined;

  constructor(loaded: LoadedTool, environment: CallEnvironment, cancellation?: Cancellation) {
    this.#loaded = loaded;
    this.#environment = environment;
    this.#moment = cancellation?.moment;
  }

  /** This view, or a new one if the call has waited since it was taken. */
  renewed(cancellation: Cancellation): DiskView {
    const holds = cancellation.moment === this.#moment && performance.now() - this.#takenAt < MAX_AGE_MS;
    return holds ? this : new DiskView(this.#loaded, this.#environment, cancellation);
  }

  readonly isTrusted = (): Promise<boolean> => (this.#isTrusted ??= this.#lookUpTrust());

  /** Says so if the tool's set was loaded on trust that has since ended. */
  async lapsedTrust(): Promise<string | undefined> {
    const { set } = this.#loaded;
    if (!set || !this.#environment.snapshot.loadedOnTrust.has(set.planned) || (await this.isTrusted())) {
      return undefined;
    }
    return lapseOfTrust(set.name);
  }

  /** By the rules as of their last `refresh`. */
  matchRules(call: CheckedCall): Awaitable<RuleVerdict> {
    return this.#environment.snapshot.rules.judge(this.#loaded.subject, this.#forRules(call));
  }

  nearMisses(call: CheckedCall): ReturnType<Rules["nearMisses"]> {
    return this.#environment.snapshot.rules.nearMisses(this.#loaded.subject, this.#forRules(call));
  }

  /** The grant that would cover this tool as it is now. Throws if the files that it is pinned to cannot be read. */
  async currentGrant(): Promise<StoredGrant> {
    const { set } = this.#loaded;
    if (!set?.planned.origin.pinsGrants) return this.#subject();
    const digest = await (this.#digest ??= set.planned.digest.current());
    // What would run is then not what is on disk, so it must not pass for the files that were granted.
    return { ...this.#subject(), digest: set.isCurrent() ? digest : `${digest} loaded at ${set.openedAt}` };
  }

  async grantState(): Promise<"held" | "lapsed" | "none"> {
    const { host, caller } = this.#environment;
    const subject = this.#subject();
    const own = caller.sessionGrants.filter(({ workspace }) => workspace === subject.workspace);
    const found = [...own, ...host.grants.in(subject.workspace)].filter((grant) => isSameTool(grant, subject));
    if (found.length === 0) return "none";
    const current = await this.currentGrant().catch(() => undefined);
    return current && found.some(({ digest }) => digest === current.digest) ? "held" : "lapsed";
  }

  #forRules({ arguments: args, paths }: CheckedCall): JudgedCall {
    return { caller: this.#environment.caller.name, arguments: args, paths, isTrusted: this.isTrusted };
  }

  async #lookUpTrust(): Promise<boolean> {
    const { set } = this.#loaded;
    const { installation, loadedOnTrust } = this.#environment.snapshot;
    if (!set?.planned.origin.takesTrust) return true;
    // Trust given since the load is for the files on disk, which may not be those in memory.
    if (!loadedOnTrust.has(set.planned) && !set.isCurrent()) return false;
    const digest = (): Promise<string> => (this.#digest ??= set.planned.digest.current());
    return (await installation.trust.stateOf(set.planned, digest)) === "trusted";
  }

  #subject(): StoredGrant {
    const { name, source, set } = this.#loaded.entry;
    return { tool: name, source, set, workspace: this.#environment.snapshot.places.workspace };
  }
}
