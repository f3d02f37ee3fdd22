import type { RequestHead } from "@crystal-tools/contract/runner";
import { moduleRunner } from "@crystal-tools/runner-module";
import { loopback, world } from "test-kit";
import { hostIn } from "test-kit/host";
import { expect, test } from "vitest";
import { StandIn, standInsFor } from "../../src/secrets/stand-ins.ts";

const VALUE = "made up/$&=välue";

function bind(value: string | undefined) {
  const hosts = [
    { written: "", host: "api.test", subdomains: false, port: undefined },
    { written: "", host: "wide.test", subdomains: true, port: 8443 },
    { written: "", host: "127.0.0.1", subdomains: false, port: 81 },
  ];
  const secret = { name: "KEY", from: "TOKEN", optional: false, hosts, headers: ["X-Api-Key"], query: ["key"] };
  const standIn = new StandIn();
  const standIns = standInsFor([{ secret, standIn, value: () => value }]);
  const fill = (head: Partial<RequestHead>, origin = "https://api.test") =>
    standIns.fill(new URL(origin), { target: "/", headers: [], ...head });
  return { standIn, standIns, held: standIn.textFor(value), fill };
}

test.for([
  ["https://api.test", true],
  ["https://API.test.:444", true],
  ["https://a.wide.test:8443", true],
  ["http://127.0.0.1:81", true],
  ["http://api.test", false],
  ["http://a.wide.test:8443", false],
  ["https://wide.test:8443", false],
  ["https://a.wide.test", false],
  ["https://api.test.other.test", false],
  ["https://notapi.test", false],
  ["http://127.0.0.1:82", false],
] as const)("a request to %s gets the value: %s", ([origin, gets]) => {
  const { held, fill, standIns } = bind("made-up");
  expect(fill({ headers: [["authorization", held]] }, origin).headers).toEqual([
    ["authorization", gets ? "made-up" : held],
  ]);
  expect(standIns.covers(new URL(origin))).toBe(gets);
});

test("the value goes only in the named places, encoded for each", () => {
  const { held, fill } = bind(VALUE);
  const basic = (login: string) => `basic ${Buffer.from(login).toString("base64")}`;
  const target = (key: string) => `/key=${held}?q=${held}&key=${key};q=${held}&k%65y=${key}&${held}&next=?key=${held}`;
  const headers = (key: string, login: string): RequestHead["headers"] => [
    ["AUTHORIZATION", basic(`ada:${login}`)],
    ["x-api-key", `a ${key}`],
    ["Cookie", held],
    ["X-Note", basic(held)],
  ];
  expect(fill({ target: target(held), headers: headers(held, held) })).toEqual({
    target: target(encodeURIComponent(VALUE)),
    headers: headers(Buffer.from(VALUE).toString("latin1"), VALUE),
  });
});

test("a stand-in changes with the value, an earlier one still works, and another set's does not", () => {
  const { standIn, fill } = bind("newer");
  const [older, newer, other] = [standIn.textFor("older"), standIn.textFor("newer"), bind("newer").held];
  expect(older).not.toBe(newer);
  expect(fill({ target: `/?key=${older}&key=${newer}&key=${other}` }).target).toBe(
    `/?key=newer&key=newer&key=${other}`,
  );
});

test.for(["made-up\nsecond line", undefined])("%j cannot go in a header, and the error does not quote it", (value) => {
  const { held, fill } = bind(value);
  expect(() => fill({ headers: [["authorization", held]] })).toThrow(/^(?!.*made-up).*secrets set TOKEN$/s);
});

test("an isolate sends the value to its host alone, and a redirect neither carries it off nor shows it", async () => {
  const w = world();
  const other = await loopback((_, response) => response.end());
  const api = await loopback(({ url = "" }, response) => {
    const location = url.startsWith("/first") ? url.replace("first", "second") : other.url + url;
    response.writeHead(307, { location }).end();
  });
  const code = `import { defineTool } from "@crystal-tools/contract";
    export default defineTool({ name: "ask", description: "Ask.", schema: { type: "object" }, async invoke() {
      const { KEY, TOKEN = "absent" } = process.env;
      const init = { method: "POST", headers: { authorization: KEY, "x-api-key": KEY }, body: KEY };
      return [KEY, TOKEN, (await fetch("${api.url}/first?key=" + KEY, init)).url].join(" ");
    } });`;
  const secrets = { KEY: { from: "TOKEN", hosts: [api.host], headers: ["X-Api-Key"], query: ["key"] } };
  const permissions = { network: [other.host], env: ["TOKEN"] };
  w.set("home", "ask", { runner: "module", entry: "index.ts", secrets, permissions }, { "index.ts": code });
  const proxy = await loopback((_, response) => response.writeHead(502).end());
  const env = { TOKEN: "made-up-value", http_proxy: proxy.url, no_proxy: other.host };
  const host = await hostIn(w, { runners: [moduleRunner()], approval: "full", env });

  const [held, ...rest] = (await host.call({ name: "ask" })).text.split(" ");
  expect(rest).toEqual(["absent", `${other.url}/second?key=${held}`]);
  const sent = [...api.requests, ...other.requests].map(({ url, headers, body }) => [url, headers["x-api-key"], body]);
  expect(sent).toEqual([
    ["/first?key=made-up-value", "made-up-value", held],
    ["/second?key=made-up-value", "made-up-value", held],
    [`/second?key=${held}`, held, held],
  ]);
});
