import { execManifest, world } from "test-kit";
import { hasSandbox } from "test-kit/sandbox";
import { expect, test } from "vitest";
import { execHost, planOf } from "./sets.ts";

const running = (script: string, more: object) => execManifest(["sh", "-c", script], {}, { sandbox: true, ...more });

test.skipIf(!hasSandbox)(
  "a kept home is one set's, one project's and one tenant's, and no other tool can read it",
  async () => {
    const w = world();
    const counter = running("printf x >> ~/visits; cat ~/visits", { keepHome: true, readOnly: true });
    w.set("home", "ours", counter);
    w.set("project", "theirs", counter);
    w.write("other/.crystal/tools/theirs/tools.json", JSON.stringify(counter));
    w.set(
      "home",
      "look",
      running(`find ${w.home} -name visits; ls -d ${w.home}/tools/ours`, { permissions: { read: [w.home] } }),
    );
    const counts = [];
    for (const options of [{}, { workspace: w.at("other") }, { dataDirectory: w.at("tenant") }, {}]) {
      const host = await execHost(w, options);
      for (const name of ["ours", "theirs"]) counts.push((await host.call({ name, arguments: {} })).text.length);
    }
    expect(counts).toEqual([1, 1, 2, 1, 1, 1, 3, 2]);
    expect((await (await execHost(w)).call({ name: "look", arguments: {} })).text).toBe(`${w.home}/tools/ours\n`);
  },
);

test.skipIf(!hasSandbox).each([
  [3, 99],
  [99, 3],
])("of the operator's limit of %i and a set's of %i, the lower wins", async (operator, own) => {
  const w = world();
  w.write(`${w.home}/config.json`, JSON.stringify({ crystalTools: { sandbox: { limits: { processes: operator } } } }));
  w.set("project", "tool", running("for n in 1 2 3 4 5; do sleep 30 & done; wait", { limits: { processes: own } }));
  expect((await (await execHost(w)).call({ name: "tool", arguments: {} })).text).toContain(
    "the 3 that limits.processes",
  );
});

test.skipIf(!hasSandbox)('with "*", the password in the host\'s proxy variable is redacted', async () => {
  const w = world();
  w.set("home", "tool", running('printf %s "$https_proxy"', { permissions: { network: ["*"] } }));
  const host = await execHost(w, { env: { PATH: process.env.PATH, https_proxy: "http://ada:made-up-word@a.invalid" } });
  expect((await host.call({ name: "tool", arguments: {} })).text).toBe("http://ada:[redacted]@a.invalid");
});

test.each([
  { limits: { memoryMb: "512" } },
  { limits: 512 },
  ...[
    "*:0",
    "*:65536",
    "tcp://db.test",
    "tcp://*.test:5432",
    "tcp://db.test:22",
    "tcp://10.0.0.1:5432",
    "tcp://[2001:db8::1]:5432",
  ].map((host) => ({ permissions: { network: [host] } })),
])("%j refuses the set", async (more) => {
  expect((await planOf(world().workspace, running("", more))).plan).toBeUndefined();
});

test("trust is told of any host, and of each tcp:// one", async () => {
  const network = ["*:443", "tcp://127.0.0.1:5432", "tcp://[::1]:5432", "tcp://db.test:5432"];
  const { plan } = await planOf(world().workspace, running("", { permissions: { network } }));
  expect(plan.summary.join("\n")).toMatch(/tcp:\/\/db\.test:5432.*\nmay connect to any host on port 443/);
});
