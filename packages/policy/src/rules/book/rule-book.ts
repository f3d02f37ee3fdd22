import { homedir } from "node:os";
import type { Note } from "@crystal-tools/contract/runner";
import { realLocation } from "@crystal-tools/files";
import { compileProtectedPaths, type ProtectedPaths } from "../glob/paths.ts";
import { matchAlways, type Outcome, outcomesOf, strictest } from "../match.ts";
import { type CompiledConditions, type CompiledRule, compileRule, rulesFor, type ToolRules } from "../rule.ts";
import type { Roots, RuleDecision } from "../types.ts";
import { checkRules, misfitNote } from "./check.ts";
import { gitignoreNotes, plainGlobNotes } from "./check-globs.ts";
import { describeRule, describeWaysThrough } from "./describe.ts";
import { nearMissesOf } from "./near-misses.ts";
import { fits, ruleTool } from "./tool-schema.ts";
import type {
  DeclaredRules,
  JudgedCall,
  NearMiss,
  RuleSubject,
  RulesListing,
  RuleVerdict,
  SourcedRule,
  ToolName,
} from "./types.ts";
import { brokenVerdict, type Fitting, thrownVerdict, UNTRUSTED_RULES, UNTRUSTED_TOOL, verdictOf } from "./verdict.ts";

export interface BookOptions {
  readonly workspace: string;
  /** Where the calls run, if not in the workspace. */
  readonly globRoot?: string;
  readonly onThrow?: (error: unknown, ruleId: string) => void;
}

/** The rules of every source together, as they were read at one time. */
export class RuleBook {
  readonly notes: readonly Note[];
  readonly protectedPaths: ProtectedPaths;
  /** Whether any rule has an `unless`. */
  readonly hasExceptions: boolean;
  readonly #sources: readonly DeclaredRules[];
  readonly #onThrow: BookOptions["onThrow"];
  readonly #roots: Roots;
  readonly #errors: readonly Note[];
  readonly #compiled: readonly CompiledRule<SourcedRule>[];
  readonly #byTool = new WeakMap<RuleSubject, ToolRules<SourcedRule>>();

  constructor(sources: readonly DeclaredRules[], { workspace, globRoot = workspace, onThrow }: BookOptions) {
    const roots = { workspace: globRoot, realWorkspace: workspace, userFolder: homedir(), realLocation };
    this.notes = sources.flatMap(({ notes }) => notes);
    this.protectedPaths = compileProtectedPaths(
      sources.flatMap(({ protectedPaths }) => protectedPaths),
      roots,
    );
    this.hasExceptions = sources.some(({ rules }) => rules.some(({ unless }) => unless));
    this.#sources = sources;
    this.#onThrow = onThrow;
    this.#roots = roots;
    this.#errors = this.notes.filter(({ level }) => level === "error");
    this.#compiled = sources.flatMap(({ name, rules }) =>
      rules.map((rule) => compileRule({ ...rule, source: name }, roots)),
    );
  }

  hides(tool: RuleSubject, caller: string, isTrusted = true): boolean {
    return this.#matchingAlways(tool, caller, isTrusted).some(({ decision }) => decision === "deny");
  }

  /** What the rules can decide of a tool's calls, by their arguments. `undefined` stands for a call that none matches. */
  async possibleDecisions(
    tool: RuleSubject,
    caller: string,
    lookUpTrust: () => Promise<boolean>,
  ): Promise<(RuleDecision | undefined)[]> {
    if (this.#brokenFor(tool)) return ["deny"];
    const fitting = this.#rulesFor(tool).rules.filter((one) => one.coversCaller(caller));
    const isTrusted = fitting.length > 0 && (await lookUpTrust());
    const obstacleTo = this.#obstacles(isTrusted);
    const excusesAll = (one: CompiledConditions): boolean =>
      one.coversCaller(caller) && !one.written.when && !one.paths;
    const possible = fitting
      .map((one) => (isTrusted ? one : { ...one, exceptions: [] }))
      .filter(({ rule, exceptions }) => !obstacleTo(rule) && !exceptions.some(excusesAll));
    const certain = matchAlways(possible, tool, caller);
    return [...new Set([strictest(certain), ...possible.map(({ rule }) => strictest([rule, ...certain]))])];
  }

  requires(key: "sandbox" | "logDetails"): boolean {
    return this.#sources.some(({ require }) => require?.[key]);
  }

  refusal(tool: RuleSubject, caller: string): RuleVerdict | undefined {
    const broken = this.#brokenFor(tool);
    if (broken || !this.hides(tool, caller)) return broken;
    const obstacleTo = this.#obstacles(true);
    return verdictOf(this.#matchingAlways(tool, caller, true).map((rule) => ({ rule, obstacle: obstacleTo(rule) })));
  }

  async judge(tool: RuleSubject, call: JudgedCall): Promise<RuleVerdict> {
    const broken = this.#brokenFor(tool);
    if (broken) return broken;
    const own = this.#rulesFor(tool);
    const met = (await outcomesOf(own, call, fits)).filter(({ kind }) => kind !== "missed");
    const isTrusted = !call.isTrusted || !met.some(loosens) || (await call.isTrusted());
    const obstacleTo = this.#obstacles(isTrusted);

    const fitting: Fitting[] = [];
    const failed: string[] = [];
    for (const outcome of met) {
      const { rule } = outcome;
      if (outcome.kind === "failed") {
        this.#onThrow?.(outcome.error, rule.id);
        failed.push(rule.id);
      } else if (outcome.kind === "matched") {
        fitting.push({ rule, obstacle: obstacleTo(rule), advice: adviceOn(rule, own, call.caller) });
      } else if (loosens(outcome) && !isTrusted) {
        fitting.push({ rule, advice: `Its exceptions do not count: ${UNTRUSTED_TOOL}` });
      }
    }
    const verdict = verdictOf(fitting);
    return failed.length > 0 ? thrownVerdict(verdict, failed) : verdict;
  }

  async nearMisses(tool: RuleSubject, call: JudgedCall): Promise<NearMiss[]> {
    if (this.#brokenFor(tool)) return [];
    const own = this.#rulesFor(tool);
    const isTrusted = (await call.isTrusted?.()) ?? true;
    const obstacleTo = this.#obstacles(isTrusted);
    const outcomes = (await outcomesOf(own, call, fits)).map(
      (one): Outcome<SourcedRule> => (loosens(one) && !isTrusted ? { rule: one.rule, kind: "matched" } : one),
    );
    const idle = outcomes.flatMap(({ kind, rule }) => {
      const obstacle = kind === "matched" && obstacleTo(rule);
      return obstacle ? { id: rule.id, why: `It does not count: ${obstacle}` } : [];
    });
    return [...nearMissesOf(own.tool, this.#compiled, outcomes), ...idle];
  }

  warningsForNew(tool: RuleSubject): string[] {
    const obstacleTo = this.#obstacles(true);
    return this.#rulesFor(tool)
      .rules.filter(({ rule }) => rule.decision === "allow" && !obstacleTo(rule))
      .map(
        ({ rule }) => `The allow rule "${rule.id}" would cover "${tool.name}", so its calls could run without asking.`,
      );
  }

  check(tools: readonly RuleSubject[], unopened: readonly ToolName[]): Note[] {
    const rules = this.#compiled.filter(({ coversName }) => !unopened.some(coversName)).map(({ rule }) => rule);
    const byTool = tools.map((tool) => this.#rulesFor(tool));
    return [
      ...checkRules(rules, byTool),
      ...this.#compiled.flatMap(({ rule }) => plainGlobNotes(rule, byTool)),
      ...this.#sources.flatMap((source) => gitignoreNotes(source, this.#roots.workspace)),
    ];
  }

  listing(): RulesListing {
    const obstacleTo = this.#obstacles(true);
    return {
      rules: this.#compiled.map(({ rule }) => {
        const { id, decision, source, reason } = rule;
        return { id, decision, source, active: !obstacleTo(rule), reason, conditions: describeRule(rule) };
      }),
      protectedPaths: this.#sources.flatMap(({ name, protectedPaths }) =>
        protectedPaths.map((glob) => ({ glob, source: name })),
      ),
      requirements: this.#sources.flatMap(({ name, require = {} }) =>
        Object.entries(require).flatMap(([key, value]) => (value ? { key, value, source: name } : [])),
      ),
      tests: this.#sources.flatMap(({ tests }) => tests),
      notes: this.notes,
    };
  }

  #matchingAlways(tool: RuleSubject, caller: string, isTrusted: boolean): SourcedRule[] {
    const always = this.#compiled.filter(({ rule }) => !rule.when && !rule.paths);
    if (!isTrusted) {
      const strict = always.map((one) => ({ ...one, exceptions: [] }));
      return matchAlways(strict, tool, caller);
    }
    // Narrowing reads the tool's schema, which a catalog needs only to see whether an exception fits.
    return matchAlways(this.hasExceptions ? this.#rulesFor(tool).rules : always, tool, caller);
  }

  #rulesFor(tool: RuleSubject): ToolRules<SourcedRule> {
    let rules = this.#byTool.get(tool);
    if (!rules) this.#byTool.set(tool, (rules = rulesFor(ruleTool(tool), this.#compiled, this.#roots)));
    return rules;
  }

  #brokenFor(tool: RuleSubject): RuleVerdict | undefined {
    if (this.#errors.length > 0) return brokenVerdict("Every call", this.#errors);
    const own = this.#rulesFor(tool);
    const errors = own.misfits.filter(({ isOnlyTool }) => isOnlyTool).map((misfit) => misfitNote(misfit, own.tool));
    return errors.length > 0 ? brokenVerdict(`Every call of "${tool.name}"`, errors) : undefined;
  }

  /** Why an `allow` does not count, if it does not. Its file's trust is looked up once, and only if one is asked about. */
  #obstacles(isToolTrusted: boolean): (rule: SourcedRule) => string | undefined {
    const trusted: Partial<Record<SourcedRule["source"], boolean>> = {};
    return ({ decision, source }) => {
      if (decision !== "allow") return undefined;
      trusted[source] ??= this.#sources.find(({ name }) => name === source)?.isTrusted?.() ?? true;
      if (!trusted[source]) return UNTRUSTED_RULES;
      return isToolTrusted ? undefined : UNTRUSTED_TOOL;
    };
  }
}

/** Whether it is in the call's favour, which a tool of an untrusted set does not get. */
function loosens({ kind, rule }: Outcome<SourcedRule>): boolean {
  return kind === (rule.decision === "allow" ? "matched" : "excused");
}

/** Tells a caller how to get past a rule, and nothing of what other callers may do. */
function adviceOn(rule: SourcedRule, { rules }: ToolRules<SourcedRule>, caller: string): string | undefined {
  if (!rule.unless || rule.decision === "allow") return undefined;
  const { exceptions = [] } = rules.find((one) => one.rule === rule) ?? {};
  const ways = describeWaysThrough(exceptions.filter(({ coversCaller }) => coversCaller(caller)));
  return ways.length > 0 ? `It makes an exception where ${ways.join(", or where ")}.` : undefined;
}
