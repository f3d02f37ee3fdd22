import { expandTilde, statOf } from "@crystal-tools/files";

const SECRET_NAME =
  /token|secret|passw|credential|bearer|authorization|(api|access|private|auth)[_-]?key|(^|[^a-z])(key|pat|auth|sig)([^a-z]|$)/i;
/** A password in a URL, the start of a well-known kind of token, a JWT, or a long run of letters and digits mixed. */
const SECRET_VALUE = [
  /:\/\/[^/\s:@]*:[^/\s@]+@/,
  /\b(sk|pk|rk)[-_][\w-]{8}|\b(gh[pousr]|github_pat|glpat|xox[abpr]|ntn|sbp)[-_][\w-]{8}|\bAKIA[A-Z\d]{12}|\beyJ[\w-]{8,}\./,
  /(?<![a-z\d])(?=[a-z]*\d)(?=\d*[a-z])[a-z\d]{24}/i,
  /\b[\da-f]{8}(-[\da-f]{4}){3}-[\da-f]{12}\b/i,
];

/**
 * A user and password, or over HTTP a user alone, which is often a token. In a longer text, a URL ends at a space or a
 * quote. `image:tag@sha256:…` only looks like one.
 */
const LOGINS =
  /(?:(?<=^https?:\/\/+)[^/?#]+@|(?<=^\w+:\/\/)[^/?#:]*:[^/?#]+@|(?<=https?:\/\/)[^\s"/?#]+@|(?<=:\/\/)[^\s"/?#:]*:[^\s"/?#]+@)(?!sha256:)/gi;
const ENDS_IN_VARIABLE = /(\$\{[^}]+\}|\{env[.:]\w+\}\}?|(^|:)\$[A-Z_]+)@$/;

/** The last word of a name that plainly holds a setting. */
const SETTING_NAME =
  /(^|[_-])(env|environment|level|mode|debug|port|host|hostname|region|zone|dir|directory|folder|path|file|root|format|timeout|transport|locale|language|version|model|profile|toolsets|tools|accept|agent|type|encoding)$|(base|api|server|site)[_-]?(url|uri)$|endpoint$/i;
const SETTING_VALUE = /^(|true|false|yes|no|on|off|0|1|production|development|debug|info|warn|warning|error)$/i;

/** Whether a variable or a header can be committed. In doubt it cannot. */
export function isPlainSetting(name: string, value: string): boolean {
  if (SETTING_VALUE.test(value)) return value === "" || !/passw/i.test(name);
  if (SECRET_NAME.test(name) || /pass|(^|[_-])(pin|pwd?|code|hook|webhook)([_-]|$)/i.test(name)) return false;
  if (seemsSecret(value) || /:\/\/.*[?@#]/.test(value)) return false;
  const namesFile = /^~?\//.test(value) && statOf(expandTilde(value)) !== undefined;
  return namesFile || SETTING_NAME.test(name) || /^\d{1,5}$|^\{\{crystal\.workspace\}\}/.test(value);
}

/** Whether an argument or a URL seems to hold a secret: by its shape, its `name=`, or the option before it. */
export function seemsSecret(text: string, previous = ""): boolean {
  const names = [...text.matchAll(/(?<![\w-])([\w-]+)(?:=|: ?)(?!\$|\/\/)[^\s&]/g)].map(([, name]) => name ?? "");
  if (/^--?[\w-]+$/.test(previous) && !/^[-$]/.test(text)) names.push(previous);
  return names.some((name) => SECRET_NAME.test(name)) || SECRET_VALUE.some((shape) => shape.test(text));
}

/** A text less the credentials that its URLs plainly hold: a user and password, or the value of `?token=`. Variables stay. */
export function withoutUrlCredentials(text: string): string {
  if (!text.includes("://")) return text;
  return text
    .replace(LOGINS, (login) => (ENDS_IN_VARIABLE.test(login) ? login : ""))
    .replace(/(?<=[?&#;])([\w-]+)=(?![${])([^\s&#;"']+)/g, (pair, name: string, value: string) =>
      SECRET_NAME.test(name) && !SETTING_NAME.test(name) && !SETTING_VALUE.test(value) ? `${name}=` : pair,
    );
}

/** Whether an argument or a URL repeats one of the values that are not copied. A short one would match by chance. */
export function repeatsValue(text: string, entries: readonly (readonly [string, string])[]): boolean {
  const values = entries.flatMap(([name, value]) =>
    isSystemVariable(name) || isPlainSetting(name, value) ? [] : value.replace(/^\w+ /, ""),
  );
  return values.some((value) => value.length >= 8 && !value.startsWith("$") && text.includes(value));
}

/** `secrets` keeps a variable from every other set and out of all results, which these could not bear. */
export function isSystemVariable(name: string): boolean {
  return /^(PATH|HOME|USER|LOGNAME|SHELL|TERM|TMPDIR|TEMP|TMP|TZ|LANG|LC_\w+|(HTTPS?|NO)_PROXY|CRYSTAL_\w+)$/i.test(
    name,
  );
}
