import { mkdtempSync, readFileSync, realpathSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { ROWS, type Row } from "./rows.ts";
import { type Servers, startServers } from "./servers.ts";
import { type Outcome, User } from "./user.ts";

const words = process.argv.slice(2);
const rows = ROWS.filter(({ name }) => words.length === 0 || words.some((word) => name.includes(word)));

await using stack = new AsyncDisposableStack();
const folder = realpathSync(mkdtempSync(path.join(tmpdir(), "crystal-toolchains-")));
stack.defer(() => rmSync(folder, { recursive: true, force: true }));
const servers = await startServers(path.join(folder, "servers"), stack);
const user = new User(folder, servers);

const counts = { same: 0, named: 0, wrong: 0 };
for (const row of rows) {
  const outside = await user.run(row, {});
  const inside = await user.run(row, manifestOf(row, servers));
  const faults = faultsOf(row, outside, inside);
  counts[faults.length > 0 ? "wrong" : row.lacks ? "named" : "same"]++;
  const verdict = faults.length > 0 ? "DIFFERS" : row.lacks ? "fails, and names the cause" : "the same";
  console.log([`${row.name.padEnd(46)} ${verdict}`, ...faults].join("\n").replaceAll("\n", "\n    "));
}
console.log(`\n${counts.same} the same, ${counts.named} fail and name the cause, ${counts.wrong} differ.`);
if (counts.wrong > 0 || rows.length === 0) process.exitCode = 1;

/** The manual's manifest, with the trial's servers in place of its own. */
function manifestOf({ manifest }: Row, { secure, plain, database }: Servers): object {
  if (!manifest) return { sandbox: true };
  const text = readFileSync(path.join(import.meta.dirname, "manifests", `${manifest}.json`), "utf8");
  const hosts: Record<string, string> = { db: database, intranet: plain };
  return JSON.parse(text.replace(/(\w+)\.example\.com(:\d+)?/g, (_, name: string) => hosts[name] ?? secure)) as object;
}

function faultsOf(row: Row, outside: Outcome, inside: Outcome): string[] {
  const said = `inside: ${inside.output.trim()}\n${inside.section}`;
  if (outside.ok === (row.fails ?? false)) return [`It does not do outside what the row expects: ${outside.output}`];
  if (row.lacks) {
    const harmed = differences(inside.before, inside.after).filter(
      (name) => inside.before.has(name) && name !== ".git/COMMIT_EDITMSG",
    );
    return [
      ...(inside.ok || !row.lacks.test(inside.section) ? [`It must fail and say ${row.lacks}`, said] : []),
      ...(harmed.length > 0 ? [`It changed ${harmed.join(", ")}`] : []),
    ];
  }
  const files = differences(outside.after, inside.after);
  const isAlike = inside.ok === outside.ok && inside.section === "" && steady(inside.output) === steady(outside.output);
  return [
    ...(isAlike ? [] : [`outside: ${outside.output.trim()}`, said]),
    ...(files.length > 0 ? [`These files differ: ${files.slice(0, 10).join(", ")}`] : []),
  ];
}

function differences(one: Outcome["after"], other: Outcome["after"]): string[] {
  return [...new Set([...one.keys(), ...other.keys()])].filter((name) => one.get(name) !== other.get(name));
}

/** Output, less how long things took, and less Java's notice that it was told of the proxy. */
function steady(output: string): string {
  return output
    .replace(/ in (\d+m )?[\d.]+m?s\b/g, "")
    .replace(/(\[stderr\]\n)?Picked up JAVA_TOOL_OPTIONS: .*/, "")
    .trim();
}
