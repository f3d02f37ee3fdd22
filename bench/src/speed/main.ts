import { parseArgs } from "node:util";
import { describeMachine } from "../machine.ts";
import { printGrowth } from "./growth.ts";
import { type Measured, printJson, printRows } from "./report.ts";
import { ADDING_ROWS } from "./rows/adding.ts";
import { APPROVING_ROWS } from "./rows/approving.ts";
import { CALL_ROWS } from "./rows/calls.ts";
import { COMMAND_ROWS } from "./rows/commands.ts";
import { FAIRNESS_ROWS } from "./rows/fairness.ts";
import { LOG_ROWS } from "./rows/log.ts";
import { SANDBOX_ROWS } from "./rows/sandbox.ts";
import { SCALE_ROWS } from "./rows/scale.ts";
import { SERVING_ROWS } from "./rows/serving.ts";
import { STALL_ROWS } from "./rows/stalls.ts";
import { STAND_IN_ROWS } from "./rows/stand-ins.ts";

const ROWS = [
  ...SANDBOX_ROWS,
  ...STAND_IN_ROWS,
  ...ADDING_ROWS,
  ...CALL_ROWS,
  ...SERVING_ROWS,
  ...APPROVING_ROWS,
  ...COMMAND_ROWS,
  ...FAIRNESS_ROWS,
  ...STALL_ROWS,
  ...LOG_ROWS,
  ...SCALE_ROWS,
];
const GROWTH = "growth";

const { values, positionals } = parseArgs({ options: { json: { type: "boolean" } }, allowPositionals: true });
const isChosen = (name: string): boolean =>
  positionals.length === 0 || positionals.some((part) => name.toLowerCase().includes(part.toLowerCase()));

const chosen = ROWS.filter(({ name }) => isChosen(name));
if (chosen.length === 0 && !isChosen(GROWTH)) {
  console.error(["Give a part of one of these names:", ...ROWS.map(({ name }) => name), GROWTH].join("\n  "));
  process.exit(2);
}

console.log(`${describeMachine()}\n`);
const measured: Measured[] = [];
for (const row of chosen) {
  console.error(`Measuring ${row.name}`);
  measured.push({ ...row, ...(await row.measure()) });
}
printRows(measured.filter(({ target }) => target !== undefined));
printRows(measured.filter(({ target }) => target === undefined));
if (isChosen(GROWTH)) await printGrowth();
if (values.json) printJson(measured);
