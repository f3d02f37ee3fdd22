import type { Callback, Reference } from "isolated-vm";
import { runtime } from "../../generated/isolate.ts";
import { type Guest, type GuestSetup, outOfMemory } from "../context/guest.ts";
import { LOADING } from "../protocol.ts";
import { traceOf } from "../thrown.ts";
import { adviceOn } from "./advice.ts";
import { Answers } from "./answers.ts";
import { createBounded } from "./bounded.ts";
import { loadNative } from "./native.ts";
import { Network } from "./network.ts";
import { createServices } from "./services.ts";
import { Timers } from "./timers.ts";
import { BUNDLE_NAME, type Delivery, RUNTIME_NAME } from "./wire.ts";

/**
 * Starts an isolate for the set. It runs on a thread of its own, and is given no reference to anything of the
 * host's: only two functions that copy their arguments, and the memory through which questions are answered.
 */
export async function startIsolate(setup: GuestSetup): Promise<Guest> {
  const { set, log, bundle, listener } = setup;
  const { memoryMb } = set.manifest;
  const ivm = await loadNative();
  const bounded = await createBounded(ivm, memoryMb, (error) =>
    log(`A promise was rejected and nothing caught it: ${traceOf(error)}`),
  );
  const { isolate, context } = bounded;

  let receive: Reference | undefined;
  // `deliver` and `send` fail only once the isolate is gone, and `fault` reports that.
  const deliver = async (delivery: Delivery): Promise<void> => {
    await receive?.apply(undefined, [delivery], { arguments: { copy: true } }).catch(() => {});
  };
  const send = (message: string): void => {
    try {
      receive?.applyIgnored(undefined, [message]);
    } catch {}
  };
  const timers = new Timers(deliver);
  const network = new Network(setup, deliver);
  const stopping = new AbortController();
  const answers = new Answers(createServices(setup, { timers, network, stopped: stopping.signal }));
  const whileAlive = <Args extends unknown[]>(hear: (...args: Args) => void): Callback =>
    new ivm.Callback((...args: Args) => receive && hear(...args), { ignored: true });

  async function stop(): Promise<void> {
    stopping.abort();
    timers.clearAll();
    network.abortAll();
    receive?.release();
    receive = undefined;
    await bounded.dispose();
  }

  try {
    const start = await context.eval(runtime, { filename: RUNTIME_NAME, reference: true });
    const code = await context.eval(bundle.code.toString(), { filename: BUNDLE_NAME, reference: true });
    const ask = whileAlive(answers.hear);
    const reply = whileAlive((id: unknown, value: unknown) => listener.replied(id, value));
    const memory = new ivm.ExternalCopy(answers.memory).copyInto({ release: true });
    const given = [ask, reply, memory, code.derefInto({ release: true })];
    receive = await start.apply(undefined, given, { result: { reference: true } });
    start.release();
    context.release();
  } catch (error) {
    const failure = isolate.isDisposed ? new Error(outOfMemory(set)) : error;
    await stop();
    throw failure;
  }
  return {
    send,
    fault: () => (isolate.isDisposed ? outOfMemory(set) : undefined),
    onRightsEnded: () => network.abortUnpermitted(),
    adviceOn: (thrown) => adviceOn(thrown, listener.running.has(LOADING), set),
    stop,
  };
}
