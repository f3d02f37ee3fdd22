import { isBuiltin } from "node:module";
import { LINK, VIRTUAL } from "./virtual-modules.ts";

// The bundler follows `require("name")`, but not a `require` that `createRequire` made. So for an isolate, a file that
// makes one imports a table of the names that it writes out, and the isolate's `createRequire` answers from that.

const TABLE = "requires:";
const NAME = String.raw`[A-Za-z_$][\w$]*`;
const LITERAL_CALL = String.raw`(?:\.resolve)?\(\s*["'\x60]([^"'\x60$\\\n]+)["'\x60]\s*\)`;

/** The names, other than built-ins, that a source passes as literals to a `require` of its own making. */
export function literalRequires(text: string): string[] {
  if (!text.includes("createRequire")) return [];
  const captures = (pattern: string): string[] =>
    Array.from(text.matchAll(new RegExp(pattern, "g")), ([, capture]) => capture as string);
  const anyOf = (names: string[]): string => `(?<![\\w$])(?:${names.join("|").replaceAll("$", "\\$")})`;

  const aliases = captures(String.raw`\bcreateRequire\s*(?:as\s|:)\s*(${NAME})`);
  const making = String.raw`${anyOf(["createRequire", ...aliases])}\)?\(`;
  const made = captures(String.raw`(?<![\w$])(${NAME})\s*(?::\s*[\w.]+\s*)?=[^=;\n]{0,80}?${making}`);
  const names = [
    ...captures(String.raw`${making}[^()]*\)${LITERAL_CALL}`),
    ...(made.length > 0 ? captures(anyOf(made) + LITERAL_CALL) : []),
  ];
  return [...new Set(names)].filter((name) => !isBuiltin(name));
}

/** The statement with which a file loads its table. It must be of the file's own kind, or the bundler would refuse it. */
export function importOfTable(file: string, text: string): string {
  const table = JSON.stringify(`${VIRTUAL}:${TABLE}${file}/`);
  return /\bimport\s*\.\s*meta\b|^\s*(import|export)[\s{*]/m.test(text) ? `import ${table};` : `require(${table});`;
}

/** The file whose table a virtual module is, if it is one. */
export function ownerOfTable(virtualName: string): string | undefined {
  return virtualName.startsWith(TABLE) ? virtualName.slice(TABLE.length, -1) : undefined;
}

/** `found` has each name with the file that it means. Nothing runs until the name is required. */
export function sourceOfTable(owner: string, found: readonly (readonly [name: string, file: string])[]): string {
  const quote = JSON.stringify;
  const rows = found.map(([name, file]) => `[${quote(name)}, ${quote(file)}, () => require(${quote(name)})]`);
  return `${LINK}.provide("node:module")[Symbol.for("crystal-tools.bundled")](${quote(owner)}, [${rows.join()}]);`;
}
