import { execFileSync } from "node:child_process";
import { once } from "node:events";
import { text } from "node:stream/consumers";
import { setImmediate } from "node:timers/promises";
import { holdWatchdog, startProcess } from "@crystal-tools/process";
import { until, world } from "test-kit";
import { expect, onTestFinished, test } from "vitest";
import { hostProgram, pidsIn, sh } from "./calls.ts";

const isLinux = process.platform === "linux";

test("a program can open its streams by name", async () => {
  const script = "printf 'got ' && cat /dev/stdin > /dev/stdout && printf warned > /dev/stderr";
  expect(await sh(world(), script, { stdin: "naïve" })).toMatchObject({ text: "got naïve", stderr: "warned" });
});

test("what a background process prints never reaches a later call", async () => {
  const w = world();
  onTestFinished(holdWatchdog());
  await sh(w, "(while echo stale; do echo stale >&2; sleep 0.01; done) & echo $! > pids");
  await pidsIn(w, 1);
  const outputs = await Promise.all(Array.from({ length: 12 }, (_, n) => sh(w, `sleep 0.1; printf ${n}`)));
  expect(outputs.map((output) => output.text + output.stderr)).toEqual(outputs.map((_, n) => String(n)));
});

test.skipIf(!isLinux)("running out of descriptors fails calls and leaks none, whichever step it hits", () => {
  const w = world();
  const program = `
    holdWatchdog();
    const call = () => runProcess({ program: "cat", args: [], stdin: "x" }, context);
    async function server() {
      const { child } = await startProcess({ program: "true", args: [], cwd: "/", stdio: "pipe" });
      await new Promise((closed) => child.once("close", closed));
    }
    await call();
    const [before, failures] = [fs.readdirSync("/dev/fd").length, new Set()];
    for (let free = 0; free < 12; free++) {
      const taken = [];
      try { for (;;) taken.push(fs.openSync("/dev/null")); } catch {}
      for (const fd of taken.splice(0, free)) fs.closeSync(fd);
      await server().catch((error) => failures.add(error.message));
      await Promise.all(Array.from({ length: 8 }, call));
      for (const fd of taken) fs.closeSync(fd);
    }
    const { text } = await call();
    console.log(JSON.stringify({ text, leaked: fs.readdirSync("/dev/fd").length - before, failures: [...failures] }));`;
  const args = ["-c", 'ulimit -n 256; exec "$@"', "sh", process.execPath, hostProgram(w, program)];
  const { text: last, leaked, failures } = JSON.parse(execFileSync("sh", args, { encoding: "utf8" }));

  expect([last, failures]).toEqual(["x", [expect.stringContaining("too many files open")]]);
  expect(leaked).toBeLessThanOrEqual(0);
});

test("a long-lived process's output and messages wait for a late reader", async () => {
  const w = world();
  const script = `console.log("early"); process.send("hello", () => fs.writeFileSync("sent", ""));
    process.on("message", () => process.exit())`;
  const stdio = ["ignore", "pipe", "ignore", "ipc"] as const;
  const { child } = await startProcess({
    program: process.execPath,
    args: ["-e", script],
    cwd: w.workspace,
    stdio: [...stdio],
  });
  await until(() => w.exists("app/sent"));
  await setImmediate();

  const printed = text(child.stdout);
  expect((await once(child, "message"))[0]).toBe("hello");
  child.send("bye");
  expect(await printed).toBe("early\n");
});
