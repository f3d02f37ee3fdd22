import { hasSandbox } from "test-kit/sandbox";
import { describe, expect, test } from "vitest";
import { confinedWorld, hostRule } from "./confined.ts";

const python = (code: string) => `python3 -c 'import mmap, os, threading, time\n${code}'`;

describe.skipIf(!hasSandbox)("limits", () => {
  const limits = { memoryMb: 100, processes: 8 };

  test.each([
    ["memoryMb", python('kept = b"x" * (150 << 20); time.sleep(30)')],
    ["memoryMb", "for folder in ~ /tmp /dev/shm; do head -c 40M /dev/zero > $folder/file; done; sleep 30"],
    ["processes", "for n in $(seq 12); do sleep 30 & done; wait"],
  ])("past %s the sandbox is ended: %s", async (key, script) => {
    const w = confinedWorld();
    const output = await w.sh(`trap '' TERM; ${script}; : > finished`, { sandbox: w.rights({ limits }) });
    expect(output).toMatchObject({ failed: true, footer: expect.stringContaining(`limits.${key}`) });
    expect(w.exists("app/finished")).toBe(false);
  });

  test("shared memory counts once, and neither threads nor the relay count", async () => {
    const w = confinedWorld();
    const code = `file = open("/dev/shm/shared", "w+b"); file.truncate(60 << 20); shared = mmap.mmap(file.fileno(), 0)
os.fork(); os.fork()
for page in range(0, len(shared), 4096): shared[page] = 1
for n in range(9): threading.Thread(target=time.sleep, args=[1]).start()`;
    const sandbox = w.rights({ limits: { memoryMb: 100, processes: 4 }, network: [hostRule("http://a.invalid:1")] });
    const output = await w.sh(`exec ${python(code)}`, { sandbox });
    expect([output.footer, output.exitCode]).toEqual([undefined, 0]);
  });

  test("srt cannot apply one, and runs nothing", async () => {
    const w = confinedWorld("srt");
    expect((await w.sh(": > ran", { sandbox: w.rights({ limits }) })).text).toContain("cannot apply limits.memoryMb");
    expect(w.exists("app/ran")).toBe(false);
  });
});
