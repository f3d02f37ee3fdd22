import { expect, test } from "vitest";
import { imported, installed, jsonBody, object, openapi, ref, STRING } from "./documents.ts";

const posting = (schema: object, schemas: object = {}, version = "3.0.3") =>
  openapi(
    { "/x": { post: { operationId: "op", ...jsonBody(schema) } } },
    { openapi: version, components: { schemas } },
  );

test.each([
  [
    { type: "string", nullable: true, enum: ["a"] },
    { type: ["string", "null"], enum: ["a", null] },
  ],
  [
    { type: "number", minimum: 1, exclusiveMinimum: true },
    { type: "number", exclusiveMinimum: 1 },
  ],
  [{ ...STRING, title: "A", example: "a", xml: {}, "x-more": 1, required: true, maxLength: "9" }, STRING],
  [{ ...STRING, pattern: "\\A[a-z]+\\z" }, STRING],
  [{ ...STRING, pattern: "(?<" }, STRING],
  [{ type: "integer", enum: ["1"] }, { type: "integer" }],
  [{ type: "date", items: [STRING] }, {}],
  [
    { ...ref("Word"), description: "Mine." },
    { ...STRING, description: "Mine." },
  ],
  [object({ nullable: STRING, example: STRING }), object({ nullable: STRING, example: STRING })],
])("%j becomes %j", (written, schema) => {
  const [tool] = imported(posting(object({ a: written }), { Word: STRING })).manifest.tools;
  expect(tool.schema).toEqual(object({ a: schema }));
});

test("nullable counts in 3.1 too", () => {
  const [tool] = imported(posting(object({ a: { ...STRING, nullable: true } }), {}, "3.1.0")).manifest.tools;
  expect(tool.schema.properties.a).toEqual({ type: ["string", "null"] });
});

test("a recursive schema is checked at every depth", async () => {
  const Node = object({ name: STRING, children: { type: "array", items: ref("Node") } }, { required: ["name"] });
  const { send } = await installed(posting(ref("Node"), { Node }));
  const tree = (leaf: object) => ({ name: "a", children: [{ name: "b", children: [leaf] }] });
  expect((await send("op", tree({ name: "c" }))).body).toEqual(tree({ name: "c" }));
  expect((await send("op", tree({}))).refused).toContain("name");
});

test("a closed object that another extends takes the properties of both", async () => {
  const Base = object({ a: STRING }, { additionalProperties: false });
  const { send } = await installed(
    posting(object({ item: { allOf: [ref("Base"), object({ b: STRING })] } }), { Base }),
  );
  expect((await send("op", { item: { a: "1", b: "2" } })).body).toEqual({ item: { a: "1", b: "2" } });
});

test("schemas that multiply stay as small as the document, and a long chain of them still loads", async () => {
  const chain = (link: (next: object) => object) =>
    Object.fromEntries(Array.from({ length: 60 }, (_, n) => [`S${n}`, n === 59 ? STRING : link(ref(`S${n + 1}`))]));
  for (const link of [(next) => object({ a: next, b: next }), (next) => object({ a: next })]) {
    const { manifest, send } = await installed(posting(ref("S0"), chain(link)));
    expect(JSON.stringify(manifest).length).toBeLessThan(10_000);
    expect((await send("op", { a: { a: {} } })).line).toBe("POST /x");
  }
});

test("a schema too large for a model gets a warning", () => {
  const words = Array.from({ length: 3000 }, (_, n) => `word${n}`);
  expect(imported(posting(object({ a: { enum: words } }))).warnings).toEqual([
    expect.stringMatching(/^op .*too large/),
  ]);
});
