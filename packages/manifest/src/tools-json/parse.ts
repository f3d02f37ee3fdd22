import type { Declaration, Note, Problem } from "@crystal-tools/contract/runner";
import { Fields } from "../fields.ts";
import { type DocumentOptions, readJsonDocument } from "../json/document.ts";
import { readSecrets } from "./secrets.ts";
import {
  CATALOGS,
  DEFAULT_TIMEOUT_SECONDS,
  RESULT_KEYS,
  readApproval,
  readCatalogs,
  readResultSettings,
  readTimeout,
  type SetSettings,
} from "./settings.ts";

export interface ToolsJson {
  /** Every field as written, for the reader of this kind of runner. */
  readonly declaration: Declaration;
  /** Absent when one of them is wrong. */
  readonly settings: SetSettings | undefined;
  /** The note that `declaration.report` would give, without reporting it. */
  readonly locate: (problem: Problem) => Note;
}

const KEYS = [
  "runner",
  "enabled",
  "approval",
  "catalogs",
  "timeoutSeconds",
  "secrets",
  "applyDefaults",
  ...RESULT_KEYS,
] as const;

/** Reads the fields that all runners share. Gives nothing if the file is not a JSON object. Never throws. */
export function parseToolsJson(
  content: Uint8Array | string,
  options: DocumentOptions & { readonly set: string },
): ToolsJson | undefined {
  const document = readJsonDocument(content, options);
  if (!document) return undefined;
  const { locate, ...declaration } = document;

  const fields = new Fields(declaration, KEYS);
  fields.require("runner", 'Add "runner": "exec" for a program, or "module" for TypeScript.');
  const secrets = readSecrets(fields);
  const settings = {
    runner: fields.string("runner")?.toLowerCase() ?? "",
    enabled: fields.boolean("enabled") ?? true,
    approval: readApproval(fields) ?? "inherit",
    catalogs: readCatalogs(fields) ?? CATALOGS,
    timeoutSeconds: readTimeout(fields) ?? DEFAULT_TIMEOUT_SECONDS,
    secrets: secrets?.map(({ name }) => name),
    declaredSecrets: secrets,
    applyDefaults: fields.lenient().boolean("applyDefaults"),
    ...readResultSettings(fields),
  };
  return { declaration, settings: fields.failed ? undefined : settings, locate };
}
