import type { SetSource } from "@crystal-tools/contract/runner";
import { Fields, PROGRAM_KEYS } from "@crystal-tools/manifest";
import type { Endpoint } from "./endpoint.ts";
import { programEndpoint } from "./program.ts";
import { urlEndpoint } from "./url.ts";

const URL_KEYS = ["headers", "transport", "oauth"] as const;
const KEYS = ["command", ...PROGRAM_KEYS, "url", ...URL_KEYS, "args"] as const;

/** Gives nothing if an error refuses the set. */
export function readEndpoint(source: SetSource): Endpoint | undefined {
  const fields = new Fields(source, KEYS);
  if (fields.has("args")) {
    // Clients' configurations have this key, and a server that started without its arguments could be a wider one.
    const message = 'Put the arguments in "command", after the program: ["npx", "-y", "server"].';
    return fields.error(fields.at("args"), "misplaced-field", message);
  }
  if (fields.has("command") && fields.has("url")) {
    return fields.error(fields.at("url"), "wrong-value", 'A set has one server. Keep either "command" or "url".');
  }

  const isRemote = fields.has("url");
  for (const key of isRemote ? PROGRAM_KEYS : URL_KEYS) {
    const message = `Ignored. It is for a server with a "${isRemote ? "command" : "url"}".`;
    if (fields.has(key)) fields.report({ level: "warning", code: "misplaced-field", message, at: fields.at(key) });
  }
  const endpoint = isRemote ? urlEndpoint(fields, source) : programEndpoint(fields, source);
  return fields.failed ? undefined : endpoint;
}
