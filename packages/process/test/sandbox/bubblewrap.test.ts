import { execFileSync } from "node:child_process";
import fs from "node:fs";
import { isRunning, until } from "test-kit";
import { openInheritable } from "test-kit/descriptors";
import { hasSandbox } from "test-kit/sandbox";
import { describe, expect, test } from "vitest";
import { remedy } from "../../src/sandbox/diagnose.ts";
import { unreadableByOthers } from "../../src/sandbox/view/root-only.ts";
import { childrenOf, hostProgram, pidsIn } from "../calls.ts";
import { confinedWorld, hostRule } from "./confined.ts";

const commandLines = () => execFileSync("ps", ["-Aww", "-o", "args="], { encoding: "utf8" });

describe.skipIf(!hasSandbox)("bubblewrap", () => {
  test("a hidden file or folder is empty and read-only, and a right below one still holds", async () => {
    const w = confinedWorld();
    for (const file of [".env", ".aws/key", ".aws/config"]) w.write(`app/${file}`, file);
    const rights = { app: "write", "app/.env": "hidden", "app/.aws": "hidden", "app/.aws/config": "read" };
    const paths = Object.entries(rights).map(([name, access]) => ({ path: w.at(name), access }));
    const script = "cat .env .aws/* && ! (: > .env) && ! (: > .aws/new) && ! rm .env";
    expect(await w.sh(script, { sandbox: w.rights({ paths }) })).toMatchObject({ text: ".aws/config", exitCode: 0 });
  });

  test("a write that could only vanish fails, but /tmp is there to use", async () => {
    const w = confinedWorld();
    const { text } = await w.sh(`for file in /new ${w.root}/new /run/new /tmp/new; do touch $file && echo $file; done`);
    expect(text).toBe("/tmp/new\n");
  });

  test("a right to / or /proc shows neither the host's processes nor its /run and /tmp", async () => {
    const w = confinedWorld();
    const paths = ["/", "/proc", w.workspace].map((path) => ({ path, access: "read" }));
    const script = `ls /run; ls -d /var; test -e /proc/${process.pid}/cmdline && echo process; cat ${w.diary}`;
    expect((await w.sh(`${script}; true`, { sandbox: w.rights({ paths }) })).text).toBe("sandbox\n/var\n");
    expect((await w.free(script)).text).toMatch(/process\nprivate/);
  });

  test("a path that became a link after it was judged is not mounted", async () => {
    const w = confinedWorld();
    const paths = [w.workspace, w.link("app/service", w.user)].map((path) => ({ path, access: "write" }));
    const output = await w.sh(`cat ${w.diary} service/diary.txt`, { sandbox: w.rights({ paths }) });
    expect(output).toEqual({ failed: true, text: expect.stringContaining("service changed") });
  });

  test("no descriptor but the three streams reaches it, even one that the host was started with", () => {
    const w = confinedWorld();
    const paths = [w.workspace, w.write("app/.git", "")].map((path) => ({ path, access: "write" }));
    const program = `
      for (const sandbox of [undefined, ${JSON.stringify(w.rights({ paths }))}]) {
        const call = { program: "sh", args: ["-c", "cat /dev/fd/40 || ls /proc/$$/fd"], sandbox };
        process.stdout.write((await runProcess(call, context)).text);
      }`;
    const args = ["-c", `exec "$@" 40<${w.diary}`, "bash", process.execPath, hostProgram(w, program)];
    expect(execFileSync("bash", args, { encoding: "utf8" })).toBe("private\n0\n1\n2\n");
  });

  test("nor does one that a native library of the host opens later", async () => {
    const w = confinedWorld();
    const script = "ls /proc/$$/fd; true";
    await w.sh(script);
    await openInheritable();
    expect((await w.free(script)).text).not.toBe("0\n1\n2\n");
    expect((await w.sh(script)).text).toBe("0\n1\n2\n");
  });

  test("a NUL in a variable cannot add an option", async () => {
    const w = confinedWorld();
    const output = await w.sh(`cat ${w.diary}`, { env: { NAME: `x\0--ro-bind\0${w.user}\0${w.user}` } });
    expect(output).toEqual({ failed: true, text: expect.stringContaining("NUL") });
  });

  test.each([[[]], [[hostRule("http://127.0.0.1:1")]]])(
    "cancelling leaves time to tidy up, with hosts %j",
    async (network) => {
      const w = confinedWorld();
      const controller = new AbortController();
      const script = "trap 'sleep 0.1; printf tidied; exit' TERM; : > up; sleep 100 & wait";
      const output = w.sh(script, { sandbox: w.rights({ network }) }, { signal: controller.signal });
      await until(() => w.exists("app/up"));
      controller.abort();
      expect(await output).toMatchObject({ failed: true, text: "tidied" });
    },
  );

  test("a daemon ends with its call", async () => {
    const w = confinedWorld();
    const marker = `daemon-of-${w.root}`;
    const daemon = `setsid sh -c 'trap "" TERM; : > up; sleep 100; :' ${marker} > /dev/null 2>&1`;
    expect(await w.sh(`(${daemon} &); until [ -e up ]; do sleep 0.01; done`)).toMatchObject({ exitCode: 0 });
    await expect.poll(commandLines, { timeout: 10_000 }).not.toContain(marker);
  });

  test.each(["cancelled", "killed"])("a sandbox ends if its bubblewrap is %s while setting it up", async (how) => {
    const w = confinedWorld();
    // bubblewrap copies this pipe while it sets the sandbox up, and the pipe never ends.
    const held = `mkfifo ${w.at("gate")}; PATH='${w.env.PATH}' exec bwrap --file 99 /held "$@" 99<> ${w.at("gate")}`;
    w.write("held/bwrap", `#!/bin/bash\nPATH=/usr/bin:/bin; echo $$ > ${w.at("app/pids")}; ${held}`);
    w.env.PATH = `${w.at("held")}:${w.env.PATH}`;
    const controller = new AbortController();
    const output = w.sh(`: > ${w.at("app/ran")}`, {}, { signal: controller.signal });
    const [bubblewrap] = await pidsIn(w, 1);
    await until(() => childrenOf(bubblewrap).some(({ command }) => command.startsWith("bwrap")));
    const [leader] = childrenOf(bubblewrap);

    if (how === "killed") process.kill(bubblewrap, "SIGKILL");
    else controller.abort();
    expect(await output).toMatchObject({ failed: true });
    await until(() => !isRunning(leader.pid));
    expect(w.exists("app/ran")).toBe(false);
  });

  test("a privileged name that appears, or a privileged link that is replaced, is told", async () => {
    const w = confinedWorld();
    const privilegedLinks = [".kept", ".moved", ".gone"].map((path) => ({ path, target: "shared" }));
    for (const { path, target } of privilegedLinks) w.link(`app/${path}`, target);
    const sandbox = w.rights({ absentNames: [".absent", ".new"], privilegedLinks });
    const { footer } = await w.sh(": > .new; ln -sfn other .moved; rm .gone", { sandbox });
    expect(footer).toContain("in the workspace: .new, .moved, .gone.");
  });

  test("a failure says so if the workspace is read-only", async () => {
    const w = confinedWorld();
    const sandbox = w.rights({ paths: [{ path: w.workspace, access: "read" }] });
    expect((await w.sh(": > new", { sandbox })).footer).toContain('add "." to permissions.write');
    expect((await w.sh(": > new", { sandbox: { ...sandbox, readOnly: true } })).footer).toContain('"readOnly"');
  });

  test("a missing interpreter is not blamed on the sandbox", async () => {
    const w = confinedWorld();
    const { text } = await w.sh("", { program: w.write("app/dos", "#!/bin/sh\r\n") });
    expect(text).toMatch(/^Cannot start .*dos in its sandbox.*#! line/);
  });

  test("a relay that does not start keeps the program from running", async () => {
    const w = confinedWorld();
    w.env.PATH = `${w.at("broken")}:${w.env.PATH}`;
    w.write("broken/socat", "#!/bin/sh\necho out of order >&2");
    const output = await w.sh(": > ran", { sandbox: w.rights({ network: [hostRule("http://127.0.0.1:1")] }) });
    expect([output.stderr, w.exists("app/ran")]).toEqual([expect.stringMatching(/out of order[^]*doctor/), false]);
  });

  test.runIf(process.getuid() === 0)("root cannot read what only root may, in /etc", async () => {
    const script = "find /etc -type f ! -perm -o=r -size +0 | wc -l";
    expect((await confinedWorld().sh(script)).text).toBe("0\n");
  });
});

test("the list of files that others cannot read follows the disk", async () => {
  const w = confinedWorld();
  const [open, closed] = [w.write("etc/deep/open", "text"), w.write("etc/closed", "text")];
  fs.chmodSync(closed, 0o600);
  expect(unreadableByOthers(w.at("etc"))).toEqual([closed]);
  fs.chmodSync(open, 0o640);
  await expect.poll(() => unreadableByOthers(w.at("etc")).toSorted()).toEqual([closed, open]);
});

test.runIf(process.platform === "linux")("that list has a file whose name is not UTF-8", () => {
  const folder = confinedWorld().workspace;
  fs.writeFileSync(Buffer.from(`${folder}/caf\xe9`, "latin1"), "text", { mode: 0o600 });
  expect(unreadableByOthers(folder)).toEqual([`${folder}/caf\udce9`]);
});

test.each([
  ["bwrap was not found on PATH.", {}, /apt install bubblewrap/],
  ["srt was not found on PATH.", {}, /npm install/],
  ["bwrap: Unknown option --ro-bind-fd", {}, /Update bubblewrap/],
  ["bwrap: setting up uid map: Permission denied", { "kernel/apparmor_restrict_unprivileged_userns": "1" }, /AppArmor/],
  ["bwrap: No permissions to create new namespace", { "user/max_user_namespaces": "0" }, /sysctl user.max/],
  ["bwrap: Creating new namespace failed: Operation not permitted", {}, /container.*--security-opt/],
])("the remedy for %s", (reason, settings: Record<string, string>, advice) => {
  expect(remedy(reason, (name) => settings[name]).join(" ")).toMatch(advice);
});
