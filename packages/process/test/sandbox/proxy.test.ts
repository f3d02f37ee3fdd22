import { once } from "node:events";
import http from "node:http";
import net from "node:net";
import { text } from "node:stream/consumers";
import { loopback } from "test-kit";
import { expect, onTestFinished, test } from "vitest";
import { isLocalAddress } from "../../src/sandbox/network/addresses.ts";
import { Listeners } from "../../src/sandbox/network/listen.ts";
import { createProxy } from "../../src/sandbox/network/proxy.ts";
import { Router } from "../../src/sandbox/network/router.ts";
import { hostRule } from "./confined.ts";

async function proxyTo(urls: (string | object)[], env = {}) {
  const [cleanup, refused] = [new DisposableStack(), [] as string[]];
  onTestFinished(() => cleanup.dispose());
  const sandbox: any = { network: urls.map((url) => (typeof url === "string" ? hostRule(url) : url)) };
  const report = (outcome, host, port) => outcome === "refused" && refused.push(`${host}:${port}`);
  const proxy = createProxy(new Router({ sandbox, report }, env));
  await new Listeners(cleanup).listen(proxy, { host: "127.0.0.1", port: 0 });
  const { port } = proxy.address() as net.AddressInfo;
  const connect = () => net.connect(port, "127.0.0.1");
  function send(raw: string) {
    const socket = connect();
    socket.write(raw);
    return text(socket);
  }
  return { url: `http://127.0.0.1:${port}`, port, refused, cleanup, connect, send };
}

const get = (target: string, host = "x") => `GET ${target} HTTP/1.1\r\nHost: ${host}\r\nConnection: close\r\n\r\n`;
const connectTo = (host: string) => `CONNECT ${host} HTTP/1.1\r\nHost: ${host}\r\n\r\n`;

test("a request keeps its path, body and headers, but not a false Host or the proxy's credentials", async () => {
  const site = await loopback((_, reply) => reply.writeHead(201, { "set-cookie": ["a=1", "b=2"] }).end("made"));
  const { port } = await proxyTo([site.url]);
  const headers = { host: "other.test", "proxy-authorization": "Basic eDp4", "x-own": "kept" };
  const request = http.request({ host: "127.0.0.1", port, method: "POST", path: `${site.url}/a/../b?c='d'`, headers });
  request.write("in ");
  const [response] = await once(request.end("pieces"), "response");

  expect([response.statusCode, response.headers["set-cookie"], await text(response)]).toEqual([
    201,
    ["a=1", "b=2"],
    "made",
  ]);
  expect(site.requests).toMatchObject([
    { url: "/a/../b?c='d'", body: "in pieces", headers: { host: site.host, "x-own": "kept" } },
  ]);
  expect(site.requests[0].headers).not.toHaveProperty("proxy-authorization");
});

test("a host is judged by where the connection would go", async () => {
  const [listed, other] = [await loopback((_, reply) => reply.end()), await loopback((_, reply) => reply.end())];
  const proxy = await proxyTo([listed.url]);
  const asked = [get(other.url, listed.host), get(`http://${listed.host}@${other.host}/`), connectTo(other.host)];
  for (const raw of asked) expect(await proxy.send(raw)).toMatch(/^HTTP\/1.1 403/);
  for (const raw of [get("/"), get(`https://${listed.host}/`), connectTo("[bad"), "nonsense\r\n\r\n"]) {
    expect(await proxy.send(raw)).toMatch(/^HTTP\/1.1 400/);
  }
  expect([proxy.refused, other.requests]).toEqual([[other.host, other.host, other.host], []]);
});

test("a tunnel carries what was sent with its request, and ends with the sandbox", async () => {
  const site = await loopback((_, reply) => reply.end("answer"));
  const proxy = await proxyTo([site.url]);
  expect(await proxy.send(connectTo(site.host) + get("/"))).toMatch(/^HTTP\/1.1 200 Connection[^]*answer$/);

  const open = proxy.connect();
  open.write(connectTo(site.host));
  await once(open, "data");
  proxy.cleanup.dispose();
  await once(open.resume(), "close");
});

test("a listed host that does not answer is a bad gateway, and no refusal", async () => {
  const site = await loopback((request) => request.socket.destroy());
  const proxy = await proxyTo([site.url]);
  expect([await proxy.send(get(site.url)), proxy.refused]).toEqual([expect.stringMatching(/^HTTP\/1.1 502/), []]);
});

test("allowed requests go through the host's own proxy", async () => {
  const [site, other] = [await loopback((_, reply) => reply.end("answer")), await loopback((_, reply) => reply.end())];
  const outer = await proxyTo([site.url]);
  const inner = await proxyTo([site.url, other.url], { HTTP_PROXY: outer.url });

  expect(await inner.send(get(site.url))).toMatch(/answer$/);
  expect(await inner.send(connectTo(site.host) + get("/"))).toMatch(/answer$/);
  expect(await inner.send(get(other.url))).toMatch(/^HTTP\/1.1 403/);
  expect(await inner.send(connectTo(other.host))).toMatch(/^HTTP\/1.1 502/);
  expect(outer.refused).toEqual([other.host, other.host]);
});

async function rawServer(serve: (socket: net.Socket) => void) {
  const server = net.createServer({ allowHalfOpen: true }, serve);
  onTestFinished(() => void server.close());
  await once(server.listen(0, "127.0.0.1"), "listening");
  return `127.0.0.1:${(server.address() as net.AddressInfo).port}`;
}

const upgrade = (host: string) =>
  `GET http://${host}/ws HTTP/1.1\r\nHost: x\r\nConnection: Upgrade\r\nUpgrade: echo\r\n\r\n`;

test("an upgrade is passed on, also through the host's proxy, and then bytes pass both ways", async () => {
  const host = await rawServer((socket) =>
    socket.once("data", (head) => {
      expect(String(head)).toMatch(/^GET \/ws [^]*Upgrade: echo/);
      socket.write("HTTP/1.1 101 Switching Protocols\r\nConnection: Upgrade\r\nUpgrade: echo\r\n\r\nhello ");
      socket.pipe(socket);
    }),
  );
  const outer = await proxyTo([`http://${host}`]);
  for (const proxy of [outer, await proxyTo([`http://${host}`], { http_proxy: outer.url })]) {
    expect(await text(proxy.connect().end(`${upgrade(host)}there`))).toMatch(
      /^HTTP\/1.1 101 [^]*Upgrade: echo\r\n\r\nhello there$/,
    );
  }
});

test("what follows an upgrade that the server declines goes nowhere", async () => {
  const [site, other] = [
    await loopback((_, reply) => reply.end("x".repeat(1e6))),
    await loopback((_, reply) => reply.end()),
  ];
  const outer = await proxyTo([site.url, other.url]);
  const proxy = await proxyTo([site.url], { http_proxy: outer.url });
  expect((await proxy.send(upgrade(site.host) + get(other.url))).split("\r\n\r\n")[1]).toHaveLength(1e6);
  expect(await proxy.send(upgrade(other.host))).toMatch(/^HTTP\/1.1 403/);
  expect(other.requests).toEqual([]);
});

test("a reply arrives after the client has ended its side", async () => {
  const counter = await rawServer(
    (socket) => void socket.on("data", () => {}).once("end", () => socket.end("counted")),
  );
  const site = await loopback((_, reply) => reply.end("answer"));
  const proxy = await proxyTo([`http://${counter}`, site.url]);
  expect(await text(proxy.connect().end(`${connectTo(counter)}words`))).toMatch(/counted$/);
  expect(await text(proxy.connect().end(get(site.url)))).toMatch(/answer$/);
});

test("a rule for any host covers no spelling of loopback", async () => {
  const site = await loopback((_, reply) => reply.end());
  const port = Number(new URL(site.url).port);
  const proxy = await proxyTo([{ written: `*:${port}`, host: "*", subdomains: false, port, anyHost: true }]);
  for (const host of [
    "127.0.0.1",
    "127.1",
    "2130706433",
    "0x7f.1",
    "0",
    "localhost",
    "LOCALHOST.",
    "[::ffff:127.0.0.1]",
  ]) {
    expect(await proxy.send(connectTo(`${host}:${port}`) + get("/")), host).toMatch(/^HTTP\/1.1 403/);
  }
  expect(site.requests).toEqual([]);
});

test("loopback and link-local addresses are local, and others are not", () => {
  const local = [
    "127.9.9.9",
    "0.0.0.0",
    "169.254.1.1",
    "::",
    "::1",
    "::ffff:a9fe:101",
    "::7f00:1",
    "fe80::1%eth0",
    "64:ff9b::7f00:1",
  ];
  const others = ["10.0.0.1", "192.0.2.1", "128.0.0.1", "2001:db8::1", "::ffff:192.0.2.1", "64:ff9b::c000:201"];
  expect([...local, ...others].filter(isLocalAddress)).toEqual(local);
});
