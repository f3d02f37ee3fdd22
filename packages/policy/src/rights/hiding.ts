import path from "node:path";
import type { Sandbox } from "@crystal-tools/contract/runner";
import { isDenial, isInside, Pacer, statIfPresent } from "@crystal-tools/files";
import { excludesFileOf, isUnignored } from "../git/ignores.ts";
import type { Repository } from "../git/repository.ts";
import type { Tracked, Tracking } from "../git/tracking.ts";
import type { AccessTable } from "./access-table.ts";
import { pathsIn } from "./listings.ts";
import type { Mounts } from "./mounts.ts";

type Git = Omit<NonNullable<Sandbox["git"]>, "excludesFile" | "hooks">;
type Lists = { [Key in keyof Git]: Git[Key][number][] };

interface Step {
  readonly file: string;
  readonly repository?: Repository | undefined;
  readonly state: Tracked | { readonly kind: "open folder" };
}

/** Hides the credential paths of one sandbox, in such a way that git inside records neither them nor an empty file. */
export class Hiding {
  readonly git: Lists = { ignored: [], unreadable: [], staged: [], unchanged: [], outerFolders: [] };
  readonly #workspace: string;
  readonly #mounts: Mounts;
  readonly #table: AccessTable;
  readonly #tracking: Tracking;
  readonly #repositories = new Map<string, Repository | undefined>();
  readonly #done = new Set<string>();
  readonly #pacer = new Pacer();

  constructor(workspace: string, mounts: Mounts, table: AccessTable, tracking: Tracking) {
    this.#workspace = workspace;
    this.#mounts = mounts;
    this.#table = table;
    this.#tracking = tracking;
  }

  async hide(file: string): Promise<void> {
    if (this.#done.has(file) || this.#mounts.accessTo(file) === "hidden") return;
    for (const step of await this.#stepsFor(file)) this.#take(step);
  }

  /** A folder before what is in it. */
  async #stepsFor(file: string): Promise<Step[]> {
    if (this.#pacer.isDue) await this.#pacer.pause();
    try {
      const stats = statIfPresent(file, { follow: false });
      if (!stats) return [];
      const repository = this.#repositoryOf(file);
      const state = repository ? await this.#tracking.stateOf(file, repository) : ({ kind: "untracked" } as const);
      if (state.kind === "untracked" && repository && stats.isFile() && (await this.#wouldAdd(file, repository))) {
        return [{ file, state: { kind: "unstaged" } }];
      }
      if (state.kind !== "folder") return [{ file, repository, state }];

      const inside: Step[][] = [];
      for (const entry of pathsIn(file)) inside.push(await this.#stepsFor(entry));
      const steps = inside.flat();
      // A forged index must not reveal even the names in a folder.
      const isProven = steps.some((step) => step.state.kind === "unchanged" && !step.state.isEmpty);
      return [{ file, state: isProven ? { kind: "open folder" } : state }, ...steps];
    } catch (error) {
      if (!isDenial(error)) throw error;
      return [{ file, state: { kind: "unstaged" } }];
    }
  }

  /** A nested repository that names its own ignore file is not given ours. */
  async #wouldAdd(file: string, repository: Repository): Promise<boolean> {
    const isNested = !isInside(repository.checkout, this.#workspace);
    return (isNested && excludesFileOf(repository) !== undefined) || (await isUnignored(file, repository));
  }

  /** Beyond the workspace, a repository counts only if the program can read it anyway. */
  #repositoryOf(file: string): Repository | undefined {
    const repository = this.#tracking.repositoryOf(path.dirname(file), this.#repositories);
    return repository && (isInside(this.#workspace, file) || this.#isOpen(repository)) ? repository : undefined;
  }

  #isOpen({ commonFolder }: Repository): boolean {
    return !this.#table.obstacle({ path: commonFolder, credential: false, privileged: true }, "read");
  }

  #take({ file, repository, state }: Step): void {
    this.#done.add(file);
    // One that a permission names gets its own access later.
    if (!this.#table.obstacle({ path: file, credential: true, privileged: false }, "read")) return;
    const isShown = this.#mounts.accessTo(file) !== "hidden";
    this.#mounts.add(file, state.kind === "unchanged" || state.kind === "open folder" ? "read" : "hidden");

    if (state.kind === "unchanged") this.git.unchanged.push({ path: file, stamp: state.stamp });
    if (state.kind === "unstaged" && isShown) this.git.unreadable.push(file);
    if (state.kind === "untracked" && isShown) {
      const top = repository?.checkout ?? this.#workspace;
      if (isInside(top, file)) this.git.ignored.push(path.relative(top, file));
    }
    if (state.kind === "changed" && repository) {
      this.#mounts.cover(file);
      const { checkout, commonFolder, gitFolder } = repository;
      this.git.staged.push({ path: file, checkout, id: state.id, executable: state.executable });
      // A `.git` within the workspace may have been planted, and may point at any repository.
      const isAround = checkout !== this.#workspace && isInside(checkout, this.#workspace);
      if (isAround && !this.#isOpen(repository) && this.git.outerFolders.length === 0) {
        this.git.outerFolders.push(...new Set([path.join(checkout, ".git"), commonFolder, gitFolder]));
      }
    }
  }
}
