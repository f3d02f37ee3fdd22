import { createConsole } from "./console.ts";
import { ask } from "./host.ts";
import { library } from "./library.ts";
import { builtin } from "./node/builtins.ts";
import { queueMicrotask, timers } from "./timers.ts";
import { AbortController, AbortSignal } from "./web/abort.ts";
import { atob, btoa } from "./web/base64.ts";
import { createWebCrypto } from "./web/crypto.ts";
import { DOMException, Event, EventTarget } from "./web/events.ts";
import { fetch } from "./web/fetch.ts";
import { Headers } from "./web/headers.ts";
import { Request, Response } from "./web/messages.ts";
import { STREAMS } from "./web/streams.ts";

export function installGlobals(): void {
  // The heap limit does not see the memory of the first, and an isolate has no event loop to wake the second.
  Reflect.deleteProperty(globalThis, "WebAssembly");
  Reflect.deleteProperty(Atomics, "waitAsync");

  const timeOrigin = Date.now();
  const performance = { timeOrigin, now: () => Date.now() - timeOrigin };
  const web = { AbortController, AbortSignal, DOMException, Event, EventTarget, Headers, Request, Response, fetch };
  const plain = { global: globalThis, self: globalThis, console: createConsole((text) => ask("log", text)) };
  const eager = { ...plain, ...timers, ...web, queueMicrotask, performance, atob, btoa };
  for (const [name, value] of Object.entries(eager)) define(name, value);

  lazily("process", () => builtin("process"));
  lazily("crypto", createWebCrypto);
  lazily("Buffer", () => (builtin("buffer") as { Buffer: unknown }).Buffer);
  lazily("structuredClone", () => {
    // It is absent while the package loads, and looks for a native version of itself.
    const clone = library("@ungap/structured-clone").default as typeof structuredClone | undefined;
    return clone && ((value: unknown, options?: object | null) => clone(value, options ?? undefined));
  });
  for (const name of ["Blob", "File", "FormData"]) lazily(name, () => library("formdata-node")[name]);
  for (const [name, create] of Object.entries(STREAMS)) lazily(name, create);
  for (const name of ["URL", "URLSearchParams"]) lazily(name, () => library("whatwg-url")[name]);
  for (const name of ["TextEncoder", "TextDecoder"]) {
    lazily(name, () => library("@exodus/bytes/encoding-lite.js")[name]);
  }
}

function define(name: string, value: unknown): void {
  Object.defineProperty(globalThis, name, { value, writable: true, configurable: true, enumerable: false });
}

/** A set pays for a global only if it uses it. */
function lazily(name: string, create: () => unknown): void {
  Object.defineProperty(globalThis, name, {
    configurable: true,
    set(value) {
      define(name, value);
    },
    get() {
      const value = create();
      if (value !== undefined) define(name, value);
      return value;
    },
  });
}
