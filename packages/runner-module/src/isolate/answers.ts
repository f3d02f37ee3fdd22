import { describeError } from "@crystal-tools/contract/adapter";
import { CHUNK_BYTES, type ErrorFacts, FIELD, FORM, HEADER_BYTES, MORE } from "./wire.ts";

/**
 * `owner` is the id of the work on whose behalf the guest asks. No argument can be trusted to have its type. Long work
 * gives a promise: the guest sleeps until it settles, and the host goes on.
 */
export type Service = (owner: number, ...args: never[]) => unknown;

type Encoded = readonly [form: number, bytes: Uint8Array];

const NOTHING = new Uint8Array();

/** Answers an isolate's questions, through the memory that it shares. */
export class Answers {
  readonly memory: SharedArrayBuffer = new SharedArrayBuffer(HEADER_BYTES + CHUNK_BYTES);
  readonly #header = new Int32Array(this.memory, 0, HEADER_BYTES / 4);
  readonly #chunk = new Uint8Array(this.memory, HEADER_BYTES);
  readonly #services: Readonly<Record<string, Service>>;
  #unsent: Uint8Array = NOTHING;

  constructor(services: Readonly<Record<string, Service>>) {
    this.#services = services;
  }

  readonly hear = (question: number, owner: number, name: string, args: never[]): void => {
    if (name === MORE) return this.#sendChunk(question);
    const send = ([form, bytes]: Encoded): void => {
      this.#header[FIELD.form] = form;
      this.#header[FIELD.totalBytes] = bytes.length;
      this.#unsent = bytes;
      this.#sendChunk(question);
    };
    try {
      const value = Object.hasOwn(this.#services, name) ? this.#services[name]?.(owner, ...args) : undefined;
      if (value instanceof Promise) void value.then(encode).catch(encodeError).then(send);
      else send(encode(value));
    } catch (error) {
      send(encodeError(error));
    }
  };

  #sendChunk(question: number): void {
    this.#chunk.set(this.#unsent.subarray(0, CHUNK_BYTES));
    this.#unsent = this.#unsent.length > CHUNK_BYTES ? this.#unsent.subarray(CHUNK_BYTES) : NOTHING;
    Atomics.store(this.#header, FIELD.question, question);
    Atomics.notify(this.#header, FIELD.question);
  }
}

function encode(value: unknown): Encoded {
  if (value instanceof Uint8Array) return [FORM.bytes, value];
  if (typeof value === "string") return [FORM.text, Buffer.from(value, "utf16le")];
  return [FORM.json, Buffer.from(JSON.stringify(value ?? null), "utf16le")];
}

function encodeError(error: unknown): Encoded {
  return [FORM.error, Buffer.from(JSON.stringify(factsOfError(error)), "utf16le")];
}

export function factsOfError(error: unknown): ErrorFacts {
  const { name, message, code, errno, syscall, path, dest, cause } = error as Error & Record<string, unknown>;
  return {
    name,
    message: message || describeError(error),
    code,
    errno,
    syscall,
    path,
    dest,
    cause: cause instanceof Error ? factsOfError(cause) : undefined,
  };
}
