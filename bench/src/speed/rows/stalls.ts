import assert from "node:assert/strict";
import { mkdirSync, writeFileSync } from "node:fs";
import path from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { Client, SERVE, textOf } from "../../client.ts";
import { addRulesAndAudit } from "../../policy.ts";
import { program } from "../../programs.ts";
import { Scratch } from "../../scratch.ts";
import { addModuleSet, EXEC_ECHO } from "../../sets.ts";
import { runCli } from "../command.ts";
import { milliseconds, type Row, repeat, type Samples } from "../measure.ts";

const ALLOWANCE_MS = 100;

interface HeavyCall {
  /** Installs the tool `heavy`. */
  readonly install: (scratch: Scratch) => void;
  /** As JSON text, so that making them is not timed. */
  readonly args?: () => string;
  readonly atOnce?: number;
  /** What each result must say. */
  readonly expected: RegExp;
}

const execSet = (properties: object, more: object = {}): object => ({
  ...EXEC_ECHO,
  command: ["echo", "ran"],
  schema: { type: "object", properties: { ...EXEC_ECHO.schema.properties, ...properties } },
  ...more,
});

const HEAVY_CALLS: Readonly<Record<string, HeavyCall>> = {
  "a flood of logs": {
    install: (scratch) =>
      addModuleSet(
        scratch,
        "heavy",
        '() => { for (let i = 0; i < 5000; i++) console.log("x".repeat(20_000)); return "ran"; }',
      ),
    expected: /^ran/,
  },
  "an isolate stuck in a built-in": {
    install: (scratch) => addModuleSet(scratch, "heavy", "() => String(7n ** 30000000n)", { timeoutSeconds: 1 }),
    expected: /^Timed out/,
  },
  "four backtracking patterns": {
    install: (scratch) => scratch.addSet("heavy", execSet({ text: { type: "string", pattern: "^(\\w+\\s?)*$" } })),
    args: () => JSON.stringify({ text: `${"word ".repeat(30)}.` }),
    atOnce: 4,
    expected: /one second/,
  },
  "20,000 paths": {
    install: (scratch) => scratch.addSet("heavy", execSet({ path: { type: "array" } })),
    args: () => JSON.stringify({ path: Array.from({ length: 20_000 }, (_, index) => `src/lib/f${index}.ts`) }),
    expected: /^ran/,
  },
  "renaming 10,000 files": {
    install(scratch) {
      fill(path.join(scratch.workspace, "dist"), 10_000);
      addModuleSet(
        scratch,
        "heavy",
        'async () => { const fs = await import("node:fs"); fs.renameSync("dist", "old"); fs.renameSync("old", "dist"); return "ran"; }',
      );
    },
    expected: /^ran/,
  },
  "a pinned set of 15,000 files": {
    install(scratch) {
      fill(path.dirname(scratch.write("workspace/.crystal/tools/heavy/tools.json", execSet({}))), 15_000);
      runCli(["trust", "heavy"], scratch);
      runCli(["grants", "add", "heavy"], scratch);
    },
    atOnce: 10,
    expected: /^ran/,
  },
  "30 MiB of arguments": {
    install: (scratch) => scratch.addSet("heavy", execSet({})),
    args: () => `{"value":[${"{},".repeat(10 * 2 ** 20)}{}]}`,
    expected: /16 MiB/,
  },
  "100,000 keys": {
    install: (scratch) => scratch.addSet("heavy", execSet({})),
    args: () => `{"text":"",${Array.from({ length: 100_000 }, (_, index) => `"key_${index}":${index}`).join()}}`,
    expected: /^ran/,
  },
  "a long name under a glob": {
    install(scratch) {
      scratch.addSet("heavy", execSet({}));
      const rule = { id: "logs", decision: "deny", paths: { glob: "**/*-*-*.log" } };
      scratch.write("workspace/.crystal/rules.json", { rules: [rule] });
    },
    args: () => JSON.stringify({ text: "", path: `missing/${"a-".repeat(1990)}` }),
    expected: /^ran/,
  },
  "a flooding MCP server": {
    install(scratch) {
      scratch.addSet("heavy", { runner: "mcp", command: [process.execPath, program("flooding-server.js")] });
      runCli(["pin", "heavy"], scratch);
    },
    expected: /was ended/,
  },
  "a burst of 64 exec calls": {
    install: (scratch) => scratch.addSet("heavy", execSet({})),
    atOnce: 64,
    expected: /^ran/,
  },
};

export const STALL_ROWS: readonly Row[] = Object.entries(HEAVY_CALLS).map(([name, call]) => ({
  name: `slowest ping beside ${name} / allowance`,
  unit: "ms",
  target: 1,
  measure: () => slowestPing(call),
}));

async function slowestPing({ install, args = () => '{"text":""}', atOnce = 1, expected }: HeavyCall): Promise<Samples> {
  using scratch = new Scratch();
  addRulesAndAudit(scratch);
  install(scratch);
  const params = Buffer.from(`{"name":"heavy","arguments":${args()}}`);
  await using client = new Client(SERVE, scratch);
  await client.initialize();

  async function round(): Promise<number> {
    let isDone = false;
    const replies = Promise.all(Array.from({ length: atOnce }, () => client.requestRaw("tools/call", params)));
    void replies.then(() => (isDone = true));
    // A ping cannot overtake a request on the one pipe, so the first leaves once that has been sent.
    await client.sent();
    let slowest = 0;
    do {
      slowest = Math.max(slowest, await milliseconds(() => client.request("ping").reply));
      await sleep(2);
    } while (!isDone);
    for (const reply of await replies) assert.match(textOf(reply), expected);
    return slowest;
  }
  return { ours: await repeat(round, { warmUp: 1, counted: 3 }), baseline: [ALLOWANCE_MS] };
}

/** Empty files, a hundred to a folder. */
function fill(folder: string, count: number): void {
  for (let index = 0; index < count; index++) {
    const inner = path.join(folder, `d${Math.floor(index / 100)}`);
    mkdirSync(inner, { recursive: true });
    writeFileSync(path.join(inner, `f${index}`), "");
  }
}
