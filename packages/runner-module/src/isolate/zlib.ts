import type { Transform } from "node:stream";
import type { Service } from "./answers.ts";
import { ZLIB_ENGINES, type ZlibEngine } from "./wire.ts";

const SLICE_BYTES = 65_536;
const OPTIONS = ["level", "memLevel", "strategy", "windowBits", "flush", "finishFlush", "dictionary"];
/** Brotli's mode, quality, window and size hint. Another would let its window grow to a gigabyte. */
const BROTLI_PARAMS = ["0", "1", "2", "5"];

const zlib = (): typeof import("node:zlib") => process.getBuiltinModule("node:zlib");

/** Node's own zlib, off the event loop. It stops once the output passes the set's memory, or `stopped` aborts. */
export function zlibServices(memoryMb: number, stopped: AbortSignal): Record<string, Service> {
  return {
    zlibConstants: () => zlib().constants,
    crc32: (_, data: string | Uint8Array, start: number) => zlib().crc32(data, start),
    async zlib(_, engine: ZlibEngine, input: Uint8Array, options: Record<string, unknown>) {
      const asked = typeof options.maxOutputLength === "number" ? options.maxOutputLength : Number.POSITIVE_INFINITY;
      const limit = Math.min(memoryMb * 2 ** 20, asked);
      const chunks: Uint8Array[] = [];
      let size = 0;
      async function collect(output: AsyncIterable<Uint8Array>): Promise<void> {
        for await (const chunk of output) {
          size += chunk.length;
          if (!(size <= limit)) throw tooLarge(limit === asked ? `${asked} bytes` : `"memoryMb", ${memoryMb} MB`);
          chunks.push(chunk);
        }
      }
      const { pipeline } = process.getBuiltinModule("node:stream/promises");
      await pipeline(slicesOf(input), createEngine(engine, options), collect, { signal: stopped });
      return Buffer.concat(chunks);
    },
  };
}

function createEngine(engine: ZlibEngine, options: Record<string, unknown>): Transform {
  if (!ZLIB_ENGINES.includes(engine)) throw new TypeError("There is no such engine.");
  const pick = (from: unknown, keys: string[]): Record<string, number> =>
    Object.fromEntries(Object.entries(from ?? {}).filter(([key]) => keys.includes(key)));
  const settings = { ...pick(options, OPTIONS), params: pick(options.params, BROTLI_PARAMS), chunkSize: SLICE_BYTES };
  return zlib()[`create${engine}`](settings);
}

/** The work on one slice cannot be stopped, so each is small. */
function* slicesOf(input: Uint8Array): Generator<Uint8Array> {
  for (let start = 0; start < input.length; start += SLICE_BYTES) yield input.subarray(start, start + SLICE_BYTES);
}

function tooLarge(limit: string): Error {
  return Object.assign(new RangeError(`zlib's output is larger than ${limit}`), { code: "ERR_BUFFER_TOO_LARGE" });
}
