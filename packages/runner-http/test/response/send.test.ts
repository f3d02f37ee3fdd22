import { execSync } from "node:child_process";
import { once } from "node:events";
import http from "node:http";
import https from "node:https";
import net from "node:net";
import { pipeline } from "node:stream";
import tls from "node:tls";
import { loopback, world } from "test-kit";
import { expect, onTestFinished, test } from "vitest";
import { httpTool } from "../tool.ts";

test("an HTTPS server is spoken to only once its certificate is trusted, also through a proxy", async () => {
  const w = world();
  const subject = "-subj /CN=test -addext subjectAltName=IP:127.0.0.1";
  execSync(`openssl req -x509 -newkey rsa:2048 -nodes -keyout key -out cert ${subject}`, {
    cwd: w.root,
    stdio: "pipe",
  });
  const server = https.createServer({ key: w.read("key"), cert: w.read("cert") }, (_, response) => response.end("ok"));
  await once(server.listen(0, "127.0.0.1"), "listening");
  const trusted = tls.getCACertificates();
  onTestFinished(() => {
    server.close();
    tls.setDefaultCACertificates(trusted);
  });

  let tunnels = 0;
  await using proxy = http.createServer().on("connect", (_, socket) => {
    tunnels++;
    socket.write("HTTP/1.1 200 OK\r\n\r\n");
    pipeline(socket, net.connect(server.address().port, "127.0.0.1"), socket, () => {});
  });
  await once(proxy.listen(0, "127.0.0.1"), "listening");

  const url = `https://127.0.0.1:${server.address().port}/`;
  const environments = [{}, { HTTPS_PROXY: `http://127.0.0.1:${proxy.address().port}` }];
  const tools = await Promise.all(environments.map((env) => httpTool({ url }, { env })));
  for (const { call } of tools) {
    expect(await call()).toMatchObject({ status: "failure", text: expect.stringContaining("self-signed") });
  }
  tls.setDefaultCACertificates([w.read("cert")]);
  for (const { call } of tools) expect(await call()).toMatchObject({ status: "success", text: "ok" });
  expect(tunnels).toBe(2);
});

test("a request is sent once and as written, with none of a browser's rules", async () => {
  const server = await loopback((_, response) => response.writeHead(421).end("elsewhere"));
  const headers = { Host: "site.example.com", Cookie: "a=1", Connection: "keep-alive", Expect: "100-continue" };
  const { call } = await httpTool({ url: `http://ada:word@${server.host}/`, headers, body: "search" });
  expect((await call()).text).toBe("HTTP 421\nelsewhere");
  expect(server.requests).toMatchObject([{ method: "GET", body: "search" }]);
  expect(server.requests[0].headers).toEqual({
    host: "site.example.com",
    connection: "close",
    "user-agent": "crystal-tools",
    accept: "*/*",
    authorization: `Basic ${btoa("ada:word")}`,
    cookie: "a=1",
    "content-type": "text/plain; charset=utf-8",
    "content-length": "6",
  });
});
