import { visible } from "@crystal-tools/manifest";

/** Makes control characters visible, except that line breaks and tabs do their usual work. */
export function safeLines(text: string): string {
  return visible(text.replaceAll("\r\n", "\n"), { multiline: true });
}

/** `JSON.stringify` leaves these raw, and a terminal would act on them. Escaped, they parse to the same text. */
const RAW_IN_JSON = /[\u007f-\u009f\u061c\u200e\u200f\u2028-\u202e\u2066-\u2069]/g;

export function safeJson(value: unknown, indent = 2): string {
  return JSON.stringify(value, null, indent).replace(
    RAW_IN_JSON,
    (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`,
  );
}

/** Hides the user and password of each URL in a text. Over HTTP, a user name alone is often a token. */
export function withoutCredentials(text: string): string {
  return text.replace(/(?<=https?:\/\/)[^\s/]+@|(?<=:\/\/)[^\s/:@]*:[^\s/]+@/gi, "***@");
}
