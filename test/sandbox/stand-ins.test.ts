import { X509Certificate } from "node:crypto";
import { once } from "node:events";
import { realpathSync } from "node:fs";
import { createServer } from "node:http";
import { type AddressInfo, connect, createServer as createTcpServer } from "node:net";
import { pipeline } from "node:stream";
import { execRunner } from "@crystal-tools/runner-exec";
import { SecretStore } from "@crystal-tools/store/internal";
import { execManifest, loopback, world } from "test-kit";
import { environmentOf } from "test-kit/cli";
import { hostIn } from "test-kit/host";
import { hasSandbox } from "test-kit/sandbox";
import { authority } from "test-kit/tls";
import { describe, expect, onTestFinished, test } from "vitest";

const VALUE = "made-up-Zq81vWm4Xc7Rb2Ny6Hd9";
const BEARER = '-H "Authorization: Bearer $TOKEN"';
/** Only the system's Python has Debian's `requests`. Any other has the copy inside pip. */
const PYTHON = "$(PATH=/usr/bin:$PATH; command -v python3)";

/** A user who has stored the secret, and trusts an authority of their own. */
async function setUp(moreEnv: Record<string, string> = {}) {
  const w = world();
  const ca = authority(w);
  ca.trust();
  const store = new SecretStore(w.home);
  await store.set("ACME_TOKEN", { value: VALUE });

  /** Runs a script as a sandboxed tool whose `$TOKEN` is declared by `entry`, and gives what it prints. */
  async function run(script: string, entry: object, more: object = {}, files: Record<string, string> = {}) {
    const secrets = { TOKEN: { from: "ACME_TOKEN", ...entry } };
    w.set("home", "tool", execManifest(["sh", "-ec", script], {}, { sandbox: true, secrets, ...more }), files);
    const env = environmentOf(w, { NODE_EXTRA_CA_CERTS: ca.file, CURL_CA_BUNDLE: ca.file, ...moreEnv });
    const host = await hostIn(w, { runners: [execRunner()], approval: "full", env });
    const { status, text } = await host.call({ name: "tool" });
    expect(status, text).toBe("success");
    return text;
  }
  return { w, ca, store, run };
}

describe.skipIf(!hasSandbox)("a stand-in", () => {
  test("leaves no trace of the value in a tool that calls its API, and dumps all it has backwards and in hex", async () => {
    const { w, ca, run } = await setUp();
    const api = await ca.server();
    const script = `curl -fsS ${BEARER} ${api.url} -o "$HOME/answer" --trace-ascii "$HOME/trace"
      dump() {
        env
        cat /proc/[0-9]*/environ /proc/[0-9]*/cmdline
        find "$HOME" "$TMPDIR" /tmp /run /dev/shm '${w.home}' . "$SSL_CERT_FILE" -xdev -type f -size -2048k ! -name 'dump.*' -exec cat {} +
      }
      dump 2>/dev/null | python3 -c 'import sys
all = sys.stdin.buffer.read()
open("dump.backwards", "wb").write(all[::-1])
open("dump.hex", "w").write(all.hex())'`;
    const permissions = { read: [w.home], env: ["ACME_TOKEN"], network: [api.host] };
    const traces = () => [
      w.read("app/dump.backwards").includes(Buffer.from(VALUE).reverse().toString()),
      w.read("app/dump.hex").includes(Buffer.from(VALUE).toString("hex")),
    ];

    await run(script, {}, { permissions });
    expect(traces()).toEqual([true, true]);
    await run(script, { hosts: [api.host] }, { permissions });
    expect(traces()).toEqual([false, false]);
    expect(Buffer.from(w.read("app/dump.hex"), "hex").toString()).not.toContain("PRIVATE KEY");
    expect(api.requests.map(({ headers }) => headers.authorization)).toEqual(Array(2).fill(`Bearer ${VALUE}`));
  });

  test("is not undone by the store of another home, which is hidden too", async () => {
    const { w, run } = await setUp();
    for (const name of ["secrets", "sign-ins", "config"]) w.write(`other/.crystal/${name}.json`, name);
    const permissions = { read: [w.at("other")] };
    expect(await run(`cat '${w.at("other")}'/.crystal/*.json`, {}, { permissions })).toBe("config");
  });

  test("works unchanged in curl, wget, git, Python and Node", async () => {
    const { ca, run } = await setUp();
    const api = await ca.server(({ url = "", headers }, response) => {
      if (!headers.authorization) response.writeHead(401, { "www-authenticate": 'Basic realm="git"' }).end();
      else response.end(url.startsWith("/git") ? "" : "{}");
    });
    const named = `localhost:${api.port}`;
    const files = {
      "get.py": `import os, ssl, sys, urllib.request as web
try: import requests
except ImportError: from pip._vendor import requests
headers = {"Authorization": "Bearer " + os.environ["TOKEN"]}
context = ssl.create_default_context()
context.verify_flags |= ssl.VERIFY_X509_STRICT
web.urlopen(web.Request(sys.argv[1] + "/urllib", headers=headers), context=context).read()
requests.get(sys.argv[1] + "/requests", headers=headers).raise_for_status()`,
      "get.mjs": `import https from "node:https";
const headers = { authorization: "Bearer " + process.env.TOKEN };
await (await fetch(process.argv[2] + "/fetch", { headers })).text();
https.get(process.argv[2] + "/https", { headers }, (response) => response.resume());`,
    };
    const script = `curl -fsS ${BEARER} https://${named}/curl
      wget -nv -O- --header "Authorization: Bearer $TOKEN" https://${named}/wget
      git ls-remote "https://ada:$TOKEN@${api.host}/git"
      ${PYTHON} "$CRYSTAL_TOOL_DIR/get.py" https://${named}
      node "$CRYSTAL_TOOL_DIR/get.mjs" ${api.url}`;
    await run(script, { hosts: [api.host, named] }, {}, files);

    const sent = new Map(api.requests.map(({ url = "", headers }) => [url.split("/")[1], headers.authorization]));
    expect(Object.fromEntries(sent)).toEqual({
      ...Object.fromEntries(
        ["curl", "wget", "urllib", "requests", "fetch", "https"].map((path) => [path, `Bearer ${VALUE}`]),
      ),
      git: `Basic ${btoa(`ada:${VALUE}`)}`,
    });
  });

  // Go never sends loopback through a proxy.
  test("works in gh, by a name that the user's own proxy leads to the server", async () => {
    const proxy = await tunnelTo(() => api.port);
    const { ca, run } = await setUp({ https_proxy: proxy.url });
    const api = await ca.server((_, response) => response.end('{"login":"ada"}'), "DNS:git.acme.test");
    const script = 'GH_HOST=git.acme.test GH_ENTERPRISE_TOKEN="$TOKEN" GH_NO_UPDATE_NOTIFIER=1 gh api user --jq .login';
    expect(await run(script, { hosts: ["git.acme.test"] })).toBe("ada\n");
    expect(api.requests).toMatchObject([{ url: "/api/v3/user", headers: { authorization: `token ${VALUE}` } }]);
  });

  test("works in gh for a loopback server that is listed with tcp://", async () => {
    const { ca, run } = await setUp();
    const api = await ca.server((_, response) => response.end('{"login":"ada"}'));
    const script = `GH_HOST=${api.host} GH_ENTERPRISE_TOKEN="$TOKEN" GH_NO_UPDATE_NOTIFIER=1 gh api user --jq .login`;
    expect(await run(script, { hosts: [api.host] }, { permissions: { network: [`tcp://${api.host}`] } })).toBe("ada\n");
    expect(api.requests).toMatchObject([{ headers: { authorization: `token ${VALUE}` } }]);
  });

  test("is swapped over plain HTTP to loopback, but never for the user's proxy or the tool's own server", async () => {
    const proxy = await loopback((_, response) => response.writeHead(502).end());
    const { w, run } = await setUp({ http_proxy: proxy.url });
    const api = await loopback((_, response) => response.end());
    const program = `import { createServer } from "node:http";
      const headers = { authorization: process.env.TOKEN };
      await fetch("${api.url}", { headers });
      const own = createServer((request, response) => response.end(request.headers.authorization)).listen(0, "127.0.0.1");
      await new Promise((listening) => own.on("listening", listening));
      const url = "http://127.0.0.1:" + own.address().port;
      const { execFile } = await import("node:child_process");
      const echoed = await (await fetch(url, { headers })).text();
      execFile("curl", ["-s", "-H", "authorization: " + process.env.TOKEN, url], (_, again) => {
        console.log(echoed === process.env.TOKEN, again === process.env.TOKEN);
        process.exit();
      });`;
    w.write("app/ask.mjs", program);
    const script = `curl -fsS -H "Authorization: $TOKEN" ${api.url}; node --no-warnings ask.mjs`;
    expect(await run(script, { hosts: ["127.0.0.1"] })).toBe("true true\n");
    expect([api.requests.map(({ headers }) => headers.authorization), proxy.requests]).toEqual([[VALUE, VALUE], []]);
  });

  test("works with srt as the back end", async () => {
    const srt = `${import.meta.dirname}/../../packages/process/node_modules/.bin`;
    const { w, ca, run } = await setUp({ PATH: `${process.env.PATH}:${realpathSync(srt)}` });
    w.config({ crystalTools: { sandbox: { backend: "srt" } } });
    const api = await ca.server();
    expect(await run(`curl -fsS ${BEARER} -d "$TOKEN" ${api.url}`, { hosts: [api.host] })).toBe("{}");
    expect(api.requests).toMatchObject([
      { headers: { authorization: `Bearer ${VALUE}` }, body: expect.not.stringContaining(VALUE) },
    ]);
  });

  test("passes on what is no HTTP untouched, whoever speaks first", async () => {
    const { run } = await setUp();
    const server = createTcpServer((socket) =>
      socket
        .on("error", () => {})
        .pipe(socket)
        .write("hello "),
    );
    await once(server.listen(0, "127.0.0.1"), "listening");
    onTestFinished(() => void server.close());
    const host = `127.0.0.1:${(server.address() as AddressInfo).port}`;
    const script = `echo there | socat -t 20 - "PROXY:127.0.0.1:${host},proxyport=\${https_proxy##*:}"`;
    expect(await run(script, { hosts: [host] })).toBe("hello there\n");
  });

  test("stays a stand-in for another host, whose TLS is untouched", async () => {
    const { ca, run } = await setUp();
    const other = await ca.server();
    const api = await ca.server(({ url }, response) => response.writeHead(307, { location: other.url + url }).end());
    const script = `curl -fsS --location-trusted ${BEARER} "${api.url}/?key=$TOKEN" >/dev/null
      node -e 'require("https").get("${other.url}", (got) => console.log(got.resume().socket.getPeerCertificate().fingerprint))'`;
    const text = await run(script, { hosts: [api.host], query: ["key"] }, { permissions: { network: [other.host] } });
    expect(text).toContain(new X509Certificate(other.certificate).fingerprint);
    expect(api.requests.map(({ url }) => url)).toEqual([`/?key=${VALUE}`]);
    expect(other.requests[0]?.url).toMatch(/^\/\?key=\w{40,}$/);
    expect(other.requests[0]?.headers.authorization).toBe(`Bearer ${other.requests[0]?.url?.slice("/?key=".length)}`);
  });

  test("is not swapped for a server with a bad certificate, or for a request that names another host", async () => {
    const { w, ca, run } = await setUp();
    const [api, plain] = [await ca.server(), await loopback((_, response) => response.end())];
    const [unknown, misnamed] = [
      await authority(w, "stranger").server(),
      await ca.server(undefined, "DNS:printer.test"),
    ];
    const asks = [
      api.url,
      unknown.url,
      misnamed.url,
      `-H 'Host: tenant.test' ${api.url}`,
      `-H 'Host: tenant.test' ${plain.url}`,
      `--request-target https://tenant.test/ ${api.url}`,
    ];
    // With -k, only the proxy is left to check.
    const script = asks.map((ask) => `curl -sk -o /dev/null -w '%{http_code} ' ${BEARER} ${ask}`).join("\n");
    const servers = [api, unknown, misnamed, plain];
    expect(await run(script, { hosts: servers.map(({ host }) => host) })).toBe("200 502 502 421 421 421 ");
    expect(servers.map(({ requests }) => requests.length)).toEqual([1, 0, 0, 0]);
  });

  test("keeps the bytes of headers, also over HTTP/1.0, and stays a stand-in in a TRACE", async () => {
    const { ca, store, run } = await setUp();
    await store.set("ACME_TOKEN", { value: "made-up-é" });
    const head = "HTTP/1.1 200 OK\r\nContent-Length: 0\r\nContent-Disposition: attachment; filename=表.txt\r\n";
    const api = await ca.server(({ socket }) => socket.end(`${head}\r\n`));
    const script = `curl -fsS -D - --http1.0 ${BEARER} ${api.url}; curl -fsS -X TRACE ${BEARER} ${api.url}
      curl -fsS -H 'Expect: 100-continue' -d body ${BEARER} ${api.url}`;
    expect(await run(script, { hosts: [api.host] })).toContain("filename=表.txt");
    const sent = api.requests.map(({ headers }) => Buffer.from(headers.authorization ?? "", "latin1").toString());
    expect(sent).toEqual(["Bearer made-up-é", expect.stringMatching(/^Bearer standin/), "Bearer made-up-é"]);
  });

  test("lets bodies stream both ways, connections be kept or closed, and a protocol be switched", async () => {
    const { w, ca, run } = await setUp();
    const api = await ca.server((request, response) => {
      if (request.url === "/close") response.setHeader("connection", "close");
      if (request.url === "/stream") response.flushHeaders();
      request.on("data", () => response.write("pong")).on("end", () => response.end());
    });
    api.server.on("upgrade", ({ headers }, socket) => {
      socket.write("HTTP/1.1 101 Switching Protocols\r\nConnection: Upgrade\r\nUpgrade: echo\r\n\r\n");
      socket.once("data", (said) => socket.end(`${said} ${headers.authorization === VALUE}`));
    });
    // Each side sends its next piece only when it has the other's last.
    const program = `import { once } from "node:events";
      import https from "node:https";
      const authorization = process.env.TOKEN;
      const request = https.request("${api.url}/stream", { method: "POST", headers: { authorization } });
      request.flushHeaders();
      const [response] = await once(request, "response");
      for (let round = 0; round < 3; round++) await once(response, (request.write("ping"), "data"));
      await once(response, (request.end(), "end"));
      const headers = { authorization, connection: "Upgrade", upgrade: "echo" };
      const [, socket] = await once(https.get("${api.url}", { headers }), "upgrade");
      socket.write("hello");
      socket.pipe(process.stdout);`;
    w.write("app/ask.mjs", program);
    const urls = ["kept", "close", "anew"].map((path) => `${api.url}/${path}`).join(" ");
    const script = `curl -fsS -X POST ${BEARER} ${urls}; node --no-warnings ask.mjs`;
    expect(await run(script, { hosts: [api.host] })).toBe("hello true");

    const [kept, closed, anew, streamed] = api.requests;
    expect([kept?.socket === closed?.socket, closed?.socket === anew?.socket]).toEqual([true, false]);
    expect(anew?.headers).toMatchObject({ authorization: `Bearer ${VALUE}`, "content-length": "0" });
    expect(streamed).toMatchObject({ headers: { authorization: VALUE }, body: "pingpingping" });
  });
});

/** A proxy that leads every tunnel to one loopback port, whatever name it is asked for. */
async function tunnelTo(port: () => number) {
  const proxy = createServer().on("connect", (_, client) => {
    const server = connect(port(), "127.0.0.1", () => client.write("HTTP/1.1 200 OK\r\n\r\n"));
    pipeline(client, server, client, () => {});
  });
  await once(proxy.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => void proxy.close());
  return { url: `http://127.0.0.1:${(proxy.address() as AddressInfo).port}` };
}
