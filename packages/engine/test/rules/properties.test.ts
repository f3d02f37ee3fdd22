import type { Host } from "@crystal-tools/host";
import * as fc from "fast-check";
import { world } from "test-kit";
import { hostIn } from "test-kit/host";
import { stage, tool } from "test-kit/stage";
import { expect, test } from "vitest";

const FILES = ["user/.crystal/rules.json", "app/.crystal/rules.json"] as const;
const MODES = ["plan", "default", "edit", "review", "audit", "full"] as const;
/** From the loosest. */
const DECISIONS = ["pass", "review", "ask", "deny"];
const NAMES = ["deploy", "eager", "granted"];
const SEEDED = { seed: 13, numRuns: 40 };

const words = fc.constantFrom("staging", "production", "Production");
const calls = fc.record({
  name: fc.constantFrom(...NAMES),
  arguments: fc.record(
    {
      word: fc.oneof(words, fc.array(words, { maxLength: 2 }), fc.constant(null)),
      size: fc.constantFrom(1, 100),
      path: fc.constantFrom("docs/a.md", "Docs/a.md", "src/a.ts", "../outside"),
    },
    { requiredKeys: [] },
  ),
});
const conditions = fc.record(
  {
    tool: fc.constantFrom("*", "*e*", "deploy", ["eager", "granted"]),
    when: fc.oneof(
      fc.record({ word: fc.array(fc.option(words), { minLength: 1, maxLength: 2 }) }),
      fc.constantFrom({ size: { schema: { minimum: 10 } } }, { path: { glob: "docs/**" } }, { size: 1, path: null }),
    ),
    paths: fc.constantFrom({ glob: "docs/**" }, [{ glob: "**/*.ts" }, { glob: "../*" }]),
  },
  { requiredKeys: [] },
);
const exceptions = fc.array(
  conditions.filter((one) => Object.keys(one).length > 0),
  { minLength: 1, maxLength: 2 },
);
const ruleOf = (...decisions: string[]) =>
  fc
    .tuple(conditions, fc.option(exceptions, { freq: 2, nil: undefined }), fc.constantFrom(...decisions))
    .map(([rule, unless, decision]) => ({ ...rule, unless, decision }));
const ruleLists = fc.array(ruleOf("allow", "ask", "deny"), { maxLength: 5 });
const modes = fc.constantFrom(...MODES);

/** A host on which all that could allow a call says yes. `runs` hears of any code of a tool's. */
async function permissiveHost() {
  const w = world();
  const runs: string[] = [];
  const { runners, install } = stage(w);
  const members = (name: string) => ({
    schema: { type: "object", properties: { word: { default: "staging" }, size: {}, path: {} } },
    pathArguments: ["path"],
    approval: name === "eager" ? ("always" as const) : undefined,
    classify: () => runs.push("classify") && { risk: "write", authority: "workspace" },
    invoke: () => ({ text: String(runs.push("invoke")) }),
  });
  install(
    "home",
    "kit",
    NAMES.map((name) => tool(name, members(name))),
  );
  const host = await hostIn(w, { runners, operator: () => "once", reviewer: () => ({ decision: "allow" }) });
  await host.grant("granted");
  function write(...lists: object[][]) {
    let count = 0;
    for (const [index, file] of FILES.entries()) {
      w.write(file, { rules: (lists[index] ?? []).map((rule) => ({ id: `rule-${count++}`, ...rule })) });
    }
  }
  return { host, runs, write };
}

async function decide(host: Host, call: { name: string }) {
  const prepared = await host.prepare(call);
  if (prepared.kind !== "decided") throw new Error(prepared.result.text);
  const { decision, rules, request } = prepared;
  return { decision, rules: rules.toSorted(), requirePrompt: request.requirePrompt };
}

test("adding an ask or a deny, to either file, never loosens a decision", async () => {
  const { host, write } = await permissiveHost();
  const seen = new Set<string>();
  await fc.assert(
    fc.asyncProperty(
      ruleLists,
      ruleOf("ask", "deny"),
      fc.boolean(),
      calls,
      modes,
      async (rules, added, atHome, call, approval) => {
        await host.configure({ approval });
        write(rules);
        const before = await decide(host, call);
        write(...(atHome ? [[...rules, added]] : [rules, [added]]));
        const after = await decide(host, call);
        expect(DECISIONS.indexOf(after.decision)).toBeGreaterThanOrEqual(DECISIONS.indexOf(before.decision));
        if (after.decision !== "deny" && before.requirePrompt) expect(after.requirePrompt).toBe(true);
        seen.add(`${before.decision} to ${after.decision}`);
      },
    ),
    { ...SEEDED, numRuns: 100 },
  );
  expect([...seen]).toEqual(expect.arrayContaining(["pass to pass", "pass to ask", "pass to deny", "ask to deny"]));
});

test("the order of rules never matters, nor which file holds an ask or a deny", async () => {
  const { host, write } = await permissiveHost();
  const orders = ruleLists
    .map((rules) => rules.map((rule, index) => ({ ...rule, id: `r${index}` })))
    .chain((rules) => fc.tuple(fc.constant(rules), fc.shuffledSubarray(rules, { minLength: rules.length })));
  await fc.assert(
    fc.asyncProperty(orders, calls, modes, async ([rules, shuffled], call, approval) => {
      await host.configure({ approval });
      write(rules);
      const expected = await decide(host, call);
      write(shuffled);
      expect(await decide(host, call)).toEqual(expected);
      const { home = [], project = [] } = Object.groupBy(shuffled, ({ decision }) =>
        decision === "allow" ? "home" : "project",
      );
      write(home, project);
      expect(await decide(host, call)).toEqual(expected);
    }),
    SEEDED,
  );
});

test("no mode, grant, reviewer or answer runs a denied call, even one that was decided before the rule", async () => {
  const { host, runs, write } = await permissiveHost();
  const answers = fc.record({ yes: fc.boolean(), answer: fc.constantFrom("once", "session", "persistent") });
  await fc.assert(
    fc.asyncProperty(
      fc.array(ruleOf("allow", "ask"), { maxLength: 3 }),
      calls,
      modes,
      answers,
      async (rules, call, approval, given) => {
        const options = {
          yes: given.yes,
          operator: (request: any) => (request.scopes.includes(given.answer) ? given.answer : "once"),
        };
        await host.configure({ approval });
        write(rules);
        expect((await host.call(call, options)).status).toBe("success");
        const waiting = await host.prepare(call);

        write(rules, [{ id: "never", when: { size: call.arguments.size ?? null }, decision: "deny" }]);
        runs.length = 0;
        for (const result of [await waiting.finish(options), await host.call(call, options)]) {
          expect(result).toMatchObject({ status: "denied", text: expect.stringContaining('"never"') });
        }
        expect(runs).toEqual([]);
      },
    ),
    SEEDED,
  );
});
