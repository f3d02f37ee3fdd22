import { library } from "../library.ts";

const FROM_THE_PACKAGE = [
  "ByteLengthQueuingStrategy",
  "CountQueuingStrategy",
  "ReadableByteStreamController",
  "ReadableStream",
  "ReadableStreamBYOBReader",
  "ReadableStreamBYOBRequest",
  "ReadableStreamDefaultController",
  "ReadableStreamDefaultReader",
  "TransformStream",
  "TransformStreamDefaultController",
  "WritableStream",
  "WritableStreamDefaultController",
  "WritableStreamDefaultWriter",
];

/** How to make each class of the web's streams, by name. */
export const STREAMS: Readonly<Record<string, () => unknown>> = {
  ...Object.fromEntries(FROM_THE_PACKAGE.map((name) => [name, () => library("web-streams-polyfill")[name]])),
  TextDecoderStream: () =>
    class TextDecoderStream extends TransformStream<Uint8Array, string> {
      constructor(...settings: ConstructorParameters<typeof TextDecoder>) {
        const decoder = new TextDecoder(...settings);
        super({
          transform: (chunk, out) => enqueueAny(out, decoder.decode(chunk, { stream: true })),
          flush: (out) => enqueueAny(out, decoder.decode()),
        });
      }
    },
  TextEncoderStream: () =>
    class TextEncoderStream extends TransformStream<string, Uint8Array> {
      constructor() {
        const encoder = new TextEncoder();
        // The first half of a pair waits for the second.
        let held = "";
        super({
          transform(chunk, out) {
            const text = held + chunk;
            held = /[\ud800-\udbff]$/.exec(text.slice(-1))?.[0] ?? "";
            enqueueAny(out, encoder.encode(text.slice(0, text.length - held.length)));
          },
          flush: (out) => enqueueAny(out, encoder.encode(held)),
        });
      }
    },
};

function enqueueAny<Chunk extends { readonly length: number }>(
  out: { enqueue(chunk: Chunk): void },
  chunk: Chunk,
): void {
  if (chunk.length > 0) out.enqueue(chunk);
}
