import { planSandbox } from "@crystal-tools/manifest";
import { expect, test } from "vitest";

function plan(fields: object, sandboxRequired = false) {
  const problems = [];
  const planned = planSandbox({ fields, sandboxRequired, report: (problem) => problems.push(problem) } as any);
  return { planned, problems: problems.map(({ level, at }) => `${level} ${at.join(".")}`), messages: problems };
}

test.each([
  [{}, false, "none"],
  [{ sandbox: null }, false, "none"],
  [{ sandbox: true }, false, "sandbox"],
  [{ Permissions: { sandbox: true } }, false, "sandbox"],
  [{ sandbox: false }, true, "sandbox"],
])("%j, when the operator's demand is %s, is confined by %s", (fields, required, confinement) => {
  expect(plan(fields, required).planned.confinement).toBe(confinement);
});

test("permissions count only in the sandbox, and only if they ask for something", () => {
  const permissions = { write: ["out"], env: ["REGION"], network: ["*.Example.com.:443"] };
  expect(plan({ permissions }).planned.permissions).toBeUndefined();
  expect(plan({ sandbox: true, permissions: { read: [], other: 1 } }).planned.permissions).toBeUndefined();
  expect(plan({ permissions }, true).planned.permissions).toEqual({
    read: [],
    write: ["out"],
    env: ["REGION"],
    network: [{ written: "*.Example.com.:443", host: "example.com", subdomains: true, port: 443 }],
  });
});

test.each([["*"], [["*"]], [["example.com", "*"]]])("a network of %j is the whole network", (network) => {
  expect(plan({ sandbox: true, permissions: { network } }).planned).toMatchObject({
    permissions: { network: "*" },
    summary: ["runs in the sandbox", "may use the whole network"],
  });
});

test.each([
  [{ sandbox: "true" }, "sandbox"],
  [{ permissions: ["docs"] }, "permissions"],
  [{ permissions: { read: "docs" } }, "permissions.read"],
  [{ permissions: { write: ["out", ""] } }, "permissions.write.1"],
  [{ permissions: { network: ["*", "https://example.com"] } }, "permissions.network.1"],
  [{ permissions: { env: ["AWS_*"] } }, "permissions.env.0"],
])("%j skips the set", (fields, at) => {
  expect(plan(fields)).toMatchObject({ planned: undefined, problems: [`error ${at}`] });
});

test("a pattern in a path earns advice, and a value written beside a name is not repeated", () => {
  expect(plan({ permissions: { read: ["docs/*.md"] } }).problems).toEqual(["advice permissions.read.0"]);
  expect(JSON.stringify(plan({ permissions: { env: ["TOKEN=made-up"] } }).messages)).not.toContain("made-up");
});
