import { execFileSync } from "node:child_process";
import { once } from "node:events";
import { symlinkSync, truncateSync } from "node:fs";
import http from "node:http";
import { loopback } from "test-kit";
import { expect, test } from "vitest";
import { httpSet, okServer } from "../tool.ts";

const anyOf = (...names: string[]) => Object.fromEntries(names.map((name) => [name, {}]));

async function posting(names: string[], fields: object) {
  const server = await okServer();
  const set = await httpSet({ baseUrl: server.url }, { method: "POST", properties: anyOf(...names), ...fields });
  async function send(args: object) {
    expect(await set.call(args)).toMatchObject({ status: "success" });
    const { url, headers, body } = server.requests.at(-1);
    return { url, headers, body, type: headers["content-type"] };
  }
  return { ...set, server, send };
}

const partsIn = async ({ body, type }: any) => [
  ...(await new Response(body, { headers: { "content-type": type } }).formData()),
];

test("a form and a deep query write objects with brackets, and every value stays text", async () => {
  const fields = { encoding: "form", query: ["deep", "flat"], deepObject: ["deep", "list"], separators: { csv: "," } };
  const { send } = await posting(["deep", "flat", "list", "csv"], fields);
  const nested = { "a&b": "c=d +é", tags: ["x", null], none: null };
  const args = { deep: nested, flat: { a: 1 }, meta: nested, each: [1, 2], list: [3], csv: [4, 5], rows: [{ id: 6 }] };
  const { url, body, type } = await send(args);
  const pairs = (text: string) => [...new URLSearchParams(text)].map((pair) => pair.join(" is "));
  expect(pairs(url.slice(2))).toEqual(["deep[a&b] is c=d +é", "deep[tags][0] is x", 'flat is {"a":1}']);
  expect(pairs(body).join("; ")).toBe(
    "meta[a&b] is c=d +é; meta[tags][0] is x; each is 1; each is 2; list[0] is 3; csv is 4,5; rows[0][id] is 6",
  );
  expect(type).toBe("application/x-www-form-urlencoded");
});

test("a long key over many items is refused, and not spelt out", async () => {
  const { call } = await posting(["deep"], { query: ["deep"], deepObject: ["deep"] });
  const deep = { ["k".repeat(1e6)]: Array(50_000).fill(1) };
  expect(await call({ deep })).toMatchObject({ status: "invalid", text: expect.stringContaining("too many items") });
});

test.for([
  [{ encoding: "text", body: "a" }, { a: "é\n" }, "é\n", "text/plain; charset=utf-8"],
  [{ encoding: "text", body: "a", headers: { "Content-Type": "text/xml" } }, { a: "<a/>" }, "<a/>", "text/xml"],
  [{ encoding: "form", body: "a", method: "DELETE" }, { a: { b: 1 } }, "b=1", "application/x-www-form-urlencoded"],
  [{ encoding: "none", query: ["a"] }, { b: 1 }, "", undefined],
  [{ encoding: "multipart", headers: { "Content-Type": "multipart/form-data" } }, {}, "", undefined],
  [{ encoding: "file", body: "a", pathArguments: ["a"] }, {}, "", undefined],
] as const)("%j sends %j", async ([fields, args, body, type]) => {
  expect(await (await posting(["a"], fields)).send(args)).toMatchObject({ body, type });
});

test("multipart sends each file with its name and a length, and no name can end its header", async () => {
  const { w, send } = await posting(["files"], { encoding: "multipart", pathArguments: ["files"] });
  w.write('app/é"\r\n.txt', "first");
  w.write("app/empty", "");
  const sent = await send({ files: ['é"\r\n.txt', "empty"], 'a"\r\nb': "empty", meta: { a: 1 }, none: null });
  const parts = (await partsIn(sent)).map(async ([name, part]: any) => [
    name,
    part.name,
    (await part.text?.()) ?? part,
  ]);
  expect(await Promise.all(parts)).toEqual([
    ["files", 'é"\r\n.txt', "first"],
    ["files", "empty", ""],
    ['a"\r\nb', undefined, "empty"],
    ["meta", undefined, '{"a":1}'],
  ]);
  expect(sent.headers["content-length"]).toBe(String(Buffer.byteLength(sent.body)));
});

test("a file's part has the type of its extension, if that is a usual one", async () => {
  const { w, send } = await posting(["files"], { encoding: "multipart", pathArguments: ["files"] });
  const files = ["photo.JPG", "report.pdf", "model.bin", "png"];
  for (const file of files) w.write(`app/${file}`, "");
  const types = (await partsIn(await send({ files }))).map(([, part]: any) => part.type);
  expect(types).toEqual(["image/jpeg", "application/pdf", "application/octet-stream", "application/octet-stream"]);
});

test("a key inside the body's object is never read as a file, since the fence has not seen it", async () => {
  const { w, send } = await posting(["all", "file"], { encoding: "multipart", body: "all", pathArguments: ["file"] });
  w.write("app/notes", "made-up");
  expect(await partsIn(await send({ all: { file: "notes" }, file: "notes" }))).toEqual([["file", "notes"]]);
});

test("only an ordinary file that the fence has passed is sent", async () => {
  const { w, host, call, send, server } = await posting(["a"], { encoding: "file", body: "a", pathArguments: ["a"] });
  w.write("app/.env", "KEY=made-up");
  symlinkSync(".env", w.at("app/link"));
  execFileSync("mkfifo", [w.at("app/pipe")]);
  expect((await host.call({ name: "fetch", arguments: { a: "link" } })).status).toBe("denied");
  expect((await call({ a: ["pipe"] })).status).toBe("invalid");
  expect((await call({ a: "." })).text).toContain("is a folder");
  expect((await call({ a: "pipe" })).text).toContain("not an ordinary file");
  expect((await call({ a: "gone" })).text).toContain("no such file");
  expect(server.requests).toEqual([]);
  w.write("app/notes", "whole");
  expect(await send({ a: "notes" })).toMatchObject({ body: "whole", type: "application/octet-stream" });
});

test("a file is sent again after a 307, and is not read to its end for a server that refuses it early", async () => {
  const target = await loopback(({ body }, response) => response.end(body));
  await using server = http.createServer(({ url }, response) =>
    response.writeHead(url === "/moved" ? 307 : 413, { location: target.url }).end("too large"),
  );
  await once(server.listen(0, "127.0.0.1"), "listening");
  const tool = { method: "PUT", path: "/{{to}}", encoding: "file", body: "a", pathArguments: ["a"] };
  const baseUrl = `http://127.0.0.1:${server.address().port}`;
  const { w, call } = await httpSet({ baseUrl }, { ...tool, properties: anyOf("a", "to") });
  const file = w.write("app/notes", "whole");
  expect((await call({ a: "notes", to: "moved" })).text).toBe("whole");
  truncateSync(file, 5 * 2 ** 30);
  expect((await call({ a: "notes", to: "full" })).text).toBe("HTTP 413\ntoo large");
  server.closeAllConnections();
});

test.for([
  [{ encoding: "text" }, "error", 'needs "body"'],
  [{ encoding: "file", body: "a" }, "error", '"pathArguments": ["a"]'],
  [{ encoding: "none", body: "a" }, "error", "no body"],
  [{ deepObject: ["a"] }, "error", '"query"'],
  [{ responseHeaders: ["a b"] }, "error", "X-Next-Cursor"],
  [{ headers: { "content-type": "application/x-www-form-urlencoded" } }, "warning", '"encoding": "form"'],
  [{ encoding: "form", headers: { "Content-Type": "application/json" } }, "warning", '"encoding": "json"'],
  [{ headers: { "Content-Type": "text/xml" } }, "warning", '"text" or "file"'],
] as const)("%j is reported", async ([fields, level, fix]) => {
  const { host } = await posting(["a"], fields);
  expect(host.notes).toMatchObject([{ level, message: expect.stringContaining(fix) }]);
});

test("a model reads the headers that the tool names, once each, and after a failure too", async () => {
  const headers = { link: "<next>", "x-next": ["1", "2"], "x-other": "3" };
  const server = await loopback(({ url }, response) => response.writeHead(Number(url?.slice(1)), headers).end());
  const tool = { path: "/{{status}}", properties: anyOf("status"), responseHeaders: ["X-Next", "Link", "X-Absent"] };
  const { call } = await httpSet({ baseUrl: server.url }, tool);
  expect((await call({ status: 200 })).hint).toBe("Link: <next>\nX-Next: 1, 2");
  expect((await call({ status: 429 })).hint).toBe("X-Next: 1, 2\nLink: <next>");
});
