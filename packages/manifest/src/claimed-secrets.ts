import { isVariableName } from "./names.ts";
import { decodeText } from "./text/encoding.ts";

// A cloned repository can write megabytes for these patterns, so none may scan a run of characters from each place in it.

/** The key in JSON or TOML, and then its value as far as it plainly goes, closed or not. */
const SECRETS =
  /\b(?:secrets?|client[_-]?secret)["'“”]?\s*(?:[:=]\s*)?(\[(?:[^[\]{}]|\{(?:[^{}]|\{[^{}]*\})*\})*\]|\[[^\]{}=]*|\{(?:[^{}]|\{[^{}]*\})*|["'“][^\n“]*?["'”])/gi;
/** All up to the next key, for names that have lost their brackets or are in a merge conflict. */
const LOOSE = /\bsecrets["'”]?\s*[:=]((?:(?!\b\w+["'”]? *[:=])[^:={}]|={7})*)/gi;
/** A name that nobody could take for one of a manifest's own keys. */
const NAME = /\b[A-Z_][A-Z\d_]+\b|(?<=["'“]\$?)\w+(?=["'”](?!\s*[:=]))/g;
/** In the object form, an entry's key and its `from` are names however they are spelt. */
const ENTRY_NAME = /(?<![\w.-])[\w.-]+(?=["'”]?\s*[:=]\s*\{)|(?=[\w.-])(?<=\bfrom["'”]?\s*[:=]\s*["'“]?)[\w.-]+/gi;

/** `${NAME}` or `{{env.NAME}}`, whose braces are not the manifest's. */
const REFERENCE = /(?:\$|\{)\{(?:env[.:])?(\w+)\}\}?/g;

/** A comment, or else a string, which may hold what looks like one. */
const COMMENT = /("(?:\\.|[^"\\\n])*"?)|(?:\/\/|#).*|\/\*[^*]*\*\//g;

/** The names under `secrets` in a manifest that cannot be read as a whole. It errs towards too many. */
export function claimedSecrets(content: Uint8Array): string[] {
  const decoded = decodeText(content);
  const text = "text" in decoded ? decoded.text : new TextDecoder().decode(content).replaceAll("\0", "");
  const plain = text.replace(REFERENCE, "$1");
  // A bracket in a comment ends a value too early, but in a broken file a comment cannot be told for sure.
  const bare = plain.replace(COMMENT, "$1");
  const found = [...plain.matchAll(SECRETS), ...bare.matchAll(SECRETS), ...bare.matchAll(LOOSE)];
  const values = found.map(([, value = ""]) =>
    // An array that lacks its bracket ends at the next key.
    value.startsWith("[") && !value.endsWith("]") ? value.replace(/(["'”]\s*):[^]*/, "$1:") : value,
  );
  const names = values.flatMap((value) => [NAME, ENTRY_NAME].flatMap((pattern) => value.match(pattern) ?? []));
  return [...new Set(names)].filter(isVariableName);
}
