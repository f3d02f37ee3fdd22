import { loopback } from "test-kit";
import { expect, onTestFinished, test, vi } from "vitest";
import { httpTool, okServer } from "../tool.ts";

/** Redirects `/start` and answers anything else. */
const redirecting = (status: number, location: () => string) =>
  loopback(({ url }, response) =>
    url === "/start" ? response.writeHead(status, { location: location() }).end() : response.end("ok"),
  );

test.each([
  [301, "POST", "GET", ""],
  [302, "POST", "GET", ""],
  [302, "PUT", "PUT", "[1]"],
  [303, "PUT", "GET", ""],
  [307, "POST", "POST", "[1]"],
  [308, "POST", "POST", "[1]"],
])("a %d within the origin turns %s into %s and keeps the headers", async (status, first, method, body) => {
  const server = await redirecting(status, () => "next");
  const { call } = await httpTool({ url: `${server.url}/start`, method: first, body: "[1]", headers: { Key: "k" } });
  expect((await call()).text).toBe("ok");
  expect(server.requests[1]).toMatchObject({ url: "/next", method, body, headers: { key: "k" } });
  expect(server.requests[1].headers["content-type"]).toBe(body ? "application/json" : undefined);
});

test("another origin gets none of the tool's headers, and cannot send them back to the first", async () => {
  const home = await redirecting(302, () => `${away.url}/start`);
  const away = await redirecting(302, () => `${home.url}/back`);
  await (await httpTool({ url: `http://me:pw@${home.host}/start`, headers: { Key: "k" } })).call();
  const seen = [home.requests[0], away.requests[0], home.requests[1]];
  expect(seen.map(({ headers }) => [headers.key, "authorization" in headers])).toEqual([
    ["k", true],
    [undefined, false],
    [undefined, false],
  ]);
});

test("another origin is sent the body, unless it holds a secret", async () => {
  vi.stubEnv("KEY", "fake-secret");
  onTestFinished(() => vi.unstubAllEnvs());
  const away = await okServer();
  const home = await redirecting(307, () => away.url);
  const { call } = await httpTool({ url: `${home.url}/start`, method: "POST", body: "x{{#key}}{{env.KEY}}{{/key}}" });
  expect((await call()).status).toBe("success");
  expect(await call({ key: "yes" })).toMatchObject({ status: "failure", text: expect.stringContaining("secret") });
  expect(away.requests.map(({ body }) => body)).toEqual(["x"]);
});

test.each([
  ["/start", "more than 20 times", 21],
  ["data:text/plain,hello", "other than an HTTP URL", 1],
  ["http://", "other than an HTTP URL", 1],
])("a redirect to %s is a failure", async (location, reason, requests) => {
  const server = await redirecting(302, () => location);
  const result = await (await httpTool({ url: `${server.url}/start` })).call();
  expect(result).toMatchObject({ status: "failure", text: expect.stringContaining(reason) });
  expect(server.requests).toHaveLength(requests);
});

test("of headers that a proxy has repeated the first counts, but every Link is given", async () => {
  const link = ["</2>; rel=next", "</9>; rel=last"];
  const type = "text/plain; charset=iso-8859-1";
  const server = await loopback(({ url }, response) =>
    url === "/start"
      ? response.writeHead(302, { location: ["/next", "/next"] }).end()
      : response.writeHead(200, { link, "content-type": [type, type] }).end(Buffer.from([0xe9])),
  );
  const { call } = await httpTool({ url: `${server.url}/start` });
  expect(await call()).toMatchObject({ text: "é", hint: `Link: ${link.join(", ")}` });
  expect(server.requests[1].url).toBe("/next");
});
