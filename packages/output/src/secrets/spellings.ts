/** One way that a secret may come back: for each of its characters, every text that may stand for it. */
export type Pattern = readonly (readonly string[])[];

const HTML_NAMES = new Map([
  ["&", "&amp;"],
  ["<", "&lt;"],
  [">", "&gt;"],
  ['"', "&quot;"],
  ["'", "&apos;"],
]);

/** Each secret as text, as base64 and as hex. Each character may also be escaped for a URL, JSON or HTML. */
export function patternsOf(secrets: readonly string[]): Pattern[] {
  const forms = secrets.flatMap((secret) => {
    const bytes = Buffer.from(secret);
    const hex = bytes.toString("hex");
    return [secret, ...base64Forms(bytes), hex, hex.toUpperCase()];
  });

  const known = new Map<string, string[]>();
  const remembered = (character: string): string[] => {
    const spellings = known.get(character) ?? spellingsOf(character);
    known.set(character, spellings);
    return spellings;
  };
  return [...new Set(forms)].map((form) => Array.from(form, remembered));
}

/** Inside longer base64, as in Basic authentication, a secret may start at any of three offsets. */
function base64Forms(bytes: Buffer): string[] {
  return (["base64", "base64url"] as const).flatMap((alphabet) => [
    bytes.toString(alphabet),
    ...[0, 1, 2].map((offset) => {
      const whole = Buffer.concat([Buffer.alloc(offset), bytes]).toString(alphabet);
      // The characters at each end share their bits with the neighbouring bytes.
      return whole.slice(Math.ceil((offset * 8) / 6), Math.floor(((offset + bytes.length) * 8) / 6));
    }),
  ]);
}

function spellingsOf(character: string): string[] {
  const bytes = Buffer.from(character);
  const code = character.codePointAt(0) ?? 0;
  const hex = bytes.toString("hex");
  const units = Buffer.from(character, "utf16le").swap16().toString("hex");
  const json = JSON.stringify(character).slice(1, -1);
  const inEitherCase = (digits: string, write: (digits: string) => string): string[] =>
    [digits, digits.toUpperCase()].map(write);

  const spellings = [
    character,
    bytes.toString("latin1"),
    ...inEitherCase(hex, (digits) => digits.replace(/../g, "%$&")),
    ...inEitherCase(hex, (digits) => digits.replace(/../g, "%25$&")),
    character === " " ? "+" : character,
    json,
    JSON.stringify(json).slice(1, -1),
    ...(character === "/" ? ["\\/", "\\\\/", "\\\\\\/"] : []),
    ...inEitherCase(units, (digits) => digits.replace(/..../g, "\\u$&")),
    ...inEitherCase(code.toString(16), (digits) => `&#x${digits};`),
    `&#${code};`,
    `&#0${code};`,
    HTML_NAMES.get(character) ?? character,
  ];
  return [...new Set(spellings)];
}
