import { once } from "node:events";
import http from "node:http";
import net from "node:net";
import { text } from "node:stream/consumers";
import { loopback } from "test-kit";
import { expect, onTestFinished, test } from "vitest";
import { startProxy } from "../../src/sandbox/network/proxy.ts";
import { upstreamFor } from "../../src/sandbox/network/upstream.ts";
import { hostRule } from "./confined.ts";

async function proxyTo(urls: string[], env = {}) {
  const [cleanup, refused] = [new DisposableStack(), [] as string[]];
  onTestFinished(() => cleanup.dispose());
  const confining: any = { sandbox: { network: urls.map(hostRule) }, cleanup, onRefused: (host) => refused.push(host) };
  const { port } = (await startProxy({ host: "127.0.0.1", port: 0 }, confining, env)).address() as net.AddressInfo;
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

test.each([
  [{ https_proxy: "lower:1", HTTPS_PROXY: "upper:1" }, "lower:1"],
  [{ HTTPS_PROXY: "http://p:1", NO_PROXY: "other.test, .example.test" }, undefined],
  [{ HTTPS_PROXY: "http://p:1", no_proxy: "api.example.test:443" }, undefined],
  [{ HTTPS_PROXY: "http://p:1", no_proxy: "*" }, undefined],
  [{ HTTPS_PROXY: "http://p:1", no_proxy: "api.example.test:80,ample.test" }, "p:1"],
])("the host's proxy under %j is %s", (env, proxy) => {
  expect(upstreamFor("https", "api.example.test", 443, env)?.host).toBe(proxy);
});
