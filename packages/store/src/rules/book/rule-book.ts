import { homedir } from "node:os";
import type { Note } from "@crystal-tools/contract/runner";
import { realLocation } from "@crystal-tools/files";
import type { WrittenRules } from "@crystal-tools/manifest/rules";
import {
  type CompiledRule,
  compileProtectedPaths,
  compileRule,
  matchAlways,
  type ProtectedPaths,
  type Roots,
} from "@crystal-tools/policy/rules";
import { errorsIn } from "../../notes.ts";
import type { ReadableFile } from "../rules-file.ts";
import type { RulesTrust } from "../trust.ts";
import type { JudgedCall, RuleSubject, RulesListing, RuleVerdict, SourcedRule, ToolName } from "../types.ts";
import { checkRules } from "./check.ts";
import { describeConditions } from "./describe.ts";
import { type Source, sourceOfEmbedder, sourceOfFile } from "./sources.ts";
import { ToolMatcher } from "./tool-matcher.ts";
import { brokenVerdict, thrownVerdict, verdictOf } from "./verdict.ts";

interface BookOptions {
  readonly workspace: string;
  /** Where the calls run, if not in the workspace. */
  readonly globRoot?: string;
  readonly files: readonly ReadableFile[];
  readonly trust: RulesTrust;
  readonly rules?: WrittenRules;
  readonly onThrow?: (error: unknown, ruleId: string) => void;
}

/** The rules of every source together, ready to match. It is empty until its first `update`. */
export class RuleBook {
  notes: readonly Note[] = [];
  protectedPaths: ProtectedPaths | undefined;
  readonly #options: BookOptions;
  readonly #roots: Roots;
  readonly #embedded: readonly Source[];
  #files: readonly Source[] = [];
  #errors: readonly Note[] = [];
  #compiled: readonly CompiledRule<SourcedRule>[] = [];
  #matchers = new WeakMap<RuleSubject, ToolMatcher>();

  constructor(options: BookOptions) {
    this.#options = options;
    const { workspace, globRoot = workspace } = options;
    this.#roots = { workspace: globRoot, realWorkspace: workspace, userFolder: homedir(), realLocation };
    this.#embedded = options.rules === undefined ? [] : [sourceOfEmbedder(options.rules)];
  }

  /** Catches up with the files. Says whether one had changed. */
  update(): boolean {
    const files = this.#options.files.map((file, index) => sourceOfFile(file, this.#files[index]));
    if (files.every((source, index) => source === this.#files[index])) return false;
    const sources = [...files, ...this.#embedded];
    this.notes = sources.flatMap(({ notes }) => notes);
    this.#errors = errorsIn(this.notes);
    this.#compiled = sources.flatMap(({ name, rules }) =>
      rules.map((rule) => compileRule({ ...rule, source: name }, this.#roots)),
    );
    this.#matchers = new WeakMap();
    this.protectedPaths = compileProtectedPaths(
      sources.flatMap(({ protectedPaths }) => protectedPaths),
      this.#roots,
    );
    // Last, so that rules which failed to compile never pass for current.
    this.#files = files;
    return true;
  }

  hides(tool: RuleSubject, caller: string): boolean {
    return matchAlways(this.#compiled, tool, caller).some(({ decision }) => decision === "deny");
  }

  refusal(tool: RuleSubject, caller: string): RuleVerdict | undefined {
    const broken = this.#brokenFor(tool);
    if (broken || !this.hides(tool, caller)) return broken;
    return verdictOf(matchAlways(this.#compiled, tool, caller), this.#activeRules(), true);
  }

  async judge(tool: RuleSubject, call: JudgedCall): Promise<RuleVerdict> {
    const broken = this.#brokenFor(tool);
    if (broken) return broken;
    const isActive = this.#activeRules();
    const { matched, failed } = await this.#matcherFor(tool).match(call);
    for (const { rule, error } of failed) this.#options.onThrow?.(error, rule.id);
    const needsTrust = call.isTrusted && matched.some(({ decision }) => decision === "allow");
    const verdict = verdictOf(matched, isActive, !needsTrust || (await call.isTrusted()));
    return failed.length > 0 ? thrownVerdict(verdict, failed) : verdict;
  }

  warningsForNew(tool: RuleSubject): string[] {
    const isActive = this.#activeRules();
    return this.#matcherFor(tool)
      .narrowed.rules.filter(({ rule }) => rule.decision === "allow" && isActive(rule))
      .map(
        ({ rule }) => `The allow rule "${rule.id}" would cover "${tool.name}", so its calls could run without asking.`,
      );
  }

  check(tools: readonly RuleSubject[], unopened: readonly ToolName[]): Note[] {
    return checkRules(
      this.#compiled.filter(({ coversName }) => !unopened.some(coversName)).map(({ rule }) => rule),
      tools.map((tool) => this.#matcherFor(tool).narrowed),
    );
  }

  listing(): RulesListing {
    const isActive = this.#activeRules();
    return {
      rules: this.#compiled.map(({ rule }) => {
        const { id, decision, source, reason } = rule;
        return { id, decision, source, active: isActive(rule), reason, conditions: describeConditions(rule) };
      }),
      protectedPaths: this.#files.flatMap(({ name, protectedPaths }) =>
        protectedPaths.map((glob) => ({ glob, source: name })),
      ),
      tests: this.#files.flatMap(({ tests }) => tests),
      notes: [...this.notes, ...this.#options.trust.notes],
    };
  }

  #matcherFor(tool: RuleSubject): ToolMatcher {
    let matcher = this.#matchers.get(tool);
    if (!matcher) this.#matchers.set(tool, (matcher = new ToolMatcher(tool, this.#compiled, this.#roots)));
    return matcher;
  }

  #brokenFor(tool: RuleSubject): RuleVerdict | undefined {
    if (this.#errors.length > 0) return brokenVerdict("Every call", this.#errors);
    const { errors } = this.#matcherFor(tool);
    return errors.length > 0 ? brokenVerdict(`Every call of "${tool.name}"`, errors) : undefined;
  }

  /** Binds the project's file as it is now. The trust file is read only once one of its `allow` rules is asked about. */
  #activeRules(): (rule: SourcedRule) => boolean {
    const read = this.#files.find(({ name }) => name === "project")?.read;
    let isTrusted: boolean | undefined;
    return ({ decision, source }) =>
      decision !== "allow" ||
      source !== "project" ||
      (isTrusted ??= read?.kind === "content" && this.#options.trust.covers(read.content));
  }
}
