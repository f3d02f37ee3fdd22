// usage: scripts/env pnpm soak [--calls N] [--shared-calls N]
// The first part is one server on stdio, and the second two replicas behind nginx. A count of 0 leaves that part out.
import { parseArgs } from "node:util";
import { describeMachine } from "../machine.ts";
import { soakShared } from "./shared/run.ts";
import { soakStdio } from "./stdio/report.ts";

const LIMIT_MINUTES = 45;

const { values } = parseArgs({
  options: { calls: { type: "string", default: "100000" }, "shared-calls": { type: "string", default: "20000" } },
});
for (const [option, value] of Object.entries(values)) {
  if (/^\d+$/.test(value)) continue;
  console.error(`--${option} takes a whole number, not "${value}".`);
  process.exit(2);
}
setTimeout(() => {
  console.error(`Stopped at the limit of ${LIMIT_MINUTES} minutes.`);
  process.exit(1);
}, LIMIT_MINUTES * 60_000).unref();

console.log(describeMachine());
for (const [part, count] of [
  [soakStdio, Number(values.calls)],
  [soakShared, Number(values["shared-calls"])],
] as const) {
  if (count === 0) continue;
  console.log();
  if (!(await part(count))) process.exitCode = 1;
}
