import { once } from "node:events";
import http from "node:http";
import net from "node:net";
import { text } from "node:stream/consumers";
import { fetchFor } from "@crystal-tools/network";
import { openConnection } from "@crystal-tools/network/internal";
import { hasSocks, loopback, socksProxy, until } from "test-kit";
import { describe, expect, onTestFinished, test } from "vitest";

async function listening(server: net.Server): Promise<string> {
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => void server.close());
  return `127.0.0.1:${(server.address() as net.AddressInfo).port}`;
}

describe.runIf(hasSocks)("a real SOCKS proxy", () => {
  test("carries a request, to an address or to a name that it looks up", async () => {
    const [origin, socks] = [await loopback((_, response) => response.end("hello")), await socksProxy()];
    for (const host of [origin.host, origin.host.replace("127.0.0.1", "localhost")]) {
      expect(await (await fetchFor({ HTTP_PROXY: `socks5h://${socks.host}` })(`http://${host}`)).text()).toBe("hello");
      await until(() => socks.log().includes(host));
    }
  });

  test("takes a login, and each refusal says why", async () => {
    const origin = await listening(net.createServer((socket) => socket.end("a greeting")));
    const socks = await socksProxy("-u", "ada", "-P", "made@up%");
    const open = (login: string, host = origin) =>
      openConnection(new URL(`https://${host}`), { HTTPS_PROXY: `socks5://${login}${socks.host}` });
    expect(await text(await open("ada:made%40up%@"))).toBe("a greeting");
    await expect(open("")).rejects.toThrow("wants a login");
    await expect(open("ada:wrong@")).rejects.toThrow("refused the user name or the password");

    const closed = net.createServer();
    const gone = await listening(closed);
    closed.close();
    await expect(open("ada:made%40up%@", gone)).rejects.toThrow(`did not reach ${gone}: the connection was refused`);
  });
});

test("a SOCKS proxy gets an IPv6 address as bytes, and one that hangs up or speaks HTTP is an error", async () => {
  let asked = "";
  const proxy = net.createServer((socket) =>
    socket.once("data", () => {
      socket.write(Buffer.from([5, 0]));
      socket.once("data", (data) => socket.end(Buffer.from([5]), () => (asked = data.toString("hex"))));
    }),
  );
  const url = new URL("http://[2001:db8::ab:1]:258");
  await expect(openConnection(url, { http_proxy: `socks5://${await listening(proxy)}` })).rejects.toThrow("hung up");
  expect(asked).toBe("0501000420010db8000000000000000000ab00010102");
  const web = await listening(http.createServer());
  await expect(openConnection(url, { http_proxy: `socks5://${web}` })).rejects.toThrow("does not speak SOCKS5");
});

test("a tunnel keeps what came with the proxy's answer, and a reply after a half-close", async () => {
  const proxy = http.createServer().on("connect", (_, socket) => {
    socket.write("HTTP/1.1 200 OK\r\n\r\nearly, ");
    socket.resume().on("end", () => socket.end("late"));
  });
  const socket = await openConnection(new URL("http://a.invalid"), { http_proxy: await listening(proxy) });
  expect(await text(socket.end())).toBe("early, late");
});

test("an HTTP proxy gets the whole URL, the server's Host and its own login", async () => {
  const proxy = await loopback((_, response) => response.end());
  await fetchFor({ http_proxy: `ada:made-up@${proxy.host}` })("http://a.invalid:81/b?c", { headers: { d: "e" } });
  const headers = { host: "a.invalid:81", d: "e", "proxy-authorization": `Basic ${btoa("ada:made-up")}` };
  expect(proxy.requests).toMatchObject([{ url: "http://a.invalid:81/b?c", headers }]);
});
