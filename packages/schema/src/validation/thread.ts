import { on } from "node:events";
import { Worker } from "node:worker_threads";
import { Semaphore } from "@crystal-tools/files";
import type { Ajv, ErrorObject, ValidateFunction } from "ajv";
import standalone from "ajv/dist/standalone/index.js";
import { compilePattern } from "../structure/dialect.ts";
import type { Budget } from "./budget.ts";

/** A flood of slow calls takes no more processors than this, in the whole process. */
const THREADS = 4;
const threads = new Semaphore(THREADS, 1);

/** The thread's whole program is text, since a bundle has no file to start it from. It supplies what ajv's code needs. */
const PROGRAM = `
const { parentPort, workerData: { code, json } } = require("node:worker_threads");
const runtime = {
  "ajv/dist/runtime/equal": require("node:util").isDeepStrictEqual,
  "ajv/dist/runtime/ucs2length": (text) => text.replace(/[\\u{10000}-\\u{10FFFF}]/gu, " ").length,
};
const compiled = {};
new Function("module", "require", "compilePattern", code)(compiled, (id) => ({ default: runtime[id] }), ${compilePattern.toString()});
const value = JSON.parse(json);
parentPort.postMessage("started");
parentPort.postMessage(compiled.exports(value) ? [] : compiled.exports.errors.slice(0, 5000));
`;

/** Checks a value on a thread of its own, which is ended when the budget runs out. */
export async function checkOnThread(
  ajv: Ajv,
  check: ValidateFunction,
  json: string,
  budget: Budget,
): Promise<ErrorObject[]> {
  await using ending = new AsyncDisposableStack();
  ending.defer(await threads.acquire(budget.caller, THREADS));
  const worker = new Worker(PROGRAM, {
    eval: true,
    workerData: { code: standalone.default(ajv, check), json },
    execArgv: [],
    env: {},
    resourceLimits: { maxOldGenerationSizeMb: 512 },
  });
  ending.use(worker);
  // Both messages can arrive in one turn, so they are queued from the start.
  const messages = on(worker, "message");
  await messages.next();
  return (await budget.during(messages.next())).value?.[0] as ErrorObject[];
}
