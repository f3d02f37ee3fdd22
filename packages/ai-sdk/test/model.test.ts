import { generateText } from "ai";
import { loopback } from "test-kit";
import { expect, onTestFinished, test, vi } from "vitest";
import { languageModel } from "../src/model.ts";

const answering = (content: string) =>
  loopback((_, response) => response.end(JSON.stringify({ choices: [{ message: { role: "assistant", content } }] })));

test("an endpoint is reached through the proxy, unless NO_PROXY covers it", async () => {
  const [endpoint, proxy] = [await answering("direct"), await answering("proxied")];
  const ask = async () =>
    (await generateText({ model: await languageModel({ baseUrl: endpoint.url, name: "any" }), prompt: "Hi" })).text;
  onTestFinished(() => void vi.unstubAllEnvs());
  vi.stubEnv("http_proxy", proxy.url).stubEnv("no_proxy", "example.com");
  expect(await ask()).toBe("proxied");
  vi.stubEnv("no_proxy", "127.0.0.0/8");
  expect(await ask()).toBe("direct");
});
