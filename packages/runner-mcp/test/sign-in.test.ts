import { cpSync, statSync } from "node:fs";
import type { ServerResponse } from "node:http";
import path from "node:path";
import type { SignInUser } from "@crystal-tools/contract/runner";
import { openRegistry } from "@crystal-tools/host";
import { mcpRunner } from "@crystal-tools/runner-mcp";
import { loopback, type World, world } from "test-kit";
import { expect, test, vi } from "vitest";
import { login, logout } from "../../registry/src/internal.ts";
import { issuerFetch, requireSecure } from "../src/sign-in/issuer-fetch.ts";
import { agree, CLIENT, guardedServer, startIssuer } from "./issuer.ts";
import { mcpHost, PACKAGE, pin, remoteSet, tool } from "./sets.ts";

const freshIssuer = await startIssuer();
const LOGIN = "crystal-tools login tracker";
const env = { CLIENT_SECRET: CLIENT.secret };
const where = (w: World) => ({ home: w.home, workspace: w.workspace, runners: [mcpRunner()], env });
const browsing: SignInUser = { visit: (address) => void agree(address).then((redirect) => fetch(redirect)) };

async function tracker(manifest: object = {}) {
  const w = world();
  const issuer = freshIssuer();
  const server = await guardedServer(issuer);
  w.set("home", "tracker", { runner: "mcp", url: server.url, ...manifest });
  const file = path.join(w.home, "sign-ins.json");
  return { w, issuer, server, file, signIn: (user = browsing) => login(where(w), "tracker", user) };
}

async function signedIn(...options: Parameters<typeof tracker>) {
  const made = await tracker(...options);
  await made.signIn();
  await pin(made.w, "tracker", env);
  return { ...made, ...(await mcpHost(made.w, { env })) };
}

test("a sign-in serves pin and calls until logout, and its tokens are redacted from every set", async () => {
  const { w, issuer, file, signIn } = await tracker();
  expect((await pin(w, "tracker")).notes).toMatchObject([
    { code: "needs-sign-in", message: expect.stringContaining(LOGIN) },
  ]);
  await signIn();
  await pin(w, "tracker");
  expect(statSync(file).mode & 0o777).toBe(0o600);
  const { access, refresh } = JSON.parse(w.read(file)).signIns[0].tokens;
  const content = [{ type: "text", text: `${access} ${refresh}` }];
  await remoteSet(w, { tools: [tool("tell")], content });
  await pin(w);

  const { call } = await mcpHost(w);
  expect((await call("tell")).text).toBe("[redacted] [redacted]");
  expect((await call("whoami")).text).toBe("You sent Bearer [redacted]");
  await logout(where(w), "tracker");
  expect((await call("whoami")).text).toContain(LOGIN);
  expect([w.read(file).includes(access), issuer.asked.length]).toEqual([false, 1]);
  expect(w.read(path.join(w.home, "logs/events.jsonl"))).toMatch(/"login".*"tracker".*\n.*"logout".*"tracker"/);
});

test("a set's own client is used, also to refresh, and the next login adds the scope that a call lacked", async () => {
  const oauth = { clientId: CLIENT.id, clientSecret: "CLIENT_SECRET", scopes: ["read"] };
  const { w, issuer, file, call, signIn } = await signedIn({ oauth });
  expect((await call("close")).text).toContain(LOGIN);
  await signIn();
  expect(issuer.asked).toEqual(["read offline_access", "read write offline_access"]);
  await issuer.expire();
  expect([(await call("close")).status, issuer.refreshes]).toEqual(["success", 1]);
  expect(w.read(file)).not.toContain(CLIENT.secret);
});

test("a client's secret goes only to its hosts", async () => {
  const secrets = { CLIENT_SECRET: { hosts: ["issuer.example.com"] } };
  const { issuer, signIn } = await tracker({ oauth: { clientId: CLIENT.id, clientSecret: "CLIENT_SECRET" }, secrets });
  await expect(signIn()).rejects.toThrow('"hosts" of CLIENT_SECRET');
  expect(issuer.asked).toEqual([]);
});

test("a token is renewed shortly before it expires, with no refusal", async () => {
  const { issuer, server, call } = await signedIn();
  server.beforeRefusal = vi.fn();
  const later = Date.now() + 3580_000;
  vi.spyOn(Date, "now").mockReturnValue(later);
  expect([(await call("whoami")).status, issuer.refreshes]).toEqual(["success", 1]);
  expect(server.beforeRefusal).not.toHaveBeenCalled();
});

test("an issuer that fails keeps the sign-in, and one that refuses ends it", async () => {
  const { issuer, call } = await signedIn();
  const faults = [
    (response: ServerResponse) => response.writeHead(503).end('{"error":"invalid_grant"}'),
    (response: ServerResponse) => response.writeHead(400).end("<html>"),
    (response: ServerResponse) => response.destroy(),
  ];
  for (const fault of faults) {
    await issuer.expire();
    issuer.beforeToken = fault;
    expect((await call("whoami")).text).toContain("The sign-in is kept");
    issuer.beforeToken = undefined;
    expect((await call("whoami")).status).toBe("success");
  }
  await Promise.all([issuer.expire(), issuer.revoke()]);
  expect((await call("whoami")).text).toContain(LOGIN);
});

test("a refresh that outlives its call is still stored", async () => {
  const { w, issuer, host, call } = await signedIn();
  await issuer.expire();
  const controller = new AbortController();
  const closing = Promise.withResolvers<void>();
  issuer.beforeToken = () => (controller.abort(), closing.promise);
  expect((await call("whoami", {}, { signal: controller.signal })).status).toBe("cancelled");
  const closed = host.close();
  closing.resolve();
  await closed;
  expect(JSON.parse(w.read(path.join(w.home, "sign-ins.json"))).signIns[0].tokens.access).toBe(issuer.tokens[1]);
});

test("tokens go to no other URL, and a refresh to no other issuer", async () => {
  const { w, issuer, server, call } = await signedIn();
  const other = await loopback((_, response) => response.writeHead(404).end());
  server.issuerUrl = other.url;
  await issuer.expire();
  expect([(await call("whoami")).status, other.requests]).toEqual(["success", []]);

  w.set("home", "neighbour", { runner: "mcp", url: `${server.url}2` });
  w.set("home", "own", { runner: "mcp", url: server.url, headers: { authorization: "Bearer its-own" } });
  server.requests.length = 0;
  await Promise.all([pin(w, "neighbour"), pin(w, "own")]);
  expect(new Set(server.requests.map(({ headers }) => headers.authorization))).toEqual(
    new Set([undefined, "Bearer its-own"]),
  );

  server.intercept = (url, response) => url === "/mcp" && response.writeHead(307, { location: "/elsewhere" }).end();
  expect((await call("whoami")).text).toContain("redirects to");
  expect(server.requests.at(-1)).toMatchObject({ url: "/elsewhere" });
  expect(server.requests.at(-1)?.headers.authorization).toBeUndefined();
});

test("no proxy reads a token, or a secret with hosts, on its way to loopback", async () => {
  const { w, issuer, server } = await signedIn();
  const proxy = await loopback((_, response) => response.writeHead(502).end());
  const proxied = { http_proxy: proxy.url, KEY: "made-up-key" };
  await issuer.expire();
  const { call } = await mcpHost(w, { env: proxied });
  expect([(await call("whoami")).status, issuer.refreshes]).toEqual(["success", 1]);
  await login({ ...where(w), env: proxied }, "tracker", browsing);

  const secrets = { KEY: { hosts: ["127.0.0.1"] } };
  w.set("home", "own", { runner: "mcp", url: server.url, headers: { authorization: "{{env.KEY}}" }, secrets });
  await pin(w, "own", proxied);
  expect([server.requests.at(-1)?.headers.authorization, proxy.requests]).toEqual([proxied.KEY, []]);
});

test("pasting the address to visit does not end the wait", async () => {
  const { signIn } = await tracker();
  let fault: string | undefined;
  const { changed } = await signIn({
    visit(address, paste) {
      fault = paste(address);
      void agree(address).then(paste);
    },
  });
  expect([changed, fault]).toEqual([true, expect.stringContaining("no code")]);
});

test("a redirect with another state is passed over, and one from another issuer is refused", async () => {
  const { issuer, signIn } = await tracker();
  const faults: unknown[] = [];
  const tampering = (key: string): SignInUser => ({
    visit: (address, paste) =>
      void agree(address).then((redirect) => {
        const changed = new URL(redirect);
        changed.searchParams.set(key, "http://127.0.0.1:1");
        faults.push(paste(changed.href), paste(redirect));
      }),
  });
  await expect(signIn(tampering("iss"))).rejects.toThrow(/issuer/i);
  expect(issuer.tokens).toEqual([]);
  await signIn(tampering("state"));
  expect(faults.slice(2)).toEqual([expect.stringContaining("state"), undefined]);
});

test.each([
  ["https://example.com/authorize", true],
  ["http://127.0.0.1:8000/authorize", true],
  ["http://example.com/authorize", false],
  ["http://localhost.example.com/", false],
  ["file://localhost/etc/hosts", false],
  ["javascript://localhost/%0Aalert(1)", false],
])("%s may be opened and asked: %s", async (address, isAllowed) => {
  const send = vi.fn(async () => new Response());
  await issuerFetch(send, new AbortController().signal)(address).catch(() => {});
  expect(send).toHaveBeenCalledTimes(isAllowed ? 1 : 0);
  const open = () => requireSecure(new URL(address));
  if (isAllowed) expect(open().href).toBe(address);
  else expect(open).toThrow("only HTTPS and loopback");
});

test("a damaged file is named, and is not overwritten", async () => {
  const { w, file, call, signIn } = await signedIn();
  const whole = w.read(file);
  w.write(file, whole.slice(0, -5));
  expect((await call("whoami")).text).toMatch(/sign-ins\.json.*damaged/);
  await expect(signIn()).rejects.toThrow("damaged");
  w.write(file, whole);
  expect((await call("whoami")).status).toBe("success");
});

test("a sign-in that was stored as v3 is used, and trust tells of it", async () => {
  const w = world();
  const issuer = await loopback((_, response) => response.end('{"access_token":"renewed","token_type":"Bearer"}'));
  const server = await loopback((_, response) => response.writeHead(500).end());
  const file = path.join(w.home, "sign-ins.json");
  cpSync(path.join(PACKAGE, "../host/test/fixtures/stored/v3/home/sign-ins.json"), file);
  w.write(file, w.read(file).replaceAll("ISSUER", issuer.url).replaceAll("SERVER", server.url));
  w.set("project", "tracker", { runner: "mcp", url: `${server.url}/mcp` });
  w.set("project", "own", { runner: "mcp", url: `${server.url}/mcp`, headers: { Authorization: "Bearer x" } });

  await pin(w, "tracker");
  expect(issuer.requests[0]?.body).toContain("refresh_token=made-up-refresh-token");
  expect(server.requests[0]?.headers.authorization).toBe("Bearer renewed");
  const { sets } = await (await openRegistry(where(w))).trust(["tracker", "own"]);
  expect(sets.map(({ summary }) => /sign-in/.test(summary.join()))).toEqual([true, false]);
});
