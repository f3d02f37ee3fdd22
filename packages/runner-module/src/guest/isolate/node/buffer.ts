import { asBuffer, copyOfBytes } from "../bytes.ts";
import { ask } from "../host.ts";
import { library } from "../library.ts";

export function createBuffer(): object {
  const module = library("buffer");
  addBase64url(module.Buffer as typeof Buffer);
  for (const name of ["equals", "copy"]) acceptAnyBytes((module.Buffer as typeof Buffer).prototype, name);
  const isUtf8 = (data: unknown): boolean => ask("isUtf8", copyOfBytes(data));
  const isAscii = (data: unknown): boolean => copyOfBytes(data).every((byte) => byte < 128);
  return { ...module, atob, btoa, isUtf8, isAscii, constants: { MAX_LENGTH: module.kMaxLength } };
}

/** The package already decodes either alphabet under the name `base64`. */
function addBase64url(Bytes: typeof Buffer): void {
  const isUrl = (encoding: unknown): boolean => encoding === "base64url";
  const wrap = (owner: object, name: string, finish?: (text: string) => string): void => {
    const original = Reflect.get(owner, name) as (...args: unknown[]) => string;
    Reflect.set(owner, name, function (this: unknown, ...args: unknown[]) {
      // The encoding is the first argument of `toString` and `isEncoding`. Elsewhere the first is data, whatever it says.
      const at = finish || name === "isEncoding" ? 0 : args.findLastIndex((arg, index) => index > 0 && isUrl(arg));
      if (at < 0 || !isUrl(args[at])) return original.apply(this, args);
      const result = original.apply(this, args.with(at, "base64"));
      return finish ? finish(result) : result;
    });
  };
  for (const name of ["from", "byteLength", "isEncoding"]) wrap(Bytes, name);
  wrap(Bytes.prototype, "write");
  wrap(Bytes.prototype, "toString", (text) => text.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", ""));
}

/** Lets a method whose first argument must be a Buffer take a Uint8Array, as Node's does. */
export function acceptAnyBytes(owner: object, name: string): void {
  const original = Reflect.get(owner, name) as (...args: unknown[]) => unknown;
  Reflect.set(owner, name, function (this: unknown, first: unknown, ...rest: unknown[]) {
    const isPlainBytes = first instanceof Uint8Array && !Buffer.isBuffer(first);
    return original.call(this, isPlainBytes ? asBuffer(first) : first, ...rest);
  });
}
