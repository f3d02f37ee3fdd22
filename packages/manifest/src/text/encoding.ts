import { positionsIn } from "./position.ts";

export interface Encoding {
  readonly name: "utf-8" | "utf-16le" | "utf-16be";
  readonly bom: boolean;
}

/** @internal */
export type Decoded =
  { readonly text: string; readonly encoding: Encoding } | { readonly error: string; readonly line: number };

const BOM = "\uFEFF";

/**
 * Reads UTF-8 or UTF-16, with or without a BOM. Anything else is an error: a guess could change a command.
 * @internal
 */
export function decodeText(content: Uint8Array | string): Decoded {
  if (typeof content === "string") return withoutBom(content, "utf-8");
  if (isUtf32(content)) return { error: "The file is UTF-32. Save it as UTF-8.", line: 1 };

  const name = detect(content);
  try {
    return withoutBom(new TextDecoder(name, { fatal: true, ignoreBOM: true }).decode(content), name);
  } catch {
    const lossy = new TextDecoder(name).decode(content);
    return {
      error: `This line is not valid ${name.toUpperCase()}; the file may be in a legacy encoding. Save it as UTF-8.`,
      line: positionsIn(lossy)(lossy.indexOf("\uFFFD")).line,
    };
  }
}

export function encodeText(text: string, { name, bom }: Encoding): Uint8Array {
  const whole = bom ? BOM + text : text;
  if (name === "utf-8") return Buffer.from(whole);
  const bytes = Buffer.from(whole, "utf16le");
  return name === "utf-16be" ? bytes.swap16() : bytes;
}

function withoutBom(text: string, name: Encoding["name"]): Decoded {
  const bom = text.startsWith(BOM);
  return { text: bom ? text.slice(1) : text, encoding: { name, bom } };
}

// The Encoding Standard, and so each library built on it, knows UTF-16 only by its BOM. Each of our formats starts with
// an ASCII character, so UTF-16 without one shows as a zero byte.
function detect([first, second]: Uint8Array): Encoding["name"] {
  if ((first === 0xff && second === 0xfe) || (first !== 0 && second === 0)) return "utf-16le";
  if ((first === 0xfe && second === 0xff) || (first === 0 && Boolean(second))) return "utf-16be";
  return "utf-8";
}

function isUtf32([a, b, c, d]: Uint8Array): boolean {
  return (a === 0 && b === 0 && Boolean(d)) || (Boolean(a) && c === 0 && d === 0);
}
