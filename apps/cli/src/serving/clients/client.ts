import { safeJson } from "../../output/safe-text.ts";
import type { Launch, Remote } from "./entry.ts";

/** The name of our entry in every client's configuration. */
export const SERVER = "crystal-tools";

/** The variable from which a client reads its token for a shared server. */
export const TOKEN_VARIABLE = "CRYSTAL_TOKEN";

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
  local(launch: Launch): string;
  remote(remote: Remote): string;
}

/** A JSON file that holds our entry under `key`. */
export function jsonFile(key: string, entry: object): string {
  return safeJson({ [key]: { [SERVER]: entry } });
}

/** Writes a reference to a variable in one client's syntax. A value is never printed. */
type Reference = (name: string) => string;

export function forward(names: readonly string[], reference: Reference): object | undefined {
  return names.length > 0 ? Object.fromEntries(names.map((name) => [name, reference(name)])) : undefined;
}

export function bearerHeader(reference: Reference): object {
  return { Authorization: `Bearer ${reference(TOKEN_VARIABLE)}` };
}
