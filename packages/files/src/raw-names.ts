import { isUtf8 } from "node:buffer";

/** A byte that is not UTF-8 travels as half a character, as with Python's `surrogateescape`. No real name has one. */
const ESCAPED = /([\udc80-\udcff])/u;

/** A file's name or path as a string that loses none of its bytes. */
export function decodePath(bytes: Buffer): string {
  if (isUtf8(bytes)) return bytes.toString();
  const escaped = (byte: string): string => String.fromCharCode(0xdc00 + byte.charCodeAt(0));
  const decodeName = (name: string): string => {
    const raw = Buffer.from(name, "latin1");
    return isUtf8(raw) ? raw.toString() : name.replace(/[\x80-\xff]/g, escaped);
  };
  return bytes.toString("latin1").split("/").map(decodeName).join("/");
}

/** What the system must be given for text that may hold a path from `decodePath`. */
export function encodePath(text: string): string | Buffer {
  if (text.isWellFormed()) return text;
  const parts = text.split(ESCAPED);
  return Buffer.concat(parts.map((part, at) => (at % 2 ? Buffer.of(part.charCodeAt(0) - 0xdc00) : Buffer.from(part))));
}
