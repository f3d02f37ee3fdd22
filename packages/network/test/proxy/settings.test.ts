import { proxyFor } from "@crystal-tools/network/internal";
import { expect, test } from "vitest";

test.each([
  ["example.com", "http://example.com http://a.example.com. https://EXAMPLE.com:9", "http://badexample.com"],
  [".Example.com.", "http://example.com http://a.example.com", "http://example.org"],
  ["*.example.com", "http://a.example.com", "http://example.com"],
  ["a.test:443, b.test", "https://a.test http://b.test:1", "http://a.test https://a.test:444"],
  ["::1", "http://[::1] http://[0:0::1]:81", "http://[::2] http://localhost:1"],
  ["[::1]:81 [::2]", "http://[::1]:81 http://[::2]", "http://[::1]"],
  ["10.0.0.0/8,fd00::/8", "http://10.200.0.1 http://[fd12::1]", "http://11.0.0.1 http://10.0.0.1.example.com"],
  ["0.1,10.0.0.0/33,10.0.0.0/,/,:,.", "", "http://10.0.0.1 http://10.0.0.0 http://example.com."],
  ["a.test,*", "http://10.0.0.1 http://b.test", ""],
])("NO_PROXY=%s", (NO_PROXY, direct, proxied) => {
  const urls = `${direct} ${proxied}`.trim().split(" ");
  const exempt = urls.filter((url) => !proxyFor(new URL(url), { HTTP_PROXY: "proxy.test:3128", NO_PROXY }));
  expect(exempt.join(" ")).toBe(direct);
});

test("https: takes HTTP_PROXY when its own is empty, and only the proxy that applies must be sound", () => {
  const [plain, secure] = [new URL("http://a.test"), new URL("https://a.test")];
  expect(proxyFor(secure, { https_proxy: " ", HTTP_PROXY: "socks5h://p.test" })?.href).toBe("socks5://p.test");
  expect(proxyFor(plain, { HTTPS_PROXY: "socks4://p.test" })).toBeUndefined();
  expect(() => proxyFor(secure, { HTTPS_PROXY: "socks4://p.test" })).toThrow("HTTPS_PROXY is not");
});
