import type { Transform } from "node:stream";
import { ZLIB_ENGINES, type ZlibEngine } from "../../../isolate/wire.ts";
import { asBuffer, copyOfBytes } from "../bytes.ts";
import { ask } from "../host.ts";
import { library } from "../library.ts";
import { timers } from "../timers.ts";

type Callback = (error: unknown, result?: Buffer) => void;

/** The host does the work, all at once. So a stream gives its output when its input has ended. */
export function createZlib(): object {
  const constants = ask<object>("zlibConstants");
  const zlib: Record<string, unknown> = {
    ...constants,
    constants,
    crc32: (data: unknown, start = 0) => ask("crc32", typeof data === "string" ? data : copyOfBytes(data), start),
  };
  for (const engine of ZLIB_ENGINES) {
    const name = engine.charAt(0).toLowerCase() + engine.slice(1);
    zlib[`${name}Sync`] = (data: unknown, options?: object) => run(engine, data, options);
    zlib[name] = (data: unknown, ...rest: [object | Callback | undefined, Callback?]) => {
      const [options, callback] = typeof rest[0] === "function" ? [{}, rest[0] as Callback] : rest;
      if (typeof callback !== "function") throw new TypeError("The last argument must be a callback.");
      timers.setImmediate(() => answer(() => run(engine, data, options), callback));
    };
    zlib[`create${engine}`] = (options?: object) => createStream(engine, options);
  }
  return zlib;
}

function run(engine: ZlibEngine, data: unknown, options: object | undefined): Buffer {
  const input = typeof data === "string" ? new TextEncoder().encode(data) : copyOfBytes(data);
  // Libraries pass their own options along, and a function cannot be copied.
  const { dictionary, params, ...rest } = (options ?? {}) as Record<string, unknown>;
  const numbers = Object.entries(rest).filter(([, value]) => typeof value === "number");
  const plain = { ...Object.fromEntries(numbers), params, dictionary: dictionary && copyOfBytes(dictionary) };
  return asBuffer(ask("zlib", engine, input, plain));
}

function answer(work: () => Buffer, callback: Callback): void {
  let result: Buffer;
  try {
    result = work();
  } catch (error) {
    return callback(error);
  }
  callback(null, result);
}

function createStream(engine: ZlibEngine, options: object | undefined): Transform {
  const chunks: Buffer[] = [];
  const stream = new (library("readable-stream").Transform as typeof Transform)({
    transform(chunk: Buffer, _, done) {
      chunks.push(chunk);
      done();
    },
    flush: (done) => answer(() => run(engine, Buffer.concat(chunks.splice(0)), options), done as Callback),
  });
  return Object.assign(stream, { close: (done?: () => void) => void stream.destroy().once("close", () => done?.()) });
}
