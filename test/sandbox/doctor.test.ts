import fs from "node:fs";
import { execManifest, type World, world } from "test-kit";
import { type CliOptions, cliIn } from "test-kit/cli";
import { hasSandbox } from "test-kit/sandbox";
import { expect, test } from "vitest";
import { directCli } from "../../apps/cli/test/direct.ts";

/** The exit status, and the detail of each check that did not pass. */
async function doctor(w: World, env: CliOptions["env"] = {}, flags: string[] = []) {
  const { code, document } = await directCli(w).json(["doctor", ...flags], { env });
  const checks: { name: string; ok: boolean; detail: string }[] = document.checks;
  const failed = checks.filter(({ name, ok }) => !ok && (hasSandbox || name !== "sandbox"));
  return { code, faults: Object.fromEntries(failed.map(({ name, detail }) => [name, detail])) };
}

const containing = (text: string) => expect.stringContaining(text);

test("a machine with nothing installed is healthy, and stays as it was", async () => {
  const w = world();
  fs.rmSync(w.home, { recursive: true });
  const { code, stdout } = await cliIn(w).run(["doctor"]);
  expect([code, w.exists(w.home)]).toEqual([0, false]);
  expect(stdout).toMatch(/^ok +node: .*\nok +isolate: /);
});

test("each set's missing program, unset secret or broken manifest is named, and no tool runs", async () => {
  const w = world();
  w.set("home", "fine", execManifest(["touch", "ran"], {}, { secrets: ["SET_TOKEN"] }), { "tools.test.json": "{" });
  w.set("home", "keyed", execManifest(["true"], {}, { secrets: ["UNSET_TOKEN"] }));
  w.set("home", "off", execManifest(["no-such-program"], {}, { enabled: false }));
  w.set("project", "lost", execManifest(["no-such-program"]));
  w.set("project", "broken", "{");
  const entry = (name: string, command: string) =>
    `[[tools]]\nname = "${name}"\ndescription = "Run."\nexecutor = "shell"\ncommand = "${command}"\n`;
  w.toml(entry("gone", "no-such-command -v") + entry("here", "ls"));

  expect(await doctor(w, { SET_TOKEN: "made-up" })).toEqual({
    code: 1,
    faults: {
      "home set keyed": containing("UNSET_TOKEN"),
      "project set lost": containing("no-such-program"),
      "project set broken": containing("tools.json:1"),
      "tool gone": containing("no-such-command"),
    },
  });
  expect(w.exists("app/ran")).toBe(false);
});

test("an untrusted set is pointed out, and is no fault", async () => {
  const w = world();
  w.set("project", "keyed", execManifest(["true"], {}, { secrets: ["UNSET_TOKEN"] }));
  expect(await doctor(w)).toEqual({
    code: 0,
    faults: { "project set keyed": containing("crystal-tools trust keyed") },
  });
});

test("a set that lacks its packages is pointed out, and is no fault", async () => {
  const w = world();
  w.set("home", "report", execManifest(["true"]), { "requirements.txt": "tabulate" });
  expect(await doctor(w)).toEqual({ code: 0, faults: { "home set report": containing("install report") } });
});

test("limits that srt cannot apply are a fault of the set", async () => {
  const w = world();
  w.config({ crystalTools: { sandbox: { backend: "srt" } } });
  w.set("home", "capped", execManifest(["true"], {}, { sandbox: true, limits: { memoryMb: 512 } }));
  expect((await doctor(w)).faults).toMatchObject({ "home set capped": containing("limits.memoryMb") });
});

test.each(["config.json", "rules.json", "tools.toml", "tool-grants.json", "tool-trust.json", "logs"])(
  "a damaged %s in the home is named",
  async (name) => {
    const w = world();
    w.write(`${w.home}/${name}`, "{ [");
    expect(await doctor(w)).toEqual({ code: 1, faults: { home: containing(name) } });
  },
);

test("a home that anyone can write is a fault", async () => {
  const w = world();
  fs.chmodSync(w.config({}), 0o666);
  expect(await doctor(w)).toEqual({ code: 1, faults: { home: containing("chmod o-w") } });
});

test.skipIf(!hasSandbox)("a sandbox that cannot start is a fault only once a tool needs it", async () => {
  const w = world();
  w.write("bin/bwrap", "#!/bin/sh\necho 'bwrap: setting up uid map: Permission denied' >&2; exit 1");
  const env = { PATH: `${w.at("bin")}:${process.env.PATH}` };
  const faults = { sandbox: containing("user namespaces") };
  w.set("home", "plain", execManifest(["true"]));

  expect(await doctor(w, env)).toEqual({ code: 0, faults });
  expect(await doctor(w, env, ["--sandbox"])).toEqual({ code: 1, faults });
  expect(await doctor(w, {}, ["--sandbox"])).toEqual({ code: 0, faults: {} });
});
