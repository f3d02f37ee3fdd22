import { once } from "node:events";
import { createServer, type ServerResponse } from "node:http";
import type { AddressInfo } from "node:net";
import { Provider } from "oidc-provider";
import { loopback } from "test-kit";
import { afterAll, vi } from "vitest";

export const CLIENT = { id: "desktop", secret: "made-up-client-secret" };

/**
 * oidc-provider, with a user who agrees to everything. A refresh token that is spent twice ends the whole sign-in. It
 * serves a whole file: each test calls the function that this gives, which forgets what earlier tests did.
 */
export async function startIssuer() {
  const server = createServer();
  await once(server.listen(0, "127.0.0.1"), "listening");
  afterAll(() => server.close().closeAllConnections());
  const url = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
  // It warns that its store and its keys are not for production.
  const warn = vi.spyOn(console, "warn").mockImplementation(() => {});
  const provider = new Provider(url, {
    clients: [
      {
        client_id: CLIENT.id,
        client_secret: CLIENT.secret,
        application_type: "native",
        grant_types: ["authorization_code", "refresh_token"],
        redirect_uris: ["http://127.0.0.1/callback"],
      },
    ],
    scopes: ["openid", "offline_access", "read", "write"],
    features: {
      devInteractions: { enabled: false },
      registration: { enabled: true },
      resourceIndicators: {
        getResourceServerInfo: (_, audience) => ({ audience, scope: "read write", accessTokenTTL: 3600 }),
      },
    },
    findAccount: (_, accountId) => ({ accountId, claims: () => ({ sub: accountId }) }),
    rotateRefreshToken: true,
    ttl: { AccessToken: 3600, Grant: 3600, Interaction: 3600, RefreshToken: 3600, Session: 3600 },
  });
  warn.mockRestore();

  const issuer = {
    url,
    /** The scopes of each authorization. */
    asked: [] as string[],
    tokens: [] as string[],
    refreshes: 0,
    /** May wait, or answer a request for a token in the issuer's place. */
    beforeToken: undefined as ((response: ServerResponse) => unknown) | undefined,
    find: (token: string) => provider.AccessToken.find(token),
    expire: () => Promise.all(issuer.tokens.map(async (token) => (await issuer.find(token))?.destroy())),
    revoke: () => Promise.all(grants.map(async (id) => (await provider.Grant.find(id))?.destroy())),
  };
  const grants: string[] = [];
  provider.on("access_token.saved", ({ jti }) => issuer.tokens.push(jti));
  provider.on("refresh_token.consumed", () => issuer.refreshes++);

  const handle = provider.callback();
  server.on("request", (request, response) => {
    void (async () => {
      if (request.url === "/token") await issuer.beforeToken?.(response);
      if (response.writableEnded || response.destroyed) return;
      if (!request.url?.startsWith("/interaction/")) return handle(request, response);
      const params = (await provider.interactionDetails(request, response)).params as Record<string, string>;
      const { client_id: clientId, scope = "", resource = "" } = params;
      issuer.asked.push(scope);
      const grant = new provider.Grant({ accountId: "user", clientId });
      grant.addOIDCScope(scope);
      grant.addResourceScope(resource, scope);
      const grantId = await grant.save();
      grants.push(grantId);
      await provider.interactionFinished(request, response, { login: { accountId: "user" }, consent: { grantId } });
    })();
  });
  return () => {
    grants.length = 0;
    return Object.assign(issuer, { asked: [], tokens: [], refreshes: 0, beforeToken: undefined }) as typeof issuer;
  };
}

export type Issuer = ReturnType<Awaited<ReturnType<typeof startIssuer>>>;

/** Goes through the issuer's pages as a browser would, and gives the address to which it is then sent. */
export async function agree(address: string): Promise<string> {
  const cookies = new Map<string, string>();
  let url = new URL(address);
  for (const { origin } = url; url.origin === origin; ) {
    const response = await fetch(url, { redirect: "manual", headers: { cookie: [...cookies.values()].join("; ") } });
    for (const [pair = ""] of response.headers.getSetCookie().map((cookie) => cookie.split(";"))) {
      cookies.set(pair.split("=")[0] ?? "", pair);
    }
    const location = response.headers.get("location");
    if (!location) throw new Error(await response.text());
    url = new URL(location, url);
  }
  return url.href;
}

/** An MCP server at `/mcp` that wants the issuer's tokens. `whoami` repeats the token, and `close` needs `write`. */
export async function guardedServer(issuer: Pick<Issuer, "url" | "find">) {
  const options = {
    issuerUrl: issuer.url,
    /** Answers a request in the server's place, if it gives true. */
    intercept: undefined as ((url: string, response: ServerResponse) => unknown) | undefined,
    beforeRefusal: undefined as (() => unknown) | undefined,
  };
  const server = await loopback(async ({ url = "", method, headers, body }, response) => {
    if (options.intercept?.(url, response)) return;
    const json = (value: object) => response.setHeader("content-type", "application/json").end(JSON.stringify(value));
    if (url.startsWith("/.well-known/")) return json({ resource, authorization_servers: [options.issuerUrl] });

    const message = JSON.parse(body || "{}");
    const scope = message.params?.name === "close" ? "write" : "read";
    const refuse = (status: number, error: string) =>
      response.writeHead(status, { "www-authenticate": `Bearer error="${error}", scope="${scope}"` }).end();
    const token = await issuer.find(headers.authorization?.replace("Bearer ", "") ?? "");
    if (token?.aud !== resource) {
      await options.beforeRefusal?.();
      return refuse(401, "invalid_token");
    }
    if (!token.scopes.has(scope)) return refuse(403, "insufficient_scope");
    if (message.id === undefined) return response.writeHead(method === "POST" ? 202 : 405).end();

    const results: Record<string, object> = {
      initialize: { protocolVersion: "2025-06-18", capabilities: {}, serverInfo: { name: "tracker", version: "1" } },
      "tools/list": { tools: ["whoami", "close"].map((name) => ({ name, inputSchema: { type: "object" } })) },
      "tools/call": { content: [{ type: "text", text: `You sent ${headers.authorization}` }] },
    };
    return json({ jsonrpc: "2.0", id: message.id, result: results[message.method] });
  });
  const resource: string = `${server.url}/mcp`;
  return Object.assign(options, { url: resource, requests: server.requests });
}
