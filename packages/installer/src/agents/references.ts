import type { SecretUse } from "./server.ts";

/** What agents write for the project's folder, which is where a set's server starts. */
export const WORKSPACE: RegExp = /\$\{(?:workspaceFolder|workspaceRoot|CLAUDE_PROJECT_DIR(?::-\.)?)\}/g;

/** Anything that some agent would replace. `{{crystal.…}}` is ours. */
const REPLACED = /\$\{[^}]*\}|\{(?:env|file):[^}]*\}|^\$[A-Z_][A-Z\d_]*$/;
const VARIABLE = /^(?:\$\{(?:env:)?([A-Za-z_]\w*)(?::-([^}]*))?\}|\{env:(\w+)\}|\$([A-Z_][A-Z\d_]*))$/;
/** Editors fill these in themselves. */
const EDITOR_VARIABLES = /^(userHome|workspaceFolderBasename|pathSeparator|cwd)$/;

export type Reference = Omit<SecretUse, "name" | "value"> & { readonly fallback?: string };

/** What a text stands for, if the whole of it names a variable or a prompt. */
export function referenceIn(text: string): Reference | undefined {
  if (/^\$\{input:[^}]+\}$/.test(text)) return { isPrompted: true };
  const [, braced, fallback, openCode, bare] = VARIABLE.exec(text) ?? [];
  const from = braced ?? openCode ?? bare;
  if (from === undefined || EDITOR_VARIABLES.test(from)) return undefined;
  return { from, optional: fallback !== undefined, fallback: fallback || undefined };
}

/** Whether an agent would replace some of a text, or, as pi does after a `!`, run it. */
export function isComputed(value: string): boolean {
  return hasReference(value) || /^![a-z]+ /.test(value);
}

export function hasReference(text: string): boolean {
  return REPLACED.test(text);
}

export function withWorkspace(text: string): string {
  return text.replace(WORKSPACE, "{{crystal.workspace}}");
}

/** A variable's name, made of any words. */
export function variableName(...words: string[]): string {
  return words.join("_").toUpperCase().replace(/\W/g, "_");
}
