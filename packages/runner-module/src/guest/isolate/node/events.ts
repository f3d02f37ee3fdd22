import type { EventEmitter } from "node:events";
import { library } from "../library.ts";
import { abortError } from "./abort-error.ts";

type Source = EventEmitter | EventTarget;
type Listener = (...args: unknown[]) => void;

interface Options {
  readonly signal?: AbortSignal;
  /** The events that end an iteration. */
  readonly close?: readonly string[];
}

/** The package's `once` ignores a signal, and it lacks the rest. */
export function createEvents(): object {
  return Object.assign(library("events"), {
    on,
    once,
    getEventListeners: (emitter: EventEmitter, name: string) => emitter.listeners(name),
    setMaxListeners(most: number, ...sources: Source[]) {
      for (const source of sources) if ("setMaxListeners" in source) source.setMaxListeners(most);
    },
  });
}

function once(source: Source, name: string, { signal }: Options = {}): Promise<unknown[]> {
  return new Promise((resolve, reject) => {
    const hear: Listener = (...args) => {
      stop();
      resolve(args);
    };
    const stop = listen(source, signal, reject, [[name, hear]]);
  });
}

function on(source: Source, name: string, { signal, close = [] }: Options = {}): AsyncGenerator<unknown[]> {
  const heard: unknown[][] = [];
  let ending: { readonly failed: boolean; readonly error?: unknown } | undefined;
  let wake = (): void => {};
  const end = (how: typeof ending): void => {
    stop();
    ending = how;
    wake();
  };
  const hear: Listener = (...args) => {
    heard.push(args);
    wake();
  };
  const closers = close.map((closing): [string, Listener] => [closing, () => end({ failed: false })]);
  const stop = listen(source, signal, (error) => end({ failed: true, error }), [[name, hear], ...closers]);

  return (async function* () {
    try {
      for (;;) {
        while (heard.length > 0) yield* heard.splice(0);
        if (ending?.failed) throw ending.error;
        if (ending) return;
        await new Promise<void>((resume) => (wake = resume));
      }
    } finally {
      stop();
    }
  })();
}

/** Adds the listeners until an error, an abort, or a call of the function that it returns. */
function listen(
  source: Source,
  signal: AbortSignal | undefined,
  onFailure: (error: unknown) => void,
  given: [name: string, listener: Listener][],
): () => void {
  if (signal?.aborted) throw abortError(signal);
  const fail = (error: unknown): void => {
    stop();
    onFailure(error);
  };
  const giveUp = (): void => fail(abortError(signal));
  const listeners = new Map("on" in source ? [["error", fail], ...given] : given);
  function stop(): void {
    signal?.removeEventListener("abort", giveUp);
    for (const entry of listeners) {
      if ("on" in source) source.removeListener(...entry);
      else source.removeEventListener(...entry);
    }
  }
  signal?.addEventListener("abort", giveUp);
  for (const entry of listeners) {
    if ("on" in source) source.on(...entry);
    else source.addEventListener(...entry);
  }
  return stop;
}
