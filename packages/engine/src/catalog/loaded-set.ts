import type { OpenContext, OpenSet, Sandbox, Tool } from "@crystal-tools/contract/runner";
import { FileWatch, readBounded, realLocation } from "@crystal-tools/files";
import { MAX_JSON_BYTES } from "@crystal-tools/manifest";
import { fileAccess } from "@crystal-tools/policy";
import { checkTools, type PlannedSet } from "@crystal-tools/sets/internal";
import { createDataDirectories, entriesOf } from "@crystal-tools/store";
import { secretsFile } from "@crystal-tools/store/internal";
import type { HostOptions } from "../api/options.ts";
import type { Guards } from "../guards/guards.ts";
import { sandboxOf } from "../guards/rights.ts";
import { SetHosts } from "./hosts.ts";
import { Lifetime } from "./lifetime.ts";

export type OpeningOptions = Pick<HostOptions, "onLog"> & Pick<OpenContext, "validating">;

/** A set from its opening to its closing, with the files that it was opened from. */
export class LoadedSet {
  readonly planned: PlannedSet;
  readonly name: string;
  /** A tool of `tools.toml` has none. */
  readonly realDirectory: string | undefined;
  readonly lifetime: Lifetime = new Lifetime(() => this.#release());
  readonly hosts: SetHosts = new SetHosts();
  /** Those of the latest load that has this set. */
  guards: Guards;
  tools: readonly Tool[] = [];
  /** Zero until opening has been tried. */
  openedAt = 0;
  readonly #inputs = new FileWatch();
  #opened: OpenSet | undefined;

  constructor(planned: PlannedSet, guards: Guards) {
    this.planned = planned;
    this.name = planned.name;
    this.realDirectory = planned.origin.format === "tools.toml" ? undefined : realLocation(planned.directory);
    this.guards = guards;
  }

  /** Does nothing the second time. A set that fails to open has no tools, and a note. */
  async open(options: OpeningOptions): Promise<void> {
    const { planned } = this;
    if (this.openedAt > 0) return;
    this.openedAt = Date.now();

    this.#opened = await planned.guard(() => planned.plan?.open(this.openContext(options)));
    const tools = await planned.guard(() => {
      if (!this.#opened) return undefined;
      const { usable, problems } = checkTools(this.#opened.tools);
      problems.forEach(planned.report);
      return usable && planned.withSettings(usable);
    });
    this.tools = tools ?? [];

    // Nobody knows which file would mend a set that failed, so any of them counts.
    const inputs = tools ? (this.#opened?.inputs ?? []) : await this.#everyFile();
    for (const file of inputs) this.#inputs.addReadSince(file, this.openedAt);
    if (!tools) await this.#release();
  }

  openContext({ onLog, validating }: OpeningOptions): OpenContext {
    const { planned, guards } = this;
    const watchHosts = this.hosts.watch;
    return {
      workspaceRoot: guards.fence.workspace,
      access: fileAccess(guards.fence, { stage: "loading", setDirectory: this.realDirectory }),
      log: (text) => onLog?.({ set: planned.name, text: this.guards.secrets.redactor.text(text) }),
      get env() {
        return guards.secrets.environmentFor(planned);
      },
      sandbox: planned.sandbox
        ? async (): Promise<Sandbox> => ({ ...(await sandboxOf(this, this.guards)), watchHosts })
        : undefined,
      dataDirectories: () => createDataDirectories(guards.places, guards.fence, planned.name),
      watchHosts,
      standIns: guards.secrets.standInsFor(planned),
      validating,
    };
  }

  get instructions(): string | undefined {
    return this.#opened?.instructions;
  }

  inputsChanged(): boolean {
    return this.#inputs.changed();
  }

  /** Whether what is in memory is what is on disk. */
  isCurrent(): boolean {
    const { file, manifest } = this.planned;
    const read = readBounded(file, MAX_JSON_BYTES);
    return read.kind === "content" && manifest.content?.equals(read.content) === true && !this.inputsChanged();
  }

  async #everyFile(): Promise<string[]> {
    const entries = this.realDirectory ? await entriesOf(this.planned.directory).catch(() => []) : [];
    const store = this.planned.secrets.length > 0 ? [secretsFile(this.guards.places.home)] : [];
    return [...entries.map(({ file }) => file), ...store];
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
