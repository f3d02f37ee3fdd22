import { once } from "node:events";
import http from "node:http";
import net from "node:net";
import { text } from "node:stream/consumers";
import { exchange, fetchFor } from "@crystal-tools/network";
import { loopback, until } from "test-kit";
import { describe, expect, onTestFinished, test, vi } from "vitest";

const CLIENTS = {
  fetchFor: async (url, env) => (await fetchFor(env)(url)).text(),
  async exchange(url, env) {
    const { body } = await exchange({ method: "GET", url: new URL(url), headers: {} }, env, AbortSignal.any([]));
    return text(body);
  },
};

const answering = (word: string) => loopback((_, response) => response.end(word));

describe.each(Object.entries(CLIENTS))("%s", (_, get) => {
  test("it follows the variables in either letter case, and lower case wins", async () => {
    const [origin, one, two] = await Promise.all(["direct", "one", "two"].map(answering));
    for (const [env, route] of [
      [{ HTTP_PROXY: one.url }, "one"],
      [{ HTTP_PROXY: one.url, http_proxy: two.host }, "two"],
      [{ HTTP_PROXY: one.url, http_proxy: "" }, "one"],
      [{ HTTPS_PROXY: one.url }, "direct"],
      [{ http_proxy: one.url, NO_PROXY: "localhost, 127.0.0.1" }, "direct"],
      [{ http_proxy: one.url, NO_PROXY: "*", no_proxy: "localhost" }, "one"],
    ]) {
      expect([env, await get(origin.url, env)]).toEqual([env, route]);
    }
  });

  test("it does not read this process's variables", async () => {
    const [origin, proxy] = await Promise.all(["direct", "proxied"].map(answering));
    onTestFinished(() => void vi.unstubAllEnvs());
    vi.stubEnv("http_proxy", proxy.url).stubEnv("no_proxy", "*");
    expect([await get(origin.url, {}), await get(origin.url, { http_proxy: proxy.url })]).toEqual([
      "direct",
      "proxied",
    ]);
  });

  test("it asks for a tunnel to an HTTPS server, with the proxy's password", async () => {
    const origin = await answering("direct");
    const asked = [];
    await using proxy = http.createServer().on("connect", ({ url, headers }, socket) => {
      asked.push([url, headers["proxy-authorization"]]);
      socket.end("HTTP/1.1 403 Forbidden\r\n\r\n");
    });
    await once(proxy.listen(0, "127.0.0.1"), "listening");
    const env = { https_proxy: `http://ada:made%40up@127.0.0.1:${proxy.address().port}` };
    await expect(get(`https://${origin.host}`, env)).rejects.toThrow("fetch failed");
    expect(asked).toEqual([[origin.host, `Basic ${btoa("ada:made@up")}`]]);
  });

  test("an address that is no proxy's is named, and not quoted", async () => {
    const origin = await answering("direct");
    await expect(get(origin.url, { http_proxy: "ftp://ada:made-up@127.0.0.1" })).rejects.toThrow(
      /^HTTP_PROXY is not (?!.*made-up)/,
    );
    expect(origin.requests).toEqual([]);
  });
});

test.each(["a TLS handshake", "a proxy's tunnel"])("stopping an exchange hangs up on %s that stalls", async (stall) => {
  const stop = new AbortController();
  let isClosed = false;
  await using silent = net.createServer((socket) => {
    socket.on("data", () => stop.abort()).on("close", () => (isClosed = true));
  });
  await once(silent.listen(0, "127.0.0.1"), "listening");
  const host = `127.0.0.1:${silent.address().port}`;
  const env = stall === "a TLS handshake" ? {} : { https_proxy: host };
  const sent = exchange({ method: "GET", url: new URL(`https://${host}`), headers: {} }, env, stop.signal);
  await expect(sent).rejects.toThrow("aborted");
  await until(() => isClosed);
});
