import type { Note } from "@crystal-tools/contract/runner";
import { visible } from "@crystal-tools/manifest";
import { errorsIn } from "@crystal-tools/store";
import type { ListedRule, RulesListing } from "@crystal-tools/store/rules";
import { decideTest, type RuleTestResult } from "../auditing/rule-tests.ts";
import type { Invocation } from "../command-line/command.ts";
import { EXIT, type ExitCode } from "../exit.ts";
import type { Style } from "../output/channel.ts";
import type { Output } from "../output/output.ts";
import { type Column, formatTable } from "../output/table.ts";
import { interruptible } from "../terminal/interrupt.ts";
import { withHost } from "../wiring/host.ts";
import { registryFor } from "../wiring/registry.ts";

const STYLES: Readonly<Record<ListedRule["decision"], Style>> = { allow: "green", ask: "yellow", deny: "red" };

const COLUMNS: readonly Column<ListedRule>[] = [
  { title: "Rule", cell: (rule) => rule.id, style: () => "cyan" },
  { title: "Decision", cell: (rule) => rule.decision, style: (rule) => STYLES[rule.decision] },
  { title: "Source", cell: (rule) => rule.source },
  { title: "Active", cell: (rule) => (rule.active ? "yes" : "no") },
  { title: "Matches", cell: (rule) => rule.conditions.join("; ") || "every call" },
];

export async function run(invocation: Invocation): Promise<ExitCode> {
  const { operands, options, out } = invocation;
  const listing = await (await registryFor(options)).rules.list();
  const isTest = operands[0] === "test";
  const code = isTest && errorsIn(listing.notes).length === 0 ? await test(listing, invocation) : list(listing, out);
  if (listing.rules.some(({ active }) => !active)) {
    out.hint("The project's allow rules are not trusted. Read them, then run: crystal-tools trust --rules");
  }
  return code;
}

function list({ rules, protectedPaths, requirements = [], notes }: RulesListing, out: Output): ExitCode {
  const isBroken = errorsIn(notes).length > 0;
  out.notes(notes);
  out.result(
    {
      rules: rules.map(({ id, decision, source, active }) => ({ id, decision, source, active })),
      protectedPaths,
      requirements,
    },
    () =>
      [
        ...(rules.length > 0 ? [formatTable(out, COLUMNS, rules)] : []),
        ...protectedPaths.map(({ glob, source }) => visible(`Protected: ${glob} (${source})`)),
        ...requirements.map(
          ({ key, value, source }) => `Required: ${key}${value === true ? "" : ` ${value}`} (${source})`,
        ),
      ].join("\n"),
  );
  if (isBroken) out.hint("Every call is denied until that is mended.");
  else if (rules.length + protectedPaths.length + requirements.length === 0) {
    out.hint("No rules. Write them in .crystal/rules.json.");
  }
  return isBroken ? EXIT.failed : EXIT.done;
}

async function test({ tests }: RulesListing, invocation: Invocation): Promise<ExitCode> {
  const { out } = invocation;
  const results: RuleTestResult[] = [];
  const failures: Note[] = [];
  const isCancelled = await interruptible((signal) =>
    withHost(invocation, async (host) => {
      for (const one of tests) {
        const { result, failure } = await decideTest(one, host, signal);
        if (signal.aborted) break;
        results.push(result);
        if (failure) failures.push(failure);
      }
      return signal.aborted;
    }),
  );

  out.notes(failures);
  out.result({ tests: results }, () => {
    if (results.length === 0) return "No tests ran.";
    const total = `${results.length - failures.length} passed, ${failures.length} failed.`;
    const lines = results.map((result) => describe(result, out));
    return [...lines, "", out.stdout.paint(failures.length > 0 ? "red" : "green", total)].join("\n");
  });
  if (isCancelled) return EXIT.cancelled;
  return failures.length > 0 ? EXIT.failed : EXIT.done;
}

function describe(result: RuleTestResult, { stdout }: Output): string {
  const { tool, arguments: args, caller, approval, expect, decision, passed } = result;
  const setting = `${caller ? ` as ${caller}` : ""}${approval ? ` in ${approval} mode` : ""}`;
  const outcome = passed ? expect : `${decision ?? "no decision"}, not ${expect}`;
  const verdict = passed ? stdout.paint("green", "ok  ") : stdout.paint("red", "FAIL");
  return `${verdict}  ${visible(`${tool} ${JSON.stringify(args)}${setting}: ${outcome}`)}`;
}
