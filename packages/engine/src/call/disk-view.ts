import type { Awaitable } from "@crystal-tools/contract/runner";
import { isSameTool, type StoredGrant } from "@crystal-tools/store";
import type { RuleVerdict } from "@crystal-tools/store/rules";
import type { LoadedTool } from "../catalog/loaded-tool.ts";
import type { CallEnvironment } from "./environment.ts";
import { type Decided, type Refused, refuse } from "./stages.ts";

/** A tool's trust, grants and rules at one moment. Its checks share one walk of the set's files. */
export class DiskView {
  readonly #loaded: LoadedTool;
  readonly #environment: CallEnvironment;
  #digest: Promise<string> | undefined;

  constructor(loaded: LoadedTool, environment: CallEnvironment) {
    this.#loaded = loaded;
    this.#environment = environment;
  }

  /** Refuses a tool whose set was loaded on trust that has since ended. */
  async lapsedTrust(): Promise<Refused | undefined> {
    const { set } = this.#loaded;
    if (!set || !this.#environment.snapshot.loadedOnTrust.has(set.planned) || (await this.#isTrusted())) {
      return undefined;
    }
    return refuse(
      "denied",
      `The project set "${set.name}" has changed or lost its trust. The operator can renew it with: crystal-tools trust ${set.name}`,
    );
  }

  /** By the rules as of their last `refresh`. */
  judge({ arguments: args, paths }: Pick<Decided, "arguments" | "paths">): Awaitable<RuleVerdict> {
    const { snapshot, caller } = this.#environment;
    return snapshot.rules.judge(this.#loaded.subject, {
      caller: caller.name,
      arguments: args,
      paths,
      isTrusted: this.#isTrusted,
    });
  }

  /** The grant that would cover this tool as it is now. Throws if a project set's files cannot be read. */
  async currentGrant(): Promise<StoredGrant> {
    const { entry, set } = this.#loaded;
    if (entry.source !== "project" || !set) return this.#subject();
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

  readonly #isTrusted = async (): Promise<boolean> => {
    const { entry, set } = this.#loaded;
    const { installation, loadedOnTrust } = this.#environment.snapshot;
    if (entry.source !== "project" || !set) return true;
    // Trust given since the load is for the files on disk, which may not be those in memory.
    if (!loadedOnTrust.has(set.planned) && !set.isCurrent()) return false;
    const digest = (): Promise<string> => (this.#digest ??= set.planned.digest.current());
    return (await installation.trust.stateOf(set.planned, digest)) === "trusted";
  };

  #subject(): StoredGrant {
    const { name, source, set } = this.#loaded.entry;
    return { tool: name, source, set, workspace: this.#environment.snapshot.places.workspace };
  }
}
