import { Readable } from "node:stream";
import zlib from "node:zlib";
import { loopback, until } from "test-kit";
import { expect, test } from "vitest";
import { httpTool } from "../tool.ts";

async function answer(respond, fields = {}) {
  const server = await loopback((_, response) => respond(response));
  return (await httpTool({ url: server.url, ...fields })).call();
}

test.each([
  ["text/plain", Buffer.from("café"), "café"],
  ['text/html; Charset="ISO-8859-1"', Buffer.from("caf\xe9", "latin1"), "café"],
  ["text/plain;charset=windows-1252", Buffer.from([0x80, 0x93]), "€“"],
  ["text/plain; charset=shift_jis", Buffer.from([0x93, 0xfa, 0x96, 0x7b]), "日本"],
  ["text/plain; charset=utf-16le", Buffer.from("🦀", "utf16le"), "🦀"],
  ["text/plain; charset=nonsense", Buffer.from("café"), "café"],
  ["application/octet-stream", Buffer.from([0x61, 0xe6, 0x97]), "a\uFFFD"],
])("%s is decoded, even a byte at a time", async (type, bytes, text) => {
  const result = await answer((response) => {
    response.setHeader("content-type", type);
    for (const byte of bytes) response.write(Buffer.of(byte));
    response.end();
  });
  expect(result).toMatchObject({ status: "success", text, truncated: false });
});

test.each([
  ["gzip", zlib.gzipSync("café")],
  ["deflate", zlib.deflateSync("café")],
  ["deflate", zlib.deflateRawSync("café")],
  ["gzip, br", zlib.brotliCompressSync(zlib.gzipSync("café"))],
  ["br", zlib.brotliCompressSync("café")],
  ["zstd", zlib.zstdCompressSync("café")],
])("a %s body is unpacked, and a HEAD has none to unpack", async (encoding, bytes) => {
  const respond = (response) => response.setHeader("content-encoding", encoding).end(bytes);
  expect(await answer(respond)).toMatchObject({ status: "success", text: "café" });
  expect(await answer(respond, { method: "HEAD" })).toMatchObject({ status: "success", text: "" });
});

test.each([
  [204, "", "success", ""],
  [302, "nowhere", "failure", "HTTP 302\nnowhere"],
  [404, "no such shelf", "failure", "HTTP 404\nno such shelf"],
  [407, "who is there", "failure", "HTTP 407\nwho is there"],
  [500, "", "failure", "HTTP 500"],
])("status %d with %j is a %s", async (code, body, status, text) => {
  expect(await answer((response) => response.writeHead(code).end(body))).toMatchObject({ status, text });
});

test("a gigabyte is bounded, and the server is hung up on long before its end", async () => {
  const mebibyte = Buffer.alloc(2 ** 20, "x");
  let sent = 0;
  let closed = false;
  const result = await answer((response) => {
    response.on("close", () => (closed = true));
    const chunks = (function* () {
      for (; sent < 1024; sent++) yield mebibyte;
    })();
    Readable.from(chunks).pipe(response);
  });
  expect(result).toMatchObject({ status: "success", truncated: true });
  expect(result.text.replace(/^x{99000,100000}/, "")).toBe("\n[truncated to 100000 characters]");
  await until(() => closed);
  expect(sent).toBeLessThan(200);
});

test("a small body that unpacks to a huge one is bounded", async () => {
  const member = zlib.gzipSync(Buffer.alloc(2 ** 20, "x"));
  const bomb = Buffer.concat(Array(1024).fill(member));
  const result = await answer((response) => response.setHeader("content-encoding", "gzip").end(bomb));
  expect(result).toMatchObject({ status: "success", truncated: true });
});

test.each([
  ["resets", (response) => response.socket.resetAndDestroy(), /^The request failed: .*ECONNRESET/],
  ["speaks another protocol", (response) => response.socket.end("SSH-2.0\r\n"), /^The request failed: .*HTTP\/1.1/],
  [
    "switches protocols",
    (response) => response.writeHead(101, { connection: "upgrade", upgrade: "websocket" }).end(),
    /^The request failed|^HTTP 101/,
  ],
  [
    "sends less than it promised",
    (response) => response.socket.end("HTTP/1.1 200 OK\r\nContent-Length: 99\r\n\r\nso far"),
    /^The response broke off: .*\nso far$/,
  ],
  [
    "lies about its encoding",
    (response) => response.setHeader("content-encoding", "gzip").end("plain text"),
    /^The response broke off/,
  ],
])("a server that %s is a failure", async (_, respond, text) => {
  expect(await answer(respond)).toMatchObject({ status: "failure", text: expect.stringMatching(text) });
});

test("a server that stalls is a timeout, which keeps the text so far and leaves no connection", async () => {
  const server = await loopback(({ url }, response) => url === "/some" && response.write("so far"));
  const { call } = await httpTool({ url: `${server.url}/{{page}}`, timeout_secs: 1 });
  const [silent, unfinished] = await Promise.all([call({ page: "none" }), call({ page: "some" })]);
  expect(silent.status).toBe("timeout");
  expect(unfinished).toMatchObject({ status: "timeout", text: expect.stringContaining("so far") });
  await until(() => server.requests.every(({ socket }) => socket.destroyed));
});

test("cancelling a call hangs up", async () => {
  const cancel = new AbortController();
  const server = await loopback(() => cancel.abort());
  const { call } = await httpTool({ url: server.url });
  expect((await call({}, { signal: cancel.signal })).status).toBe("cancelled");
  await until(() => server.requests[0].socket.destroyed);
});

test("a failure gives Retry-After, and only a model is told of Link and Location", async () => {
  const headers = { "retry-after": "137", link: ["</a?page=2>; rel=next", "</a?page=9>; rel=last"], location: "/a/41" };
  const [busy, made] = [
    await answer((response) => response.writeHead(429, headers).end("slow down")),
    await answer((response) => response.writeHead(201, headers).end("made")),
  ];
  expect([busy.text, busy.hint]).toEqual(["HTTP 429\nRetry-After: 137\nslow down", undefined]);
  expect([made.text, made.hint]).toEqual(["made", `Link: ${headers.link.join(", ")}\nLocation: /a/41`]);
});
