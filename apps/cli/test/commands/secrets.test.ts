import { execFileSync } from "node:child_process";
import fs from "node:fs";
import { SecretStore } from "@crystal-tools/store/internal";
import { execManifest, type World, world } from "test-kit";
import { cliIn, environmentOf } from "test-kit/cli";
import { hasSandbox, isInstalled } from "test-kit/sandbox";
import { CTRL_C, ENTER, terminalIn } from "test-kit/terminal";
import { expect, onTestFinished, test } from "vitest";
import { directCli } from "../direct.ts";

const VALUE = "made-up-4471-value";
const storedIn = (w: World) => new SecretStore(w.home).list().secrets;

test("set, list and remove show no value, keep the file private, and go on record", async () => {
  const w = world();
  const cli = directCli(w);
  const secrets = { KEY: { from: "PIPED" }, LENT: {}, LACKING: {}, SPARE: { optional: true } };
  w.set("home", "owner", execManifest(["true"], {}, { secrets }));
  const env = { LENT: "from the environment" };
  const printed = [
    await cli.run(["secrets", "set", "PIPED"], { input: `\uFEFF ${VALUE}\n\r\n` }),
    await cli.run(["secrets", "set", "ASKED", "--", "./vault", "--help"]),
    await cli.run(["secrets", "list"], { env }),
    await cli.run(["connect", "codex"], { env }),
    await cli.run(["doctor", "--format", "text"], { env }),
  ].map(({ stdout, stderr }) => stdout + stderr);
  expect(storedIn(w)).toMatchObject([{ value: ` ${VALUE}\n` }, { command: [`${w.workspace}/vault`, "--help"] }]);
  expect(fs.statSync(`${w.home}/secrets.json`).mode & 0o777).toBe(0o600);
  expect(printed[0]).toContain("ends with a space");
  expect(printed[1]).toContain("outside the sandbox");
  expect(printed[3]).toContain("variables set: LACKING, LENT, SPARE\n");
  expect(printed[4]?.match(/(?<=secrets\sset\s+)\w+/g)).toEqual(["LACKING"]);
  expect((await cli.json(["secrets", "list"], { env })).document.secrets).toEqual([
    { name: "ASKED", source: "command", sets: [] },
    { name: "LACKING", source: "missing", sets: ["owner"] },
    { name: "LENT", source: "environment", sets: ["owner"] },
    { name: "PIPED", source: "store", sets: ["owner"] },
    { name: "SPARE", source: "missing", sets: ["owner"] },
  ]);

  expect((await cli.run(["secrets", "remove", "PIPED"])).code).toBe(0);
  expect((await cli.run(["secrets", "remove", "ASKE"])).stderr).toContain('Did you mean "ASKED"?');
  const events = w.read(`${w.home}/logs/events.jsonl`);
  expect(events.match(/secret\.\w+/g)).toEqual(["secret.set", "secret.set", "secret.remove"]);
  expect(printed.join() + events + w.read(`${w.home}/secrets.json`)).not.toContain(VALUE);
});

test.for([
  ["TOKEN", VALUE],
  [`TOKEN=${VALUE}`],
  ["TOKEN", VALUE, "--", "cat"],
  ["TOKEN", "--"],
  [`TOKEN ${VALUE}`],
  ["TOKEN", "--", `echo ${VALUE}`],
])("set %s is refused, and not repeated", async (words) => {
  const w = world();
  const { code, stderr } = await directCli(w).run(["secrets", "set", ...words], { input: "piped" });
  expect([code, stderr.includes(VALUE), storedIn(w)]).toEqual([2, false, []]);
});

test("a command that cannot start is told of by set and by doctor, and neither repeats it", async () => {
  const w = world();
  const cli = directCli(w);
  w.set("home", "owner", execManifest(["true"], {}, { secrets: ["TOKEN"] }));
  const { stderr } = await cli.run(["secrets", "set", "TOKEN", "--", VALUE]);
  const { code, stdout } = await cli.run(["doctor", "--format", "json"]);
  expect([code, stderr, stdout]).toEqual([1, ...Array(2).fill(expect.stringContaining("cannot start"))]);
  expect(stderr + stdout).not.toContain(VALUE);
});

test.skipIf(!hasSandbox)("certificates, commands and sign-ins load only for a set that uses them", async () => {
  const w = world();
  const recorder = w.write(
    "record.cjs",
    `const fs = require("node:fs");
    const read = fs.readFileSync;
    fs.readFileSync = (file, ...more) => {
      if (/\\.cjs$/.test(file)) fs.appendFileSync(${JSON.stringify(w.at("loaded"))}, read(file));
      return read(file, ...more);
    };`,
  );
  const marks = { authority: "O=crystal-tools sandbox", command: "printed more than 1 MiB", signIn: "code_verifier" };
  async function loadedFor(entry: object, env: Record<string, string>): Promise<string[]> {
    const permissions = { network: ["127.0.0.1"] };
    w.set("home", "owner", execManifest(["true"], {}, { sandbox: true, permissions, secrets: { TOKEN: entry } }));
    w.write("loaded", "");
    await cliIn(w).run(["call", "owner", "--yes"], { env: { ...env, NODE_OPTIONS: `-r ${JSON.stringify(recorder)}` } });
    return Object.entries(marks).flatMap(([name, mark]) => (w.read("loaded").includes(mark) ? name : []));
  }
  await new SecretStore(w.home).set("TOKEN", { command: ["echo", VALUE] });
  expect(await loadedFor({}, { TOKEN: VALUE })).toEqual([]);
  expect(await loadedFor({ hosts: ["127.0.0.1"] }, {})).toEqual(["authority", "command"]);
});

test("nor is a value repeated when set is left out", async () => {
  const { code, stderr } = await directCli(world()).run(["secrets", `TOKEN=${VALUE}`]);
  expect([code, stderr]).toEqual([2, expect.stringContaining('not "TOKEN=..."')]);
});

test.for([
  ["is empty", "\n"],
  ["is not UTF-8", Buffer.from("made-up-é", "latin1")],
] as const)("a value that %s does not replace a stored one", async ([fault, input]) => {
  const w = world();
  await new SecretStore(w.home).set("TOKEN", { value: VALUE });
  expect((await directCli(w).run(["secrets", "set", "TOKEN"], { input })).stderr).toContain(fault);
  expect(storedIn(w)).toMatchObject([{ value: VALUE }]);
});

test.for([
  [`${VALUE}x\x7f${ENTER}`, 0, [VALUE]],
  [`${VALUE}${ENTER}a second line${ENTER}the last`, 0, [`${VALUE}\na second line\nthe last`]],
  [`${VALUE}${CTRL_C}`, 130, []],
] as const)("the prompt shows nothing of %j", async ([keys, status, values]) => {
  const w = world();
  const terminal = terminalIn(w, ["secrets", "set", "TOKEN"]);
  await terminal.waitFor("(hidden)");
  terminal.type(keys);
  const { code, raw } = await terminal.done;
  expect([code, raw.includes("made-up")]).toEqual([status, false]);
  expect(storedIn(w)).toMatchObject(values.map((value) => ({ value })));
});

test.skipIf(!isInstalled("pass") && !process.env.REQUIRE_SANDBOX)("pass serves as a vault", async () => {
  const w = world();
  const cli = directCli(w);
  const run = (line: string, input = "") => {
    const [program = "", ...args] = line.split(" ");
    execFileSync(program, args, { env: environmentOf(w), input, stdio: "pipe" });
  };
  onTestFinished(() => run("gpgconf --kill gpg-agent"));
  run("gpg --batch --passphrase= --quick-generate-key vault@example.test future-default");
  run("pass init vault@example.test");
  w.set(
    "home",
    "owner",
    execManifest(["sh", "-c", 'printf "<%s>" "$TOKEN" | tee received'], {}, { secrets: ["TOKEN"] }),
  );
  await cli.run(["secrets", "set", "TOKEN", "--", "pass", "show", "acme/token"]);

  const lacking = await cli.run(["call", "owner", "--yes"]);
  expect([lacking.code, lacking.stderr]).toEqual([1, expect.stringMatching(/not\sin\sthe\spassword\sstore/)]);
  run("pass insert --multiline acme/token", `${VALUE}\n`);
  expect((await cli.json(["call", "owner", "--yes"])).document.text).toBe("<[redacted]>");
  expect(w.read("app/received")).toBe(`<${VALUE}>`);
});
