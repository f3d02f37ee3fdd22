import { type ApprovalFacts, settle } from "@crystal-tools/policy";
import * as fc from "fast-check";
import { expect, test } from "vitest";

const ORDINARY = { risk: "write", authority: "workspace", requirePrompt: false } as const;
const FORBIDDEN = { risk: "forbidden", authority: "privilegedEscalation", requirePrompt: true } as const;
const PROMPTED = { ...ORDINARY, requirePrompt: true } as const;

const outcome = (facts: Partial<ApprovalFacts>) => {
  const settled = settle({ mode: "default", classification: ORDINARY, ...facts });
  return settled.kind === "unknown" ? `needs ${settled.fact}` : `${settled.kind} by ${settled.by}`;
};

test.each<[Partial<ApprovalFacts>, string]>([
  [{ mode: "full" }, "allowed by mode"],
  [{ mode: "plan", builtin: "write", always: true, yes: true }, "denied by mode"],
  [{ always: true, rule: "allow", granted: true }, "allowed by author"],
  [{ rule: "allow", granted: true }, "allowed by rule"],
  [{ mode: "review", granted: true }, "allowed by grant"],
  [{ mode: "review", yes: true }, "needs verdict"],
  [{ mode: "review", verdict: "deny", yes: true }, "denied by reviewer"],
  [{ mode: "review", verdict: "allow", yes: true }, "allowed by reviewer"],
  [{ mode: "review", verdict: "allow", classification: PROMPTED }, "needs preapproved"],
  [{ mode: "review", verdict: "allow", rule: "ask" }, "needs preapproved"],
  [{ mode: "full", always: true, rule: "ask" }, "needs preapproved"],
  [{ yes: true, preapproved: true }, "allowed by yes"],
  [{ yes: true, classification: FORBIDDEN }, "needs preapproved"],
  [{ preapproved: true }, "allowed by preapproval"],
  [{ preapproved: false }, "needs answer"],
  [{ preapproved: false, answer: "session" }, "allowed by answer"],
  [{ preapproved: false, answer: "session", classification: PROMPTED }, "denied by silence"],
  [{ preapproved: false, answer: "none" }, "denied by silence"],
])("%j: %s", (facts, expected) => {
  expect(outcome(facts)).toBe(expected);
});

test("nothing overrules a deny rule, the operator's no or the reviewer's", async () => {
  const anything = fc.record({
    mode: fc.constantFrom("plan", "default", "edit", "review", "audit", "full"),
    classification: fc.constantFrom(ORDINARY, PROMPTED, FORBIDDEN),
    builtin: fc.constantFrom(undefined, "read", "write"),
    always: fc.boolean(),
    granted: fc.boolean(),
    yes: fc.boolean(),
    preapproved: fc.boolean(),
    rule: fc.constantFrom(undefined, "allow", "ask"),
    verdict: fc.constantFrom(undefined, "allow", "ask"),
    answer: fc.constantFrom(undefined, "once", "persistent"),
  });
  const no = fc.constantFrom<Partial<ApprovalFacts>>({ rule: "deny" }, { answer: "deny" }, { verdict: "deny" });
  await fc.assert(
    fc.property(anything, no, (facts, refusal) => outcome({ ...facts, ...refusal }).startsWith("denied")),
  );
});
