import type { Note } from "@crystal-tools/contract/runner";
import type { Host } from "@crystal-tools/host";
import type { RuleTest } from "@crystal-tools/manifest/rules";

export interface RuleTestResult extends Omit<RuleTest, "locate"> {
  /** `null` for a call that could not be decided, such as one with invalid arguments. */
  readonly decision: RuleTest["expect"] | null;
  readonly passed: boolean;
}

/** Decides a test's call without finishing it, so that nothing starts and nothing is logged. */
export async function decideTest(
  { locate, ...test }: RuleTest,
  host: Host,
  signal: AbortSignal,
): Promise<{ result: RuleTestResult; failure?: Note }> {
  await using session = host.session({ caller: test.caller, approval: test.approval });
  const prepared = await session.prepare({ name: test.tool, arguments: JSON.stringify(test.arguments) }, { signal });
  const isDecided = prepared.kind === "decided";
  const decision = isDecided ? prepared.decision : prepared.result.status === "denied" ? "deny" : null;
  const result = { ...test, decision, passed: decision === test.expect };
  if (result.passed) return { result };

  const why = isDecided ? prepared.reasons.slice(1).join(" ") : prepared.result.text;
  const outcome = decision ? `the decision is "${decision}"` : "it cannot be decided";
  const message = `This call of "${test.tool}" expects "${test.expect}", but ${outcome}. ${why}`;
  return { result, failure: locate({ level: "error", code: "rule-test-failed", message, tool: test.tool }) };
}
