import type { Scratch } from "./scratch.ts";

const RULES = 100;

/** One of each kind of condition. No benchmarked call meets any. */
function conditions(index: number, property: string): object[] {
  const onText = [`never ${index}`, [`neither ${index}`, `nor ${index}`], { schema: { pattern: `^DROP ${index}` } }];
  const onPath = property === "text" ? [{ path: { glob: `private-${index}/**` } }] : [];
  return [...onText.map((condition) => ({ [property]: condition })), ...onPath];
}

/** Each is tried, and every benchmarked call is excused by the last. */
function exceptions(index: number, property: string): object[] {
  return [{ when: { [property]: `only ${index}` } }, { paths: { glob: `public-${index}/**` } }, { caller: "*" }];
}

/**
 * Rules that must each be looked at on each call, and the audit trail with its details. They cover every tool with the
 * `ECHO` schema, or else every tool with the given string property.
 */
export function addRulesAndAudit(scratch: Scratch, property = "text"): void {
  const rules = Array.from({ length: RULES }, (_, index) => {
    const kinds = conditions(index, property);
    const rule = { id: `rule-${index}`, tool: "*", decision: index % 5 ? "deny" : "ask" };
    if (index % 3 === 0) return { ...rule, unless: exceptions(index, property) };
    return { ...rule, when: kinds[index % kinds.length] };
  });
  scratch.write("home/rules.json", { rules });
  scratch.write("home/config.json", { crystalTools: { log: { details: true } } });
}
