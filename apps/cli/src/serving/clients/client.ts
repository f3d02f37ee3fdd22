import { safeJson } from "../../output/safe-text.ts";

/** The name of our entry in every client's configuration. */
export const SERVER = "crystal-tools";

/** The variable from which a client reads its token for a shared server. */
export const TOKEN_VARIABLE = "CRYSTAL_TOKEN";

/** A server that the client starts. */
interface Launch {
  readonly command: string;
  readonly args: readonly string[];
  /** The names of the environment variables that tools and the reviewer read. */
  readonly variables: readonly string[];
  /** How long the client should wait for one call. */
  readonly timeoutSeconds: number;
  /** Whether it is meant to be committed, and so names nothing that is particular to this machine. */
  readonly portable: boolean;
}

export interface Client {
  /** What to do with the configuration, and what else the client needs before it offers the tools. */
  readonly directions: readonly string[];
  /** Whether the client asks before it calls a tool. */
  readonly prompts: boolean;
  /** Text that the client would take for a variable of its own, even inside a path. */
  readonly expands?: RegExp;
  /** The client's own variable for the project's folder. A client without one starts its servers in that folder. */
  readonly workspaceVariable?: string;
  /** What the user should know when variables are forwarded. */
  readonly variablesCaveat?: string;
  /** The client passes on none of the user's variables, and has no way to name one. */
  readonly takesOnlyValues?: boolean;
  /** Our entry among the servers in its file. */
  entry(launch: Launch): object;
  /** The same for a shared server. */
  remoteEntry(url: string, timeoutSeconds: number): object;
  /** What to paste or run, to give the client that entry. */
  format(entry: object, portable: boolean): string;
}

/** A JSON file that holds our entry under `key`. */
export function jsonFile(key: string): Client["format"] {
  return (entry) => safeJson({ [key]: { [SERVER]: entry } });
}

/** Writes a reference to a variable in one client's syntax. A value is never printed. */
type Reference = (name: string) => string;

export const inBraces: Reference = (name) => `\${${name}}`;

export function forward(names: readonly string[], reference: Reference): object | undefined {
  return names.length > 0 ? Object.fromEntries(names.map((name) => [name, reference(name)])) : undefined;
}

export function bearerHeader(reference: Reference): object {
  return { Authorization: `Bearer ${reference(TOKEN_VARIABLE)}` };
}
