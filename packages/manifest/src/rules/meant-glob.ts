/** Habits from other tools that mean something else in a glob, or nothing, and how each is written here. */
const REWRITES: readonly ((glob: string) => string)[] = [
  // A regular expression, which only its anchors tell from a glob of dot files: `^keys/.*`, `.*[.]key$`.
  (glob) => (/^\^|\$$/.test(glob) ? glob.replace(/^\^|\$$/g, "").replace(/\.[*+]/g, "**") : glob),
  // A shell's extended patterns and a regular expression's groups: `@(a|b)`, `?(a|b)`, `+(a)`, `(a|b)`.
  (glob) =>
    glob.replace(/([@?*+]?)\(([^()]*)\)/g, (whole, sign: string, inner: string) => {
      if (sign !== "@" && !inner.includes("|")) return whole;
      const choices = `{${inner.replaceAll("|", ",")}${sign === "?" ? "," : ""}}`;
      return sign === "*" ? `*${choices}` : choices;
    }),
  (glob) => glob.replace(/\{[^{}]*\}/g, (braces) => braces.replaceAll("|", ",")),
  // A list in the brackets of an array: `[keys,secrets]/**`.
  (glob) => glob.replace(/\[(\w{3,}\/?(?:[,|] ?\w{3,}\/?)+)\]/g, (_, list: string) => `{${list.replaceAll("|", ",")}}`),
  // A list without its braces: `keys/**,secrets/**`, `keys/, secrets/`, `a.pem|b.pem`.
  (glob) =>
    !glob.includes("{") && /^[^*]*\*[^,|]*,[^*]*\*|\/,|\|/.test(glob) ? `{${glob.replaceAll("|", ",")}}` : glob,
  (glob) => glob.replace(/\{.*\}/s, (braces) => braces.replace(/ *([{,}]) */g, "$1")),
  (glob) => glob.replace(/\{([\w.*-]+)\}/g, (whole, only: string) => (only.includes("..") ? whole : only)),
  // A range is one of characters: `{8..12}`.
  (glob) =>
    glob.replace(/\{(\d{1,2})\.\.(\d\d)\}/g, (_, from: string, to: string) => {
      const numbers = Array.from({ length: Number(to) + 1 }, (_, number) => String(number).padStart(from.length, "0"));
      return `{${numbers.slice(Number(from)).join(",")}}`;
    }),
  // A folder among the choices: `{secrets/,keys/}`, `{secrets/,keys/}/**`.
  (glob) => glob.replace(/\{[^{}]*\}$/, (braces) => braces.replace(/\/(?=[,}])/g, "/**")),
  (glob) => glob.replace(/\{[^{}]*\}(?=\/)/g, (braces) => braces.replace(/\/(?=[,}])/g, "")),
  // Two stars cross folders only as a name of their own: `**.key`, `secret**`, `a**z`.
  (glob) => glob.replace(/\*{3,}/g, "**"),
  (glob) => glob.replace(/(?<=[^/{,])\*\*(?=[^/,}])/g, "{*,*/**/*}"),
  (glob) => glob.replace(/\*\*(?=[^/,}])/g, "**/*"),
  (glob) => glob.replace(/(?<=[^/{,}])\*\*/g, "*/**"),
];

/** What the author of a glob plainly meant. For most, that is the glob itself. */
export function meantGlob(glob: string): string {
  return REWRITES.reduce((meant, rewrite) => rewrite(meant), glob);
}
