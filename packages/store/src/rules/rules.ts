import type { Awaitable, Note } from "@crystal-tools/contract/runner";
import type { WrittenRules } from "@crystal-tools/manifest/rules";
import { type Places, treesOf } from "../places.ts";
import type { RuleBook } from "./book/rule-book.ts";
import { RulesFile } from "./rules-file.ts";
import { RulesTrust } from "./trust.ts";
import type { JudgedCall, RuleSubject, RuleVerdict, ToolName } from "./types.ts";

const NO_VERDICT: RuleVerdict = { ids: [], reasons: [], remarks: [], failedClosed: false };

export interface RulesOptions {
  /** The embedder's. If they have an error, `refresh` throws a `misuse`. */
  readonly rules?: WrittenRules;
  /**
   * Where relative globs start, if the calls run somewhere else than the workspace, as test cases do. What is denied or
   * protected in the workspace itself stays so.
   */
  readonly globRoot?: string;
  /** Called when `refresh` finds that the rules have changed, but not for the first reading. */
  readonly onChange?: () => void;
  /** Hears what an embedder's `when` threw. */
  readonly onThrow?: (error: unknown, ruleId: string) => void;
}

/**
 * The rules of one workspace. `refresh` looks at the files, and the other members answer from the last look.
 * The code that reads and matches rules is loaded only once there are any.
 */
export class Rules {
  /** Both rules files, whether or not they exist. */
  readonly files: readonly string[];
  readonly #files: readonly RulesFile[];
  readonly #places: Places;
  readonly #options: RulesOptions;
  #book: RuleBook | undefined;
  #hasLooked = false;

  constructor(places: Places, options: RulesOptions = {}) {
    this.#files = treesOf(places).map((source) => new RulesFile(places, source));
    this.files = this.#files.map((file) => file.path);
    this.#places = places;
    this.#options = options;
  }

  refresh(): Awaitable<void> {
    if (!this.#book && this.#areThereAny()) return this.#load();
    if (this.#book?.update() && this.#hasLooked) this.#options.onChange?.();
    this.#hasLooked = true;
  }

  /** The errors and warnings of both files. */
  get notes(): readonly Note[] {
    return this.#book?.notes ?? [];
  }

  /** The real locations that the files link to. Whoever can change those can change the rules. */
  readonly linkTargets = (): readonly string[] => this.#files.flatMap(({ target }) => target ?? []);

  /** Whether an absolute path is among the `protectedPaths`. */
  readonly isProtected = (file: string): boolean => this.#book?.protectedPaths?.covers(file) ?? false;

  /** Where those globs start, as absolute paths. */
  readonly protectedBases = (): readonly string[] => this.#book?.protectedPaths?.bases ?? [];

  /** Whether a rule denies this caller the tool, whatever the arguments. */
  hides(tool: RuleSubject, caller: string): boolean {
    return this.#book?.hides(tool, caller) ?? false;
  }

  /** The denial that needs no arguments, if there is one: the tool is hidden, or the rules have an error. */
  refusal(tool: RuleSubject, caller: string): RuleVerdict | undefined {
    return this.#book?.refusal(tool, caller);
  }

  /** Judges a valid call, whose arguments must not change afterwards. Nothing that a rule does makes it reject. */
  judge(tool: RuleSubject, call: JudgedCall): Awaitable<RuleVerdict> {
    return this.#book?.judge(tool, call) ?? NO_VERDICT;
  }

  /** A sentence for each `allow` that would cover some calls of a tool that is about to be added. */
  warningsForNew(tool: RuleSubject): string[] {
    return this.#book?.warningsForNew(tool) ?? [];
  }

  /** `notes`, and what is wrong with the rules for these tools. Of `unopened` tools only the names are known. */
  async validate(tools: readonly RuleSubject[], unopened: readonly ToolName[] = []): Promise<Note[]> {
    await this.refresh();
    return [...this.notes, ...(this.#book?.check(tools, unopened) ?? [])];
  }

  #areThereAny(): boolean {
    return this.#options.rules !== undefined || this.#files.some((file) => file.read().kind !== "missing");
  }

  async #load(): Promise<void> {
    const { RuleBook } = await import("./book/rule-book.ts");
    const { rules, onThrow, globRoot } = this.#options;
    const { workspace } = this.#places;
    const trust = new RulesTrust(this.#places);
    this.#book ??= new RuleBook({ workspace, globRoot, files: this.#files, trust, rules, onThrow });
    return this.refresh();
  }
}
