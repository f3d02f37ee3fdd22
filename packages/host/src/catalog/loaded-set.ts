import { realpathSync } from "node:fs";
import type { OpenSet, Tool } from "@crystal-tools/contract/runner";
import { MAX_JSON_BYTES } from "@crystal-tools/manifest";
import { type Fence, fileAccess } from "@crystal-tools/policy";
import { entriesOf, readBounded, Stamps } from "@crystal-tools/store";
import type { PlannedSet } from "../discovery/planned-set.ts";
import { faultsOfTools } from "./check-tools.ts";
import { Lifetime } from "./lifetime.ts";

export interface OpeningContext {
  readonly fence: Fence;
  readonly onLog?: (entry: { readonly set: string; readonly text: string }) => void;
}

/** A set from its opening to its closing, with the files that it was opened from. */
export class LoadedSet {
  readonly planned: PlannedSet;
  tools: readonly Tool[] = [];
  /** Zero until opening has been tried. */
  openedAt = 0;
  /** Where its directory led when it was opened, which is all that its code may read as its own. */
  realDirectory: string | undefined;
  readonly lifetime: Lifetime = new Lifetime(() => this.#release());
  readonly #inputs = new Stamps();
  #opened: OpenSet | undefined;

  constructor(planned: PlannedSet) {
    this.planned = planned;
  }

  /** Does nothing the second time. A set that fails to open has no tools, and a note. */
  async open({ fence, onLog }: OpeningContext): Promise<void> {
    const { planned } = this;
    if (this.openedAt > 0 || !planned.plan) return;
    this.openedAt = Date.now();
    this.realDirectory = realDirectoryOf(planned);

    const context = {
      workspaceRoot: fence.workspace,
      access: fileAccess(fence, { stage: "loading", setDirectory: this.realDirectory }),
      log: (text: string) => onLog?.({ set: planned.name, text }),
    };
    this.#opened = await planned.guard(() => planned.plan?.open(context));
    const tools = await planned.guard(() => this.#opened && soundTools(this.#opened, planned));
    this.tools = tools ?? [];

    // Nobody knows which file would mend a set that failed, so any of them counts.
    const inputs = tools ? (this.#opened?.inputs ?? []) : filesOrNone(planned);
    for (const file of inputs) this.#inputs.addReadSince(file, this.openedAt);
    if (!tools) await this.#release();
  }

  inputsChanged(): boolean {
    return this.#inputs.changed();
  }

  /** Whether what is in memory is what is on disk. */
  isCurrent(): boolean {
    const read = readBounded(this.planned.file, MAX_JSON_BYTES);
    return read.kind === "content" && this.planned.content?.equals(read.content) === true && !this.inputsChanged();
  }

  /** A set that never opened holds nothing, and what it would run may have changed unseen. */
  isReusable(): boolean {
    return this.openedAt > 0 && this.isCurrent();
  }

  async #release(): Promise<void> {
    const opened = this.#opened;
    this.#opened = undefined;
    try {
      await opened?.close?.();
    } catch {
      // The set is gone from every catalog, so its failure to tidy up has nobody left to fail.
    }
  }
}

/** One faulty tool refuses the whole set. */
function soundTools({ tools }: OpenSet, planned: PlannedSet): readonly Tool[] | undefined {
  const faults = faultsOfTools(tools);
  for (const fault of faults) planned.report(fault);
  return faults.length === 0 ? tools : undefined;
}

function realDirectoryOf({ directory }: PlannedSet): string | undefined {
  try {
    return realpathSync.native(directory);
  } catch {
    return undefined;
  }
}

function filesOrNone({ source, directory }: PlannedSet): string[] {
  try {
    return source === "dynamic" ? [] : entriesOf(directory).map(({ file }) => file);
  } catch {
    return [];
  }
}
