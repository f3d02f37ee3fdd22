import type { Awaitable, Note } from "@crystal-tools/contract/runner";
import type { WrittenRules } from "@crystal-tools/manifest/rules";
import type { JudgedCall, NearMiss, RuleBook, ToolName } from "@crystal-tools/policy/internal/rules";
import type { RuleSubject, RuleVerdict } from "@crystal-tools/policy/rules";
import type { Places } from "../places.ts";
import { lookAt, type RulesFile, rulesFilesOf } from "./rules-file.ts";
import type { RuleSources } from "./sources.ts";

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
  #sources: RuleSources | undefined;
  #waiting: Promise<void> | undefined;
  #hasLooked = false;

  /** `earlier` are the rules of the last load, which know whether a file that is missing now was just there. */
  constructor(places: Places, options: RulesOptions = {}, earlier?: Rules) {
    const known = earlier ? earlier.#files : [];
    this.#files = rulesFilesOf(places).map((file) => known.find(({ path }) => path === file.path) ?? file);
    this.files = this.#files.map((file) => file.path);
    this.#places = places;
    this.#options = options;
  }

  /** While a file is being saved, this waits for it, up to a second. */
  refresh(): Awaitable<void> {
    this.#waiting ??= lookAt(this.#files)?.finally(() => (this.#waiting = undefined));
    return this.#waiting ? this.#waiting.then(() => this.#update()) : this.#update();
  }

  get requiresSandbox(): boolean {
    return this.#book?.requires("sandbox") || this.#files.some((file) => file.requiresSandbox);
  }

  get requiresLogDetails(): boolean {
    return this.#book?.requires("logDetails") ?? false;
  }

  get hasExceptions(): boolean {
    return this.#book?.hasExceptions ?? false;
  }

  /** The errors and warnings of both files. */
  get notes(): readonly Note[] {
    return this.#book?.notes ?? [];
  }

  /** The real locations that the files link to. Whoever can change those can change the rules. */
  readonly linkTargets = (): readonly string[] => this.#files.flatMap(({ target }) => target ?? []);

  /** Whether an absolute path is among the `protectedPaths`. */
  readonly isProtected = (file: string): boolean => this.#book?.protectedPaths.covers(file) ?? false;

  /** Where those globs start, as absolute paths. */
  readonly protectedBases = (): readonly string[] => this.#book?.protectedPaths.bases ?? [];

  /** The same for as long as the protected paths are. */
  readonly protectedVersion = (): unknown => this.#book;

  /** What the rules can decide of a tool's calls, by their arguments. */
  async possibleDecisions(...of: Parameters<RuleBook["possibleDecisions"]>): Promise<RuleVerdict["decision"][]> {
    return this.#book?.possibleDecisions(...of) ?? [undefined];
  }

  /** Whether a rule denies this caller the tool, whatever the arguments. No `unless` excuses an untrusted tool. */
  hides(tool: RuleSubject, caller: string, isTrusted = true): boolean {
    return this.#book?.hides(tool, caller, isTrusted) ?? false;
  }

  /** The denial that needs no arguments, if there is one: the tool is hidden, or the rules have an error. */
  refusal(tool: RuleSubject, caller: string): RuleVerdict | undefined {
    return this.#book?.refusal(tool, caller);
  }

  /** Judges a valid call. Nothing that a rule does makes it reject. */
  judge(tool: RuleSubject, call: JudgedCall): Awaitable<RuleVerdict> {
    return this.#book?.judge(tool, call) ?? NO_VERDICT;
  }

  /** The rules for a tool that a call does not match, each with the reason. */
  async nearMisses(tool: RuleSubject, call: JudgedCall): Promise<NearMiss[]> {
    return this.#book?.nearMisses(tool, call) ?? [];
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

  get #book(): RuleBook | undefined {
    return this.#sources?.book;
  }

  #update(): Awaitable<void> {
    const areThereAny = this.#options.rules !== undefined || this.#files.some(({ last }) => last.kind !== "missing");
    if (!this.#sources && areThereAny) return this.#load();
    const before = this.#book;
    if (this.#sources?.update(this.#files) !== before && this.#hasLooked) this.#options.onChange?.();
    this.#hasLooked = true;
  }

  async #load(): Promise<void> {
    const { RuleSources } = await import("./sources.ts");
    const { rules, onThrow, globRoot } = this.#options;
    this.#sources ??= new RuleSources(this.#places, { rules, onThrow, globRoot });
    return this.refresh();
  }
}
