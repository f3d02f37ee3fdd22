// How an isolate reaches the host for what it cannot do itself.

/** The names of the two scripts, in a stack trace. */
export const RUNTIME_NAME = "crystal-tools:runtime";
export const BUNDLE_NAME = "crystal-tools:bundle";

/**
 * A question is posted, and the guest sleeps on shared memory until its answer is there, a chunk at a time. A
 * synchronous isolated-vm callback would be simpler, but cannot be interrupted, and so can hang an exiting process.
 * The memory starts with these 32-bit fields.
 */
export const FIELD = { question: 0, form: 1, totalBytes: 2 } as const;
export const HEADER_BYTES = 16;
export const CHUNK_BYTES: number = 128 * 1024;
/** All but bytes are UTF-16 text. */
export const FORM = { bytes: 0, text: 1, json: 2, error: 3 } as const;
/** Asks for the next chunk of the last answer. */
export const MORE = "more";

/** An error's message and its own plain fields, such as `code`. */
export interface ErrorFacts {
  readonly name?: string;
  readonly message: string;
  readonly [field: string]: unknown;
}

export interface FetchRequest {
  readonly url: string;
  readonly method: string;
  readonly headers: [string, string][];
  readonly body: string | Uint8Array | undefined;
  readonly redirect: string;
}

export interface FetchResponse {
  readonly url: string;
  readonly status: number;
  readonly statusText: string;
  readonly headers: [string, string][];
  readonly body: Uint8Array;
  readonly redirected: boolean;
}

export const ZLIB_ENGINES = [
  "BrotliCompress",
  "BrotliDecompress",
  "Deflate",
  "DeflateRaw",
  "Gunzip",
  "Gzip",
  "Inflate",
  "InflateRaw",
  "Unzip",
] as const;

export type ZlibEngine = (typeof ZLIB_ENGINES)[number];

/** What the host brings later. */
export type Delivery =
  | { readonly type: "timer"; readonly id: number }
  | { readonly type: "fetched"; readonly id: number; readonly response?: FetchResponse; readonly error?: ErrorFacts };
