import { MAX_LABEL_LENGTH } from "../wire/limits.ts";

export interface Client {
  readonly name: string | undefined;
  /** Whether it gets `structuredContent` and `outputSchema`. */
  readonly structured: boolean;
  /** Lacking `structuredContent`, it makes its own of a text that is JSON, and then fails the call unless that is an object. */
  readonly parsesText: boolean;
}

/** These give their model `structuredContent` in place of the text and the images. A `User-Agent` adds a version. */
const SHOWS_ONLY_DATA = /^((claude-code|codex-mcp-client)(\/|$)|Visual Studio Code)/;

/** `structured` is the operator's choice, which comes before what the name tells. */
export function clientNamed(given: string | undefined, structured: boolean | undefined): Client {
  const name = given?.slice(0, MAX_LABEL_LENGTH);
  return {
    name,
    structured: structured ?? !SHOWS_ONLY_DATA.test(name ?? ""),
    parsesText: name === "gemini-cli-mcp-client",
  };
}
