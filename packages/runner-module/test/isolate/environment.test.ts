import { gzipSync } from "node:zlib";
import { world } from "test-kit";
import { expect, test, vi } from "vitest";
import { install, open } from "../sets.ts";

const IMPORTS = `import nodeCrypto from "node:crypto"; import { EventEmitter, on, once } from "node:events"; import path from "node:path";
  import { Readable, Transform, Writable } from "node:stream"; import { pipeline } from "node:stream/promises";
  import { StringDecoder } from "node:string_decoder"; import url from "node:url"; import util from "node:util";
  import { setTimeout as pause, setInterval as ticks } from "node:timers/promises"; import { Buffer as Imported, isUtf8 } from "node:buffer";
  import os from "node:os"; import zlib from "node:zlib"; import { createRequire, isBuiltin } from "node:module";
  import { ReadableStream as ImportedStream } from "node:stream/web"; import { Blob as ImportedBlob } from "node:buffer";
  const hex = (bytes) => Buffer.from(bytes).toString("hex"), utf8 = (text) => new TextEncoder().encode(text);`;

const EXPRESSIONS = [
  `["é#b", "é%2Fb", "0x7f.1", "A。b", "é b", "[::01]"].map((host) => URL.parse("http://" + host)?.href)`,
  `new URL("../é b?q=1 2#h", "https://u:p@Bücher.test:443/a/c").href`,
  `((u) => (u.searchParams.append("é", "&"), u.port = "81", u.href))(new URL("http://a.test/?x=1"))`,
  `[URL.canParse("nope"), url.URL === URL, url.parse("http://a.test/b?c=1", true).query, url.format(new URL("http://a.test"))]`,
  `[url.fileURLToPath("file:///a%20b/c"), url.pathToFileURL("/a b/#").href, url.fileURLToPath(import.meta.url).slice(-8)]`,
  `[hex(utf8("é🦀\\ud800")), new TextDecoder().decode(new Uint8Array([239, 187, 191, 97, 255])), new TextDecoder("utf-16le").decode(new Uint8Array([97, 0]))]`,
  `((d) => d.decode(utf8("é").subarray(0, 1), { stream: true }) + d.decode(utf8("é").subarray(1)))(new util.TextDecoder())`,
  `await attempt(() => new TextDecoder("utf-8", { fatal: true }).decode(new Uint8Array([255]))) !== "ok"`,
  `[Imported === Buffer, Buffer.from("??>>~").toString("base64url"), Buffer.from("Pz8-Pn4", "base64url").toString(), Buffer.from("base64url").length]`,
  `[btoa("é"), atob("6Q"), Buffer.concat([Buffer.from([1]), Buffer.alloc(1)]).readUInt16LE(), Buffer.byteLength("🦀")]`,
  `((d) => d.write(Buffer.from([0xc3])) + d.end(Buffer.from([0xa9])))(new StringDecoder("utf8"))`,
  `((a) => (a.self = a, a = structuredClone(a), [a.self === a, a.at.getTime(), [...a.set], a.re.flags, a.bytes[0], typeof a.big]))({ at: new Date(5), set: new Set([1]), re: /a/g, bytes: new Uint8Array([7]), big: 1n })`,
  `await attempt(() => structuredClone({ f() {} })) !== "ok"`,
  `[path.join("a", "..", "b/"), path.resolve("x") === process.cwd() + "/x", path.relative("/a/b", "/a/c"), path.parse("/a/b.c.d"), path.posix.sep]`,
  `[util.format("%s %j %o", "a", { b: 1 }, [1]), util.inspect({ a: new Set([1]), b: { c: { d: {} } } }), util.types.isDate(new Date())]`,
  `[util.isDeepStrictEqual([new Map([[1, {}]])], [new Map([[1, {}]])]), util.isDeepStrictEqual([1], ["1"]), util.stripVTControlCharacters("\\x1b[1ma")]`,
  `[await util.promisify((a, done) => done(null, a))(1), await util.promisify(setTimeout)(1, 2), await pause(1, 3)]`,
  `await ((e) => (setImmediate(() => e.emit("x", 1, 2)), once(e, "x")))(new EventEmitter())`,
  `await (async (out) => (await pipeline(Readable.from(["a", "b"]), new Transform({ transform: (c, _, done) => done(null, c + "!") }),
     new Writable({ write: (c, _, done) => done(void out.push(Buffer.isBuffer(c) && c.toString())) })), out))([])`,
  `[new Readable() instanceof EventEmitter, typeof performance.now(), typeof process.hrtime.bigint(), process.platform, global === globalThis]`,
  `[nodeCrypto.createHash("md5").update("é").update(Buffer.from("b")).update("ff", "hex").digest("hex"), hex(nodeCrypto.createHmac("sha256", "k").update("a").digest())]`,
  `[nodeCrypto.hash("sha1", "a"), nodeCrypto.randomBytes(9).length, nodeCrypto.randomInt(4, 5), nodeCrypto.timingSafeEqual(utf8("a"), utf8("b"))]`,
  `[hex(await crypto.subtle.digest("SHA-256", utf8("a"))), crypto.randomUUID().length, new Set(crypto.getRandomValues(new Uint32Array(8))).size > 4]`,
  `await crypto.subtle.importKey("raw", utf8("k"), { name: "HMAC", hash: "SHA-512" }, false, ["sign", "verify"]).then(async (key) => {
     const signature = await crypto.subtle.sign("HMAC", key, utf8("a"));
     return [hex(signature), await crypto.subtle.verify("HMAC", key, signature, utf8("a")), await crypto.subtle.verify("HMAC", key, signature, utf8("b"))]; })`,
  `await new Promise((done) => { const seen = []; clearTimeout(setTimeout(() => seen.push("cleared"), 1));
     const tick = setInterval((word) => seen.push(word) === 4 && (clearInterval(tick), done(seen)), 2, "tick"); queueMicrotask(() => seen.push("micro")); })`,
  `((c) => { const any = AbortSignal.any([c.signal]); let heard = 0; any.onabort = () => heard++; c.abort(); c.abort(); return [heard, any.reason.name]; })(new AbortController())`,
  `await ((e) => attempt(() => once(e, "x", { signal: AbortSignal.timeout(1) })).then((code) => [code, e.eventNames()]))(new EventEmitter())`,
  `await ((e) => (setImmediate(() => e.emit("error", new Error("no"))), attempt(() => once(e, "x"))))(new EventEmitter())`,
  `await ((e) => { const all = on(e, "x", { close: ["end"] }); e.emit("x", 1); setImmediate(() => (e.emit("x", 2), e.emit("end"))); return Array.fromAsync(all); })(new EventEmitter())`,
  `await attempt(() => Array.fromAsync(on(new EventEmitter(), "x", { signal: AbortSignal.timeout(1) })))`,
  `[(await once(AbortSignal.timeout(1), "abort"))[0].target.reason.code, await util.promisify(setImmediate)(1)]`,
  `await (async () => { for await (const word of ticks(1, "tick")) return word; })()`,
  `await new Promise((done) => setInterval(function () { done(this.close() === this); }, 1))`,
  `[Buffer.from("a").equals(utf8("a")), Buffer.from("a").copy(new Uint8Array(1)), isUtf8(utf8("é")), isUtf8(utf8("é").subarray(1))]`,
  `((d) => d.write(new Uint8Array([0xc3])) + d.write(new Uint8Array([0xa9])))(new StringDecoder("utf8"))`,
  `[path.format({ name: "a", ext: "b" }), path.format({ name: "a", ext: ".b" }), path.format({ name: "a" }), url.domainToASCII("é.test")]`,
  `[await attempt(() => nodeCrypto.createHash("nope")), await util.promisify(nodeCrypto.randomInt)(1), nodeCrypto.randomFillSync(new ArrayBuffer(3)).byteLength]`,
  `(await util.promisify(nodeCrypto.randomFill)(Buffer.alloc(20), 4)).toString("hex").match(/^0{8}(?!0+$)/)?.length`,
  `await attempt(() => pause(60_000, 0, { signal: AbortSignal.abort() }))`,
  `[[...new Headers([["B", "1"], ["a", "2"], ["b", "3"]])], await Response.json({ a: 1 }).clone().json(), new Request("http://a.test/", { method: "post", body: "x" }).headers.get("content-type")]`,
  `((p) => [p.constructor === Promise, p instanceof Promise, Promise.resolve(p) === p, Promise.name, util.types.isPromise(p), Object.keys(Promise.prototype)])((async () => {})())`,
  `await (async (Sub) => [Sub.resolve(1).then((n) => n) instanceof Sub, await Sub.all([2]), (async () => {}).constructor.name])(class extends Promise {})`,
  `[os.EOL, os.platform(), os.arch(), os.type(), os.endianness(), os.constants.signals.SIGTERM, os.cpus().length > 0]`,
  `[isBuiltin("node:test"), isBuiltin("test"), createRequire(import.meta.url)("node:" + "path").sep, await attempt(() => createRequire(import.meta.url)("absent"))]`,
  `[zlib.gunzipSync(zlib.gzipSync("é")).toString(), hex(zlib.deflateRawSync(utf8("aaaa"), { level: 0 })), zlib.crc32("a"), zlib.constants.Z_FINISH, hex(zlib.gzipSync(""))]`,
  `String(await util.promisify(zlib.brotliDecompress)(zlib.brotliCompressSync("a", { params: { [zlib.constants.BROTLI_PARAM_QUALITY]: 1 } })))`,
  `await Promise.all([() => zlib.inflateSync(utf8("no zlib")), () => util.promisify(zlib.unzip)(zlib.gzipSync("a").subarray(0, 12)), () => zlib.gunzipSync(zlib.gzipSync("abc"), { maxOutputLength: 2 })].map(attempt))`,
  `String(Buffer.concat(await Readable.from(["a", "b"]).pipe(zlib.createGzip()).pipe(zlib.createGunzip()).toArray()))`,
  `await (async (b) => [ImportedBlob === Blob, b.size, b.type, await b.slice(1).text(), hex(await b.arrayBuffer()), new File([b], "n").name])(new Blob(["a", utf8("é")], { type: "text/x" }))`,
  `await Array.fromAsync(ImportedStream.from(["\\ud83e", "\\udd80"]).pipeThrough(new TextEncoderStream()).pipeThrough(new TextDecoderStream()))`,
  `await (async (r) => [r.headers.get("content-type"), r.bodyUsed, hex((await r.body.getReader().read()).value), r.bodyUsed, new Response().body])(new Response(new Blob(["a"], { type: "text/x" })))`,
  `[await new Response(new Blob(["a"]).stream()).text(), (await Response.json(1).blob()).type, structuredClone([1], null)]`,
  `await (async (form) => (form.append("a", "é"), form.append("f", new Blob(["x"]), "n.txt"), ((r) => r.text().then((text) => text.replaceAll(r.headers.get("content-type").split("=")[1], "B").trim()))(new Response(form))))(new FormData())`,
];

test("the globals and built-ins answer as Node's own do", async () => {
  const w = world();
  const entries = EXPRESSIONS.map(
    (expression) =>
      `[${JSON.stringify(expression)}]: await (async () => ${expression})().catch((error) => ({ threw: error.stack }))`,
  );
  for (const isolation of ["isolate", "process"]) {
    const code = `${IMPORTS} export default tool("${isolation}", { invoke: async () => JSON.stringify({ ${entries.join(",\n")} }) });`;
    install(w, isolation, code, { isolation });
  }
  const { json } = await open(w);
  expect(await json("isolate")).toEqual(await json("process"));
});

test("process.env holds only the permitted variables", async () => {
  const w = world();
  vi.stubEnv("ACME_REGION", "north");
  const code = `export default tool("env", { invoke: () => JSON.stringify(process.env) });`;
  install(w, "env", code, { permissions: { env: ["ACME_REGION", "ACME_UNSET", "constructor"] } });
  expect(await (await open(w)).json("env")).toEqual({ ACME_REGION: "north" });
});

test("an isolate holds no way into the host's realm, and sets share no globals", async () => {
  const w = world();
  const code = (name: string) => `import fs from "node:fs"; (globalThis.seen ??= []).push("${name}");
    export default tool("${name}", { async invoke(args, context) {
      const error = await fs.promises.readFile("/").catch((error) => error);
      const realms = [args, context, context.signal, error, fs.statSync("."), setTimeout].map((thing) => thing.constructor.constructor === Function);
      return JSON.stringify([seen, realms.every(Boolean), typeof globalThis.require, typeof process.binding, typeof WebAssembly]);
    } });`;
  for (const name of ["first", "second"]) install(w, name, code(name));
  const { json } = await open(w);
  for (const name of ["first", "second"]) {
    expect(await json(name)).toEqual([[name], true, "undefined", "undefined", "undefined"]);
  }
});

test("node:os tells nothing of the machine or its user", async () => {
  const w = world();
  const asked =
    "[os.hostname(), os.homedir(), os.userInfo().username, os.release(), os.cpus()[0].model, os.networkInterfaces()]";
  install(w, "os", `import os from "node:os"; export default tool("os", { invoke: () => ${asked} });`);
  expect(await (await open(w)).json("os")).toEqual(["localhost", "/nonexistent", "", "0.0.0", "", {}]);
});

test("an archive that unpacks past memoryMb fails its own call, and the set keeps its state", async () => {
  const w = world();
  w.write("app/huge.gz", Buffer.concat(Array.from<Buffer>({ length: 2000 }).fill(gzipSync(Buffer.alloc(2 ** 20)))));
  const code = `import fs from "node:fs"; import zlib from "node:zlib"; let calls = 0;
    export default tool("unpack", { invoke: () => calls++ ? String(calls) : zlib.gunzipSync(fs.readFileSync("huge.gz")) });`;
  install(w, "unpack", code, { memoryMb: 16 });
  const { call, text } = await open(w);
  expect(await call("unpack")).toMatchObject({ status: "failure", text: expect.stringContaining('"memoryMb", 16 MB') });
  expect(await text("unpack")).toBe("2");
});
