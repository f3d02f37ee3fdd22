import { readModuleSet } from "@crystal-tools/manifest";
import { loopback, until, world } from "test-kit";
import { expect, test } from "vitest";
import { permits } from "../../src/isolate/network.ts";
import { install, open } from "../sets.ts";

const CODE = `export default tool("get", { async invoke({ url, init, form, within, leave }) {
  if (leave) { fetch(url).catch((error) => console.log(error.code)); while (!globalThis.released) await sleep(1); return "null"; }
  try {
    const extra = { ...(form && { body: new URLSearchParams(form) }), ...(within && { signal: AbortSignal.timeout(within) }) };
    const response = await fetch(new URL(url), { ...init, ...extra });
    const { status, ok, redirected, headers } = response;
    return JSON.stringify({ status, ok, redirected, kind: headers.get("X-Kind"), text: await response.text() });
  } catch (error) {
    return JSON.stringify({ name: error.name, code: error.code ?? error.cause?.code, message: error.message });
  }
} });
export const release = tool("release", { invoke() { globalThis.released = true; } });`;

async function allowed(...network: string[]) {
  const w = world();
  install(w, "web", CODE, { permissions: { network } });
  const opened = await open(w);
  return { ...opened, get: (url: string, more: object = {}) => opened.json("get", { url, ...more }) };
}

test.each([
  ["api.test", "https://API.test.:8443/", true],
  ["api.test", "https://v2.api.test/", false],
  ["api.test", "https://api.test@other.test/", false],
  ["api.test:443", "https://api.test/", true],
  ["api.test:443", "http://api.test/", false],
  ["*.api.test", "https://a.b.api.test/", true],
  ["*.api.test", "https://api.test/", false],
  ["*.api.test", "https://notapi.test/", false],
  ["Bücher.test", "https://xn--bcher-kva.test/", true],
  ["*", "https://any.test:81/", true],
  ["[::1]:80", "http://[0::1]/", true],
])("the rule %s for %s is %s", (rule, url, expected) => {
  const fields = { entry: "index.ts", permissions: { network: [rule] } };
  const set = readModuleSet({ name: "web", file: "tools.json", fields, report() {} });
  expect(permits(set?.permissions?.network ?? [], new URL(url))).toBe(expected);
});

test("a request carries its method, headers and body, and the response comes back whole", async () => {
  const server = await loopback((_, response) => response.writeHead(404, { "x-kind": "tea" }).end("é🦀"));
  const { get } = await allowed(server.host);
  const init = { method: "put", headers: { "X-Mine": "1", Host: "other.test" } };
  expect(await get(server.url, { init, form: { a: "b c" } })).toEqual({
    status: 404,
    ok: false,
    redirected: false,
    kind: "tea",
    text: "é🦀",
  });
  expect(server.requests).toMatchObject([
    {
      method: "PUT",
      body: "a=b+c",
      headers: { "x-mine": "1", host: server.host, "content-type": expect.stringContaining("urlencoded") },
    },
  ]);
});

test("a redirect is followed only to a listed host, and takes no credentials to another", async () => {
  const unlisted = await loopback((_, response) => response.end());
  const second = await loopback((_, response) => response.end("there"));
  const first = await loopback(({ url = "" }, response) =>
    response.writeHead(302, { location: url.slice(1) || "/" }).end(),
  );
  const { get } = await allowed(first.host, second.host);
  const init = { method: "POST", body: "x", headers: { authorization: "token" } };

  expect(await get(`${first.url}/${second.url}`, { init })).toMatchObject({ redirected: true, text: "there" });
  expect(second.requests.map(({ method, body, headers }) => [method, body, headers.authorization])).toEqual([
    ["GET", "", undefined],
  ]);
  const message = expect.stringContaining(`permissions.network does not list "${unlisted.host}"`);
  for (const url of [unlisted.url, `${first.url}/${unlisted.url}`]) {
    expect(await get(url)).toMatchObject({ code: "EACCES", message });
  }
  expect(unlisted.requests).toEqual([]);
  expect(await get(`${first.url}/${unlisted.url}`, { init: { redirect: "manual" } })).toMatchObject({ status: 302 });
  expect((await get(first.url)).message).toContain("20 redirects");
  expect((await get("data:,text")).code).toBe("EACCES");
});

test("a server that floods, resets or stalls fails only that fetch", async () => {
  const server = await loopback(({ url }, response) => {
    if (url === "/reset") response.destroy();
    const pour = () => response.write(Buffer.alloc(2 ** 20), (error) => error ?? pour());
    if (url === "/flood") pour();
  });
  const { get } = await allowed(server.host);
  expect((await get(`${server.url}/flood`)).message).toContain("32 MiB");
  expect(await get(`${server.url}/reset`)).toMatchObject({ name: "TypeError", message: "fetch failed" });
  expect((await get(`${server.url}/stall`, { within: 20 })).name).toBe("TimeoutError");
});

test("a request still open when the last call ends is cut off", async () => {
  const server = await loopback(() => {});
  const { get, text, logs } = await allowed(server.host);
  const leaving = get(server.url, { leave: true });
  await until(() => server.requests.length > 0);
  await Promise.all([text("release"), leaving]);
  await until(() => logs.includes("EACCES") && server.requests[0]?.socket.destroyed);
});
