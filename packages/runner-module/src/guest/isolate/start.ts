import { BUNDLE_NAME, type Delivery, RUNTIME_NAME } from "../../isolate/wire.ts";
import type { BundledSet, Message, Reply } from "../../protocol.ts";
import { mapStackTraces, traceOf } from "../../thrown.ts";
import { Calls } from "../calls.ts";
import { keepContinuationsWithTheirWork } from "./continuations.ts";
import { installGlobals } from "./globals.ts";
import { ask, connect, type Post } from "./host.ts";
import { builtin } from "./node/builtins.ts";
import { actFor, onUncaught } from "./owner.ts";
import { fireTimer } from "./timers.ts";
import { settleFetch } from "./web/fetch.ts";

/** The first code that an isolate runs. Gives the one function through which the host enters from then on. */
export function start(
  post: Post,
  reply: (id: number, reply: Reply) => void,
  memory: SharedArrayBuffer,
  bundle: BundledSet,
): (input: string | Delivery) => void {
  connect(post, memory);
  installGlobals();
  mapStackTraces((frames) => (frames.includes(BUNDLE_NAME) ? ask("mapStack", frames) : frames), RUNTIME_NAME);

  const log = (text: string): void => ask("log", text);
  const progress = (id: number, message: string): void => ask("progress", id, message);
  const calls = new Calls({ runBundle: (link) => bundle(link), builtin, reply, progress, log });
  keepContinuationsWithTheirWork((id) => calls.isRunning(id));
  onUncaught((owner, error) => {
    log(traceOf(error));
    calls.fail(owner, error);
  });

  const { parse } = JSON;
  return (input) => {
    if (typeof input !== "string") return input.type === "timer" ? fireTimer(input.id) : settleFetch(input);
    const [id, message] = parse(input) as [number, Message];
    actFor(id);
    calls.receive(id, message);
  };
}
