import { readdirSync, utimesSync } from "node:fs";
import path from "node:path";
import { readEvents } from "@crystal-tools/store/internal";
import { until, world } from "test-kit";
import { cliIn } from "test-kit/cli";
import { expect, test } from "vitest";
import { agree, guardedServer, startIssuer } from "../../../../packages/runner-mcp/test/issuer.ts";
import { directCli } from "../direct.ts";

const freshIssuer = await startIssuer();
const WHOAMI = ["call", "whoami", "--yes"];

async function tracker() {
  const w = world();
  const cli = directCli(w);
  const issuer = freshIssuer();
  const server = await guardedServer(issuer);
  w.set("home", "tracker", { runner: "mcp", url: server.url });
  const browser = w.write("browser.sh", 'cd "${0%/*}"; printf %s "$1" > opening; mv opening opened');
  const env = { BROWSER: `sh ${browser}` };
  const start = (...flags: string[]) => cli.start(["login", "tracker", ...flags], { env });
  async function signIn() {
    const done = cli.run(["login", "tracker"], { env });
    await until(() => w.exists("opened"));
    await fetch(await agree(w.read("opened")));
    expect(await done).toMatchObject({
      code: 0,
      stderr: expect.stringContaining(`\n${w.read("opened")}\n`),
    });
    expect((await cli.run(["pin", "tracker"])).code).toBe(0);
  }
  return { w, cli, issuer, server, start, signIn };
}

test("twelve processes whose token has expired make one refresh, and all succeed", async () => {
  const { w, issuer, server, signIn } = await tracker();
  await signIn();
  await issuer.expire();
  const together = Promise.withResolvers<void>();
  let refused = 0;
  server.beforeRefusal = () => (++refused === 12 ? together.resolve() : together.promise);

  const results = await Promise.all(Array.from({ length: 12 }, () => cliIn(w).run(WHOAMI)));
  expect(results.map(({ code }) => code)).toEqual(Array(12).fill(0));
  expect(issuer.refreshes).toBe(1);
});

test("the lock of a process that died while refreshing is taken over", async () => {
  const { w, cli, issuer, signIn } = await tracker();
  await signIn();
  await issuer.expire();
  const { child, done } = cli.start(WHOAMI);
  issuer.beforeToken = (response) => (child.kill("SIGKILL"), response.destroy());
  await done;
  issuer.beforeToken = undefined;

  // This stands for the ten seconds that the next process would wait.
  const held = readdirSync(w.home, { recursive: true, encoding: "utf8" }).filter((name) =>
    /^sign-ins.*\.lock./.test(name),
  );
  expect(held).toHaveLength(1);
  utimesSync(path.join(w.home, held[0]!), 0, 0);
  expect((await cli.run(WHOAMI)).code).toBe(0);
});

test("a redirect may be pasted, doctor tells of the sign-in, and logout ends it", async () => {
  const { w, cli, start } = await tracker();
  const checkup = async () =>
    (await cli.json(["doctor"])).document.checks.find(({ name }: { name: string }) => name.endsWith("tracker")).detail;
  const { child, output, done } = start("--no-browser", "--format", "json");
  await until(() => /^http\S+\n/m.test(output.stderr));
  child.stdin.write(`not this\n${await agree(/^http\S+/m.exec(output.stderr)![0])}\r\n`);
  expect(JSON.parse((await done).stdout)).toMatchObject({ set: "tracker", signedIn: true });
  expect([w.exists("opened"), await checkup()]).toEqual([false, expect.stringContaining("Signed in")]);

  expect((await cliIn(w).run(["logout", "tracker"])).stdout).toContain("Signed out");
  expect(await checkup()).toContain("no sign-in");
  expect(readEvents(w.home).events.map(({ event, subject }) => `${event} ${subject}`)).toEqual([
    "login tracker",
    "logout tracker",
  ]);
});

test("an interrupt ends the wait, and stores nothing", async () => {
  const { w, start } = await tracker();
  const { child, output, done } = start("--no-browser");
  await until(() => output.stderr.includes("/auth?"));
  child.kill("SIGINT");
  expect([(await done).code, w.exists(path.join(w.home, "sign-ins.json"))]).toEqual([130, false]);
});
