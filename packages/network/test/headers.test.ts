import { Fields } from "@crystal-tools/manifest";
import { readSetHeaders, resolveHeaders, variablesIn } from "@crystal-tools/network";
import { expect, test } from "vitest";

function read(headers: object) {
  const problems = [];
  const declaration = {
    name: "acme",
    file: "tools.json",
    fields: { headers },
    report: (found) => problems.push(found),
  };
  return { templates: readSetHeaders(new Fields(declaration, ["headers"])), problems };
}

const { templates } = read({ Authorization: "Bearer {{env.KEY}}", "X-Version": 2 });

test("variables are filled in, and their values are given for redaction", () => {
  expect(variablesIn(templates)).toEqual(["KEY"]);
  expect(resolveHeaders(templates, { KEY: "made-up" })).toEqual({
    headers: Object.entries({ Authorization: "Bearer made-up", "X-Version": "2" }),
    secrets: ["made-up"],
  });
});

test.each([undefined, "", "made-up\n"])("a variable that is %j is a failure that names it", (value) => {
  expect(resolveHeaders(templates, { KEY: value })).toEqual({ failure: expect.stringMatching(/KEY(?!.*made-up)/) });
});

test("a placeholder is an error that shows how to name a variable", () => {
  expect(read({ Key: "{{KEY}}" }).problems).toMatchObject([
    { level: "error", at: ["headers", "Key"], message: expect.stringContaining("{{env.KEY}}") },
  ]);
});
