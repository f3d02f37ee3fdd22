import { existsSync, rmSync } from "node:fs";
import type { Note } from "@crystal-tools/contract/runner";
import { openRegistry } from "@crystal-tools/host";
import { execRunner } from "@crystal-tools/runner-exec";
import { httpRunner } from "@crystal-tools/runner-http";
import { moduleRunner } from "@crystal-tools/runner-module";
import { shellRunner } from "@crystal-tools/runner-shell";
import { loopback, until, type World, world } from "test-kit";
import { hostIn } from "test-kit/host";
import { stage, tool } from "test-kit/stage";
import { expect, onTestFinished, test, vi } from "vitest";

const runners = [execRunner(), moduleRunner(), shellRunner(), httpRunner()];
const ABOUT = { description: "A tool.", schema: { type: "object" } };

function printer(w: World, name: string, script: string, more = {}) {
  w.set("home", name, { runner: "exec", ...ABOUT, command: ["sh", "-c", script], ...more });
}

test("two hosts in one process each give their tools their own environment, with every runner", async () => {
  const w = world();
  vi.stubEnv("TENANT", "process").stubEnv("ONLY_HERE", "leaked");
  onTestFinished(() => void vi.unstubAllEnvs());
  const server = await loopback((request, response) => response.end(request.url));
  printer(w, "by_exec", 'printf %s "$TENANT$ONLY_HERE"');
  for (const isolation of ["isolate", "process"]) {
    const permissions = { env: ["TENANT", "ONLY_HERE"] };
    w.set(
      "home",
      isolation,
      { runner: "module", entry: "index.mjs", isolation, permissions },
      {
        "index.mjs": `import { defineTool } from "@crystal-tools/contract";
        export default defineTool({ ...${JSON.stringify(ABOUT)}, name: "by_${isolation}", invoke: () => process.env.TENANT + (process.env.ONLY_HERE ?? "") });`,
      },
    );
  }
  w.write(
    `${w.home}/tools.toml`,
    `
    [[tools]]
    name = "by_shell"
    description = "A tool."
    executor = "shell"
    command = 'printf %s "$TENANT$ONLY_HERE"'
    [[tools]]
    name = "by_http"
    description = "A tool."
    executor = "http"
    url = "${server.url}/{{env.TENANT}}"`,
  );

  const hosts = await Promise.all(
    ["ada", "bob"].map((TENANT) => hostIn(w, { runners, approval: "full", env: { PATH: process.env.PATH, TENANT } })),
  );
  for (const kind of ["exec", "isolate", "process", "shell", "http"]) {
    const results = await Promise.all(hosts.map((host) => host.call({ name: `by_${kind}` }, { yes: true })));
    expect(
      results.map(({ text }) => text.replace("/", "")),
      kind,
    ).toEqual(["ada", "bob"]);
  }
});

test("a secret reaches only the set that lists it, is redacted everywhere, and must be set", async () => {
  const w = world();
  const env: Record<string, string | undefined> = { PATH: process.env.PATH, TOKEN: "made-up-token" };
  printer(w, "owner", 'printf %s "$TOKEN" | tee leak', { secrets: ["TOKEN"] });
  printer(w, "other", 'printf "<%s>" "$TOKEN"; cat leak');
  const host = await hostIn(w, { runners, approval: "full", env });

  expect((await host.call({ name: "owner" })).text).toBe("[redacted]");
  expect(w.read("app/leak")).toBe("made-up-token");
  expect((await host.call({ name: "other" })).text).toBe("<>[redacted]");
  env.TOKEN = "";
  expect(await host.call({ name: "owner" })).toMatchObject({
    status: "failure",
    text: expect.stringContaining("TOKEN"),
  });
});

test("a watching host reopens its sets when another declares a secret, or the sandbox becomes required", async () => {
  const w = world();
  const { runners, install, events } = stage(w);
  install("home", "steady");
  const host = await hostIn(w, { runners });
  await host.watch();
  const openings = () => events.filter((event) => event === "open steady").length;

  install("home", "plain");
  await until(() => events.includes("open plain"));
  expect(openings()).toBe(1);
  install("home", "secretive", undefined, { secrets: ["TOKEN"] });
  await until(() => openings() === 2);
  w.write(`${w.home}/config.json`, { crystalTools: { sandbox: { require: true } } });
  await until(() => openings() === 3);
});

test("a host for one call opens only the sets up to the one that wins the name", async () => {
  const w = world();
  const { runners, install, events } = stage(w);
  install("home", "a", [tool("two words")]);
  install("home", "b", [tool("wanted", { invoke: () => ({ text: "from b" }) })]);
  install("home", "c", [tool("wanted")], { secrets: ["TOKEN"] });
  const host = await hostIn(w, { runners, openFor: "wanted", approval: "full", env: { TOKEN: "from b" } });

  expect([events.filter((event) => event.startsWith("open")), host.notes]).toEqual([["open a", "open b"], []]);
  // The secrets of a set that was not opened still count.
  expect((await host.call({ name: "wanted" })).text).toBe("[redacted]");
  expect((await hostIn(w, { runners, openFor: "absent" })).notes).toHaveLength(2);
});

test("with no workspace a call fails, and the workspace is not made again", async () => {
  const w = world();
  printer(w, "idle", "true");
  const host = await hostIn(w, { runners, approval: "full" });
  rmSync(w.workspace, { recursive: true });

  expect(await host.call({ name: "idle" })).toMatchObject({
    status: "failure",
    text: expect.stringContaining("no longer exists"),
  });
  expect(existsSync(w.workspace)).toBe(false);
});

const WITH_TOKEN = { runners, approval: "full", env: { PATH: process.env.PATH, TOKEN: "made-up-token" } } as const;
const PRINT_TOKEN = 'printf "<%s>" "$TOKEN"';

test("a project set does not get the secret of the home set that it hides", async () => {
  const w = world();
  printer(w, "deploy", "true", { secrets: ["TOKEN"] });
  w.set("project", "deploy", { runner: "exec", ...ABOUT, command: ["sh", "-c", PRINT_TOKEN] });

  expect((await (await hostIn(w, WITH_TOKEN)).call({ name: "deploy" })).text).toBe("<>");
});

test("a set with a wrong setting keeps its secrets, but an untrusted one takes none that way", async () => {
  const w = world();
  printer(w, "owner", "true", { secrets: ["TOKEN"], readOnly: "yes" });
  w.set("project", "greedy", { runner: "exec", ...ABOUT, command: ["true"], secrets: ["PLAIN"], readOnly: "yes" });
  printer(w, "other", `${PRINT_TOKEN} "$PLAIN"`);
  const host = await hostIn(w, { ...WITH_TOKEN, env: { ...WITH_TOKEN.env, PLAIN: "for everyone" } });

  expect((await host.call({ name: "other" })).text).toBe("<><for everyone>");
});

test("code that fails while loading shows no secret, and is not given another set's by validate", async () => {
  const w = world();
  const files = { "index.mjs": 'throw new Error("<" + process.env.TOKEN + ">");' };
  const manifest = { runner: "module", entry: "index.mjs", isolation: "process" };
  w.set("home", "owner", { ...manifest, secrets: ["TOKEN"] }, files);
  w.set("home", "other", manifest, files);
  const registry = await openRegistry({ ...w, ...WITH_TOKEN });
  const shown = (notes: readonly Note[]) => notes.map(({ message }) => /<.*>/.exec(message)?.[0]);

  const folders = ["other", "owner"].map((name) => `${w.home}/tools/${name}`);
  expect(shown(await registry.validate(folders))).toEqual(["<undefined>", "<[redacted]>"]);
  expect(shown((await hostIn(w, WITH_TOKEN)).notes)).toEqual(["<undefined>", "<[redacted]>"]);
});

test("the secret of a disabled set is redacted when the set is tested", async () => {
  const w = world();
  printer(w, "owner", PRINT_TOKEN, { secrets: ["TOKEN"], enabled: false });
  const cases = [{ name: "prints", tool: "owner", arguments: {}, expect: { text: "<[redacted]>" } }];
  w.write(`${w.home}/tools/owner/tools.test.json`, { cases });

  const tested = await (await openRegistry({ ...w, ...WITH_TOKEN })).test(["owner"]);
  expect(tested.cases.map(({ failure }) => failure)).toEqual([undefined]);
});

test("a trusted project set keeps its secrets while its trust has lapsed, and one never trusted claims none", async () => {
  const w = world();
  const env = { PATH: process.env.PATH, TOKEN: "made-up-token" };
  printer(w, "other", 'printf "<%s>" "$TOKEN"');
  const owner = w.set("project", "owner", {
    runner: "exec",
    ...ABOUT,
    command: ["true"],
    secrets: ["TOKEN", "toString"],
  });
  const seen = async () => (await (await hostIn(w, { runners, approval: "full", env })).call({ name: "other" })).text;

  expect(await seen()).toBe("<made-up-token>");
  await (await openRegistry({ ...w, runners })).trust([]);
  w.write(`${owner}/more`, "changed");
  expect(await seen()).toBe("<>");
});
