import type { FieldPath } from "@crystal-tools/contract/runner";
import type { Fields } from "@crystal-tools/manifest";

/** The manifest's keys for a server. */
export type Converted = { readonly secrets?: string[] } & Readonly<
  Record<string, string | string[] | Record<string, string>>
>;

/** A server's variables or headers, by name. */
export type Entries = readonly (readonly [name: string, value: unknown])[];

const SECRET_NAME =
  /token|secret|passw|credential|bearer|authorization|(api|access|private|auth)[_-]?key|(^|[^a-z])(key|pat|auth|sig)([^a-z]|$)/i;
/** A password in a URL, the start of a well-known kind of token, a JWT, or a long run of letters and digits mixed. */
const SECRET_VALUE = [
  /:\/\/[^/\s:@]*:[^/\s@]+@/,
  /\b(sk|pk|rk)[-_][\w-]{8}|\b(gh[pousr]|github_pat|glpat|xox[abpr]|ntn|sbp)[-_][\w-]{8}|\bAKIA[A-Z\d]{12}|\beyJ[\w-]{8,}\./,
  /(?<![a-z\d])(?=[a-z]*\d)(?=\d*[a-z])[a-z\d]{24}/i,
  /\b[\da-f]{8}(-[\da-f]{4}){3}-[\da-f]{12}\b/i,
];

/** Whether an argument or a URL seems to hold a secret: by its shape, its `name=`, or the option before it. */
export function seemsSecret(text: string, previous = ""): boolean {
  const names = [...text.matchAll(/(?<![\w-])([\w-]+)(?:=|: ?)(?!\$|\/\/)[^\s&]/g)].map(([, name]) => name ?? "");
  if (/^--?[\w-]+$/.test(previous) && !/^[-$]/.test(text)) names.push(previous);
  return names.some((name) => SECRET_NAME.test(name)) || SECRET_VALUE.some((shape) => shape.test(text));
}

/** Whether an argument or a URL repeats one of the values that are not copied. A short one would match by chance. */
export function repeatsValue(text: string, entries: Entries): boolean {
  const values = entries.flatMap(([name, value]) => (isSystemVariable(name) ? [] : String(value).replace(/^\w+ /, "")));
  return values.some((value) => value.length >= 8 && !value.startsWith("$") && text.includes(value));
}

/** `secrets` keeps a variable from every other set and out of all results, which these could not bear. */
export function isSystemVariable(name: string): boolean {
  return /^(PATH|HOME|USER|LOGNAME|SHELL|TERM|TMPDIR|TEMP|TMP|TZ|LANG|LC_\w+|(HTTPS?|NO)_PROXY|CRYSTAL_\w+)$/i.test(
    name,
  );
}

export function warn(fields: Fields, at: FieldPath, code: string, message: string): undefined {
  fields.report({ level: "warning", code, message, at });
}

/** The object under a key. Its values may be secrets, so a wrong one is not quoted. */
export function privateEntries(fields: Fields, key: string): Entries {
  const table = fields.raw(key) ?? {};
  if (typeof table === "object" && !Array.isArray(table)) return Object.entries(table);
  fields.error(fields.at(key), "wrong-type", "Write an object of values by name.");
  return [];
}
