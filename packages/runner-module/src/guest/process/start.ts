import { createRequire } from "node:module";
import { pathToFileURL } from "node:url";
import type { ChildMessage, ChildSetup } from "../../process/wire.ts";
import { LOADING, type Message } from "../../protocol.ts";
import { stackMapper } from "../../stack-trace.ts";
import { describeThrown, mapStackTraces, traceOf } from "../../thrown.ts";
import { Calls } from "../calls.ts";
import { followProxies, liftFetchTimeouts } from "./fetch.ts";
import { watchInputs } from "./inputs.ts";
import { importBundle, packagesFrom } from "./modules.ts";

// The program of a set's own process. Its first message is the setup.

/** Enough to reach the author's import from below the frames of Node's loader. */
const FRAMES_WHILE_LOADING = 50;

const send = process.send?.bind(process) as (message: ChildMessage) => void;
// Libraries that find these take them to be meant for themselves.
process.send = undefined;
process.execArgv = [];
// `--eval` adds this global, and a library would take itself for CommonJS.
Reflect.deleteProperty(globalThis, "module");
process.on("disconnect", () => process.exit());
process.once("message", start);

function start({ root, entry, code, map, followsProxies }: ChildSetup): void {
  const url = `${pathToFileURL(entry).href}?bundle`;
  const log = (text: string): void => void process.stderr.write(`${text}\n`);
  mapStackTraces(
    stackMapper(url, () => map),
    "[eval",
  );
  liftFetchTimeouts();
  if (followsProxies) followProxies({ ...process.env });

  const usualFrames = Error.stackTraceLimit;
  Error.stackTraceLimit = FRAMES_WHILE_LOADING;
  const stopWatching = watchInputs();
  let isLoading = true;
  function endLoading(failure: string | undefined): void {
    if (!isLoading) return;
    isLoading = false;
    if (Error.stackTraceLimit === FRAMES_WHILE_LOADING) Error.stackTraceLimit = usualFrames;
    send(["inputs", stopWatching(failure)]);
  }

  const require = createRequire(entry);
  const calls = new Calls({
    runBundle: async (link) =>
      (await importBundle(url, code, root))({ ...link, packages: packagesFrom(require) }, require),
    builtin: require,
    reply(id, reply) {
      if (id === LOADING) endLoading(typeof reply === "object" && "thrown" in reply ? reply.thrown.message : undefined);
      send(["reply", id, reply]);
    },
    progress: (id, message) => send(["progress", id, message]),
    log,
  });
  process.on("message", (message: string) => calls.receive(...(JSON.parse(message) as [number, Message])));
  process.on("exit", () => endLoading(""));
  process.on("unhandledRejection", (error) => log(`A promise was rejected and nothing caught it: ${traceOf(error)}`));
  process.on("uncaughtException", (error) => {
    log(traceOf(error));
    if (isLoading) calls.fail(LOADING, error);
    else send(["crash", describeThrown(error).message]);
  });
}
