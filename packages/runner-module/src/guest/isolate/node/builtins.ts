import type { ISOLATE_BUILTINS } from "../../../protocol.ts";
import { library } from "../library.ts";
import { missing, withMissingMembers } from "../missing.ts";
import { timers } from "../timers.ts";
import { STREAMS } from "../web/streams.ts";
import { createBuffer } from "./buffer.ts";
import { createCrypto } from "./crypto.ts";
import { createEvents } from "./events.ts";
import { createFs } from "./fs.ts";
import { withGlobals } from "./getters.ts";
import { createModule } from "./module.ts";
import { createOs } from "./os.ts";
import { createPath, createStringDecoder, createUrl, createUtil } from "./polyfills.ts";
import { createProcess } from "./process.ts";
import * as timerPromises from "./timer-promises.ts";
import { createZlib } from "./zlib.ts";

const member = (name: string, key: string): unknown => (builtin(name) as Record<string, unknown>)[key];

const factories: Record<(typeof ISOLATE_BUILTINS)[number], () => unknown> = {
  buffer: () => withGlobals(createBuffer(), ["Blob", "File"]),
  crypto: () => withMissingMembers("crypto", createCrypto()),
  events: createEvents,
  fs: () => withMissingMembers("fs", createFs()),
  "fs/promises": () => withMissingMembers("fs.promises", member("fs", "promises") as object),
  module: () => withMissingMembers("module", createModule(builtin)),
  os: () => withMissingMembers("os", createOs()),
  path: createPath,
  "path/posix": () => builtin("path"),
  process: createProcess,
  stream: () => library("readable-stream"),
  "stream/promises": () => member("stream", "promises"),
  "stream/web": () => withMissingMembers("stream/web", withGlobals({}, Object.keys(STREAMS))),
  string_decoder: createStringDecoder,
  timers: () => ({ ...timers }),
  "timers/promises": () => ({ ...timerPromises }),
  // The `debug` package asks as it loads, and a great many builds for Node use that.
  tty: () => withMissingMembers("tty", { isatty: () => false }),
  url: createUrl,
  util: createUtil,
  "util/types": () => member("util", "types"),
  zlib: () => withMissingMembers("zlib", createZlib()),
};

const made = new Map<string, unknown>();

/** One of Node's modules, or for one that an isolate lacks, a stand-in that throws when it is used. */
export function builtin(specifier: string): unknown {
  const name = specifier.replace(/^node:/, "") as keyof typeof factories;
  if (!made.has(name)) made.set(name, Object.hasOwn(factories, name) ? factories[name]() : missing(`node:${name}`));
  return made.get(name);
}
