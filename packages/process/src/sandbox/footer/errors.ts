/** A program's complaint about a file. */
export interface FileError {
  readonly kind: "readOnly" | "busy" | "crossing" | "denied" | "missing" | "other";
  /** It was about to make or change something. */
  readonly writing: boolean;
  /** What may be the path, as written. The likeliest comes first. */
  readonly words: readonly string[];
}

// Node's codes count only as its messages have them, so that source code that mentions one is no evidence.
const KINDS: readonly [FileError["kind"], RegExp][] = [
  ["readOnly", /read-only file ?system|readonly database|\bEROFS:/i],
  ["busy", /resource busy/i],
  ["crossing", /invalid cross-device link|\bEXDEV:/i],
  ["denied", /permission denied|operation not permitted|AccessDeniedException/i],
  [
    "missing",
    /no such file|NoSuchFileException|: not found$|directory nonexistent|not a directory|does not exist|(cannot|can't|could not|unable to) (open|access|find|read|cd)/i,
  ],
  ["other", /^(\S{1,40} )?(\w{0,40}error|fatal):/i],
];
const ANY_KIND = new RegExp(KINDS.map(([, { source }]) => source).join("|"), "im");
const WRITING = /\b(creat|writ|mkdir|touch|remov|unlink|renam|mov)(e|ing)?\b/i;

const UNREACHABLE = new RegExp(
  [
    "(could not|couldn't|unable to) (resolve (host|proxy)|connect to server|translate host name)",
    "name or service not known|failure in name resolution|nodename nor servname|failed to lookup address|: no such host",
    "network is unreachable|connection refused|(: |^)fetch failed",
    "(getaddrinfo|connect) E(NOTFOUND|AI_AGAIN|NETUNREACH|CONNREFUSED)",
    "(UnknownHost|UnresolvedAddress)Exception(:|$)",
  ].join("|"),
  "im",
);
const UNSIGNED =
  /failed to sign the data|unable to sign the tag|Couldn't load public key|failed to write commit object/;

/** Output can be long, and all of it errors. Those at its two ends are read. */
const MAX_ERRORS = 25;
const MAX_WORDS = 30;
const MAX_LINE_LENGTH = 2000;
const MAX_PATH_LENGTH = 400;
/** Rust's programs name the path first, and the cause a few lines later. */
const LINES_BEFORE_CAUSE = 4;

export const saysUnreachable = (output: string): boolean => UNREACHABLE.test(output);
export const saysUnsigned = (output: string): boolean => UNSIGNED.test(output);

export function fileErrorsIn(output: string): FileError[] {
  if (!ANY_KIND.test(output)) return [];
  const lines = output.split(/\r?\n/).map((line) => line.slice(0, MAX_LINE_LENGTH));
  const found = lines.flatMap((line, index) => {
    const [kind] = KINDS.find(([, pattern]) => pattern.test(line)) ?? [];
    return kind ? { kind, index, line } : [];
  });
  found.splice(MAX_ERRORS, Math.max(0, found.length - 2 * MAX_ERRORS));
  return found.map(({ kind, index, line }) => {
    const isBareCause = /\(os error \d+\)/.test(line) && !line.includes("/");
    const said = isBareCause ? lines.slice(Math.max(0, index - LINES_BEFORE_CAUSE), index + 1) : [line];
    const words = [...new Set(said.reverse().flatMap(wordsIn))].slice(0, MAX_WORDS);
    return { kind, writing: kind === "readOnly" || kind === "busy" || WRITING.test(said.join()), words };
  });
}

function wordsIn(line: string): string[] {
  const quoted = Array.from(line.matchAll(/(?<!\w)['"`‘]([^'"`‘’]+)['"`’]/g), ([, word]) => word as string);
  const parts = line.split(": ");
  // In `program: path: cause`, the first part only says who is speaking.
  if (parts.length > 2 && !/\s/.test(parts[0] as string)) parts.shift();
  const whole = parts.filter((part) => /^[/.~]/.test(part) && !/ [('"]/.test(part));
  const bare = parts.flatMap((part) => part.split(/[\s'"`‘’(),]+/));
  return [...quoted.reverse(), ...whole, ...bare.reverse().map((word) => word.replace(/(:\d+){1,2}$|(?<=\w)[.:]$/, ""))]
    .map((word) => word.replace(/^file:\/\//, ""))
    .filter((word) => word !== "" && word.length <= MAX_PATH_LENGTH && !/:\/\/|\0/.test(word));
}
