import { expect, test } from "vitest";
import { imported, installed, jsonBody, object, openapi, ref, STRING } from "./documents.ts";

const FILE = { type: "string", format: "binary" };
const LIST = { type: "array", items: STRING };
const [FORM, MULTIPART] = ["application/x-www-form-urlencoded", "multipart/form-data"];
const offering = (content: object) => ({ requestBody: { required: true, content } });
const post = (operation: object, more: object = {}) =>
  openapi({ "/x/{id}": { post: { operationId: "op", ...operation } } }, more);

test.each([
  [{}, {}, undefined, ""],
  [jsonBody(object({ a: STRING, b: object({}) }), FORM), { a: "1", b: { c: 2 } }, FORM, "a=1&b%5Bc%5D=2"],
  [jsonBody(object({ id: STRING }), FORM), { body: { id: "8" } }, FORM, "id=8"],
  [
    offering({
      [FORM]: { schema: object({ a: LIST, b: LIST }), encoding: { a: { explode: false }, b: { style: "deepObject" } } },
    }),
    { a: ["1", "2"], b: ["3"] },
    FORM,
    "a=1%2C2&b%5B0%5D=3",
  ],
  [jsonBody(STRING, "text/markdown"), { body: "# a" }, "text/markdown", "# a"],
  [jsonBody(FILE, "text/csv"), { body: "notes" }, "text/csv", "content"],
  [jsonBody(FILE, "*/*"), { body: "notes" }, "application/octet-stream", "content"],
  [
    offering({ "image/png": {}, "application/octet-stream": {} }),
    { body: "notes" },
    "application/octet-stream",
    "content",
  ],
  [offering({ "application/xml": {}, [FORM]: {}, "application/json": {} }), { body: 1 }, "application/json", 1],
])("an operation with %j sends %j", async (operation, args, type, body) => {
  const { w, send, warnings } = await installed(post(operation));
  w.write("app/notes", "content");
  const sent = await send("op", { id: "7", ...args });
  expect([sent.headers?.["content-type"], sent.body, warnings]).toEqual([type, body, []]);
});

test("a part keeps its name, and each way to declare a file gives a fenced path", async () => {
  const parts = {
    id: FILE,
    many: { type: "array", items: ref("File") },
    maybe: { anyOf: [FILE, { type: "null" }] },
    newer: { type: "string", contentMediaType: "image/png" },
    encoded: { type: "string", format: "byte" },
  };
  const content = Object.fromEntries(
    ["application/json", FORM, MULTIPART].map((type) => [type, { schema: object(parts) }]),
  );
  const { w, send, manifest } = await installed(post(offering(content), { components: { schemas: { File: FILE } } }));
  expect(manifest.tools[0].pathArguments).toEqual(["id", "many", "maybe", "newer"]);
  w.write("app/notes", "content");
  const { line, body } = await send("op", { path_id: "7", id: "notes", many: ["notes", "notes"] });
  expect([line, body.match(/\w+(?="; filename="notes")/g)]).toEqual(["POST /x/7", ["id", "many", "many"]]);
});

test("Swagger 2's files are files", () => {
  const taking = (parameter: object) => ({ parameters: [{ name: "zip", ...parameter }] });
  const item = { post: taking({ in: "formData", type: "file" }), put: taking({ in: "body", schema: FILE }) };
  expect(imported({ swagger: "2.0", host: "api.example.com", paths: { "/x": item } }).manifest.tools).toMatchObject([
    { encoding: "multipart", pathArguments: ["zip"] },
    { encoding: "file", pathArguments: ["body"] },
  ]);
});

test("a readOnly property is not required by another part, at any depth and in any order", async () => {
  const schemas = {
    Needs: { required: ["made", "name"] },
    Stamp: { type: "string", readOnly: true },
    Pet: { allOf: [ref("Needs"), object({ made: { allOf: [ref("Stamp")] }, name: STRING })] },
    Home: object({ rooms: { items: object({ made: ref("Stamp") }) }, next: ref("Home") }),
    Full: object({ rooms: { items: { required: ["made", "size"] } }, next: ref("Full") }),
  };
  const home = { allOf: [ref("Full"), ref("Home")] };
  const body = object({ first: ref("Needs"), pets: { type: "array", items: ref("Pet") }, home });
  const { send } = await installed(post(jsonBody(body), { components: { schemas } }));
  expect((await send("op", { id: "7", pets: [{ name: "Rex" }] })).body).toEqual({ pets: [{ name: "Rex" }] });
  expect((await send("op", { id: "7", pets: [{}] })).refused).toContain("name");
  expect((await send("op", { id: "7", home: { rooms: [{ size: 1 }] } })).refused).toBeUndefined();
  expect((await send("op", { id: "7", home: { rooms: [{}] } })).refused).toContain("size");
});

const named = (operation: object) => ({ operationId: "odd", ...operation });
const query = { parameters: [{ in: "query", name: "a", schema: STRING }] };

test.each([
  [{ get: named(jsonBody(STRING)) }, "lacks its body"],
  [{ additionalOperations: { COPY: named({}) } }, "cannot send COPY"],
  [{ post: named(jsonBody(object({ a: STRING }), "application/xml")) }, "without the schema of its application/xml"],
  [{ post: named(offering({ "image/png": {}, "image/gif": {} })) }, "never as image/gif"],
  [{ post: named(offering({ "application/zip": {}, "application/json": {} })) }, "never as application/zip"],
  [{ post: named(jsonBody(object({ a: FILE }))) }, "JSON carries none"],
  [{ post: named(jsonBody(object({ a: FILE }), FORM)) }, "a form carries no file"],
  [{ post: named(jsonBody({ type: "object" }, MULTIPART)) }, "can send no file"],
  [{ post: named({ ...query, ...jsonBody(object({ a: FILE }), MULTIPART) }) }, 'lacks the part "a"'],
  [
    {
      post: named(
        offering({ [MULTIPART]: { schema: object({ a: FILE }), encoding: { a: { contentType: "image/png" } } } }),
      ),
    },
    "which may not be image/png",
  ],
  [{ get: named({ parameters: [{ in: "header", name: "Cookie" }] }) }, "lacks the header Cookie"],
  [{ get: named({ responses: { 200: { headers: { "Set-Cookie": {} } } } }) }, "Set-Cookie"],
  [{ get: named({ responses: { 200: { $ref: "other.yaml" } } }) }, "headers of its 200 response"],
])("what %j loses is said, with its name", (item, loss) => {
  const { warnings } = imported(openapi({ "/fine": { get: {} }, "/x": item }));
  expect(warnings).toEqual([expect.stringMatching(new RegExp(`^odd .*${loss}`))]);
});
