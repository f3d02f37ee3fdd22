import { CHUNK_BYTES, type ErrorFacts, FIELD, FORM, HEADER_BYTES, MORE } from "../../isolate/wire.ts";
import { currentOwner } from "./owner.ts";

export type Post = (question: number, owner: number, service: string, args: unknown[]) => void;

const { load, wait } = Atomics;
/** As many as can safely be the arguments of one function call. */
const UNITS_AT_ONCE = 8192;

let post: Post;
let header: Int32Array;
let memory: SharedArrayBuffer;
let question = 0;

export function connect(to: Post, shared: SharedArrayBuffer): void {
  post = to;
  memory = shared;
  header = new Int32Array(shared, 0, HEADER_BYTES / 4);
}

/** Has the host do something, and waits for it. Throws what the host threw. */
export function ask<Answer = void>(service: string, ...args: unknown[]): Answer {
  const owner = currentOwner();
  exchange(owner, service, args);
  const form = header[FIELD.form];
  const size = header[FIELD.totalBytes] as number;
  const bytes = form === FORM.bytes ? new Uint8Array(size) : undefined;
  let text = "";
  for (let offset = 0; offset < size; offset += CHUNK_BYTES) {
    if (offset > 0) exchange(owner, MORE, []);
    const length = Math.min(CHUNK_BYTES, size - offset);
    if (bytes) bytes.set(new Uint8Array(memory, HEADER_BYTES, length), offset);
    else text += textIn(new Uint16Array(memory, HEADER_BYTES, length / 2));
  }
  if (form === FORM.error) throw errorFrom(JSON.parse(text) as ErrorFacts);
  return (form === FORM.json ? (JSON.parse(text) ?? undefined) : (bytes ?? text)) as Answer;
}

export function errorFrom({ name, message, cause, ...fields }: ErrorFacts): Error {
  const Kind = name === "TypeError" ? TypeError : name === "RangeError" ? RangeError : Error;
  const error = new Kind(message, cause ? { cause: errorFrom(cause as ErrorFacts) } : {});
  return Object.assign(error, Object.fromEntries(Object.entries(fields).filter(([, value]) => value !== undefined)));
}

function exchange(owner: number, service: string, args: unknown[]): void {
  question = (question + 1) | 0;
  post(question, owner, service, args);
  for (let answered = load(header, FIELD.question); answered !== question; answered = load(header, FIELD.question)) {
    wait(header, FIELD.question, answered);
  }
}

function textIn(units: Uint16Array): string {
  let text = "";
  for (let start = 0; start < units.length; start += UNITS_AT_ONCE) {
    text += Reflect.apply(String.fromCharCode, undefined, units.subarray(start, start + UNITS_AT_ONCE));
  }
  return text;
}
