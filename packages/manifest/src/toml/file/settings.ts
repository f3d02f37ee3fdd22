import type { AuthorApproval, Declaration } from "@crystal-tools/contract/runner";
import { describeValue } from "@crystal-tools/schema";
import { Fields, quietFields } from "../../fields.ts";
import { MAX_TIMEOUT_SECONDS } from "../../limits.ts";
import { isToolName, TOOL_NAME_RULE } from "../../names.ts";
import { namesMeant, readSecretNames } from "../../tools-json/secrets.ts";
import {
  CATALOGS,
  readApproval,
  readCatalogs,
  readResultSettings,
  type SetSettings,
} from "../../tools-json/settings.ts";
import { readMisplaced } from "./misplaced.ts";

const RESULT_KEYS = ["read_only", "max_output"] as const;
const KEYS = [
  "name",
  "executor",
  "enabled",
  "requires_approval",
  "approval",
  "catalogs",
  "timeout_secs",
  "secrets",
  ...RESULT_KEYS,
] as const;
const DEFAULT_TIMEOUT_SECONDS = 30;

/** Reads the fields that the host needs of an entry, whatever its executor. `taken` holds the earlier names. */
export function readSettings(declaration: Declaration, taken: ReadonlySet<string>): SetSettings | undefined {
  const fields = new Fields(declaration, KEYS);
  fields.require("name", 'Add a line such as name = "search_docs".');
  fields.require("executor", 'Add executor = "shell" for a command, or "http" for a request.');

  const name = fields.string("name");
  if (name !== undefined && !isToolName(name)) {
    fields.error(fields.at("name"), "bad-name", `${describeValue(name)} is not allowed. ${TOOL_NAME_RULE}`);
  } else if (name !== undefined && taken.has(name)) {
    fields.error(fields.at("name"), "duplicate-tool", `An earlier tool is also called "${name}". Rename one.`);
  }

  const misplaced = quietFields(readMisplaced(fields), ["approval", "catalogs", "secrets"]);
  const approval = strictest(readApproval(fields), fields.boolean("requires_approval"));
  const secrets = readSecretNames(fields);
  const settings = {
    runner: fields.string("executor")?.toLowerCase() ?? "",
    enabled: fields.boolean("enabled") ?? true,
    approval: readApproval(misplaced) ?? approval,
    catalogs: readCatalogs(fields) ?? readCatalogs(misplaced) ?? CATALOGS,
    timeoutSeconds: fields.integer("timeout_secs", 1, MAX_TIMEOUT_SECONDS) ?? DEFAULT_TIMEOUT_SECONDS,
    secrets: misplaced.has("secrets")
      ? [...new Set([...(secrets ?? []), ...namesMeant(misplaced.raw("secrets"))])]
      : secrets,
    ...readResultSettings(fields, RESULT_KEYS),
  };
  return fields.failed ? undefined : settings;
}

function strictest(approval: AuthorApproval | undefined, requiresApproval: boolean | undefined): AuthorApproval {
  if (approval === "ask") return approval;
  if (requiresApproval === true) return "inherit";
  return approval ?? (requiresApproval === false ? "always" : "inherit");
}
