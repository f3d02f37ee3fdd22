import { Fields } from "../fields.ts";
import { readJsonDocument } from "../json/document.ts";
import { meansSandbox } from "../tools-json/sandbox-slips.ts";
import { VERSION } from "../version.ts";
import { closedObject, FILE_KEYS, refuseUnknownKeys } from "./known-keys.ts";
import type { Requirements } from "./types.ts";

export function readRequirements(root: Fields): Requirements | undefined {
  if (root.raw("require") === undefined) return undefined;
  const fields = closedObject(root, root.at("require"), root.raw("require"), ["sandbox", "logDetails", "version"]);
  if (!fields) return undefined;
  const version = fields.matching("version", `a version such as "${VERSION}"`, isVersion);
  if (version && isLater(version, VERSION)) {
    const message = `These rules need crystal-tools ${version} or later, and this is ${VERSION}. Upgrade it.`;
    fields.error(fields.at("version"), "later-version", message);
  }
  return { sandbox: fields.boolean("sandbox"), logDetails: fields.boolean("logDetails"), version };
}

/**
 * Whether a `rules.json` requires the sandbox, which must be known before any set is planned. A mistake denies every
 * call, but a set's server starts without one, so a file with a mistake here requires the sandbox if it mentions it.
 */
export function requiresSandbox(content: Buffer): boolean {
  const document = readJsonDocument(content, { file: "", report() {} });
  if (document) {
    const root = new Fields({ ...document, report() {} }, FILE_KEYS, { keepNulls: true });
    refuseUnknownKeys(root, FILE_KEYS);
    const required = readRequirements(root);
    if (!root.failed) return required?.sandbox ?? false;
  }
  const text = content.toString("latin1").replaceAll("\0", "");
  return /sandbox/i.test(text) || (text.match(/\w+/g) ?? []).some(meansSandbox);
}

function isVersion(value: unknown): value is string {
  return typeof value === "string" && /^\d+\.\d+\.\d+$/.test(value);
}

function isLater(version: string, other: string): boolean {
  const others = other.split(".").map(Number);
  const differences = version.split(".").map((part, index) => Number(part) - (others[index] ?? 0));
  return (differences.find((difference) => difference !== 0) ?? 0) > 0;
}
