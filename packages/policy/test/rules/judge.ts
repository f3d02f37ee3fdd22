import { compileRules, type RuleSubject } from "@crystal-tools/policy/rules";

export const DEPLOY: RuleSubject = {
  name: "deploy",
  set: "acme",
  readOnly: false,
  confined: false,
  schema: {
    allOf: [{ properties: { word: {}, channel: { $ref: "#/$defs/channel" }, from: {}, to: {} } }],
    $defs: { channel: { default: "stable" } },
  },
  pathArguments: ["from", "to"],
};

/** A rule's id is its decision, unless it has one. The workspace does not exist, so no link is in the way. */
export function judge(rules: object[], args: any, tool: Partial<RuleSubject> = {}, caller = "ada") {
  const file = JSON.stringify({ rules: rules.map((rule: any) => ({ id: rule.decision, ...rule })) });
  return compileRules(file, { workspace: "/no/such/app" }).judge({ ...DEPLOY, ...tool }, { caller, arguments: args });
}

/**
 * Which readings of these conditions match the call: `allow` and `deny` as a rule's own, `lifts` as the exception of a
 * `deny`, and `voids` as that of an `allow`.
 */
export async function readings(conditions: object, args: object, tool?: Partial<RuleSubject>) {
  const rules = [
    { decision: "allow", ...conditions },
    { decision: "deny", ...conditions },
    { id: "lifts", decision: "deny", unless: conditions },
    { id: "voids", decision: "allow", unless: conditions },
  ];
  const { ids, failedClosed, reasons } = await judge(rules, args, tool);
  if (failedClosed) throw new Error(reasons.join("\n"));
  const matched = ["allow", "deny"].filter((id) => ids.includes(id));
  return [...matched, ...["lifts", "voids"].filter((id) => !ids.includes(id))].join(" ");
}

export const SURE = "allow deny lifts voids";
export const IN_DOUBT = "deny voids";
