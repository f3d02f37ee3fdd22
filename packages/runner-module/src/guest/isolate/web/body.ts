import { copyOfBytes } from "../bytes.ts";
import { library } from "../library.ts";

export type Content = string | Uint8Array;

type Chunks = AsyncIterable<unknown>;

/** The body of a request or a response. It is held whole once read, so it can be read any number of times. */
export class Body {
  /** What the value implies for the `content-type` header. */
  readonly type: string | undefined;
  #source: Content | Chunks | Promise<Uint8Array>;

  constructor(value: unknown) {
    [this.#source, this.type] = sourceOf(value);
  }

  /** A promise only if the body has yet to be gathered, so that an ordinary request is sent at once. */
  content(): Content | Promise<Uint8Array> {
    const source = this.#source;
    if (typeof source === "string" || !(Symbol.asyncIterator in source)) return source;
    return (this.#source = gather(source));
  }

  async bytes(): Promise<Uint8Array> {
    const content = await this.content();
    return typeof content === "string" ? new TextEncoder().encode(content) : content.slice();
  }

  /** `onRead` hears when the stream is first read. */
  stream(onRead: () => void): ReadableStream<Uint8Array> {
    const pull = async (out: ReadableStreamDefaultController<Uint8Array>): Promise<void> => {
      onRead();
      const bytes = await this.bytes();
      if (bytes.length > 0) out.enqueue(bytes);
      out.close();
    };
    return new ReadableStream({ pull }, { highWaterMark: 0 });
  }
}

/** Goes by each value's own tag, so that a set which uses no Blob loads none. */
function sourceOf(value: unknown): [source: Content | Chunks, type?: string] {
  if (ArrayBuffer.isView(value) || value instanceof ArrayBuffer) return [copyOfBytes(value)];
  if (typeof value !== "object" || value === null) return [String(value), "text/plain;charset=UTF-8"];
  switch (Reflect.get(value, Symbol.toStringTag)) {
    case "URLSearchParams":
      return [(value as URLSearchParams).toString(), "application/x-www-form-urlencoded;charset=UTF-8"];
    case "Blob":
    case "File":
      return [(value as Blob).stream(), (value as Blob).type || undefined];
    case "FormData": {
      const Encoder = library("form-data-encoder").FormDataEncoder as new (
        form: object,
      ) => Chunks & { contentType: string };
      const encoder = new Encoder(value);
      return [encoder, encoder.contentType];
    }
  }
  if (Symbol.asyncIterator in value) return [value as Chunks];
  throw new TypeError("A body is a string, bytes, URLSearchParams, a Blob, FormData or a stream.");
}

async function gather(source: Chunks): Promise<Uint8Array> {
  const toBytes = (chunk: unknown): Uint8Array =>
    typeof chunk === "string" ? new TextEncoder().encode(chunk) : copyOfBytes(chunk);
  const chunks = await Array.fromAsync(source, toBytes);
  const whole = new Uint8Array(chunks.reduce((size, { length }) => size + length, 0));
  let offset = 0;
  for (const chunk of chunks) {
    whole.set(chunk, offset);
    offset += chunk.length;
  }
  return whole;
}
