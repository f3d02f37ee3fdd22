import { execFileSync } from "node:child_process";
import { appendFileSync, readFileSync, writeFileSync } from "node:fs";
import path from "node:path";
import { addRulesAndAudit } from "../../policy.ts";
import { CLI, program } from "../../programs.ts";
import { Scratch } from "../../scratch.ts";
import { EXEC_ECHO } from "../../sets.ts";
import { nodeRun, runCli } from "../command.ts";
import { interleave, type Row, repeat, type Samples } from "../measure.ts";

const DAY_MS = 86_400_000;

export const LOG_ROWS: readonly Row[] = [
  { name: "log --since 1m on 300 MB / on 3 MB", unit: "ms", target: 1.5, measure: lastMinute },
  { name: "peak memory of a whole log of 300 MB / allowance", unit: "MB", target: 1, measure: wholeLog },
];

/** Copies of a real call's line: about that many megabytes from yesterday, and then the call itself. */
function fillLog(scratch: Scratch, megabytes: number): void {
  addRulesAndAudit(scratch);
  scratch.addSet("echo", EXEC_ECHO);
  const call = (): string => runCli(["call", "echo", "text=hello"], scratch);
  call();
  const file = path.join(scratch.home, "logs", "tool-calls.jsonl");
  const time = new Date(Date.now() - DAY_MS).toISOString();
  const real = readFileSync(file, "utf8");
  const logged = { ...JSON.parse(real), time };
  let count = 0;
  const line = (): string => `${JSON.stringify({ ...logged, id: String(count++).padStart(10, "0") })}\n`;
  writeFileSync(file, "");
  for (let written = 0; written < megabytes; written++) {
    appendFileSync(file, Array.from({ length: 1e6 / real.length }, line).join(""));
  }
  scratch.write("home/config.json", { crystalTools: { log: { keepMb: 10 * megabytes } } });
  call();
}

async function lastMinute(): Promise<Samples> {
  using large = new Scratch();
  using small = new Scratch();
  fillLog(large, 300);
  fillLog(small, 3);
  const args = [CLI, "log", "--since", "1m"];
  return await interleave(nodeRun(args, large, "echo"), nodeRun(args, small, "echo"), { warmUp: 2, counted: 15 });
}

async function wholeLog(): Promise<Samples> {
  using scratch = new Scratch();
  fillLog(scratch, 300);
  const report = path.join(scratch.root, "peak");
  const peak = async (): Promise<number> => {
    execFileSync(process.execPath, ["--require", program("peak.cjs"), CLI, "log"], {
      cwd: scratch.workspace,
      env: { ...scratch.env, PEAK_FILE: report },
      stdio: ["ignore", "ignore", "inherit"],
    });
    return Number(readFileSync(report, "utf8"));
  };
  return { ours: await repeat(peak, { warmUp: 0, counted: 3 }), baseline: [200] };
}
