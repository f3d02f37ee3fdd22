import { delimiter, isAbsolute } from "node:path";
import type { Environment } from "@crystal-tools/contract/runner";
import { pathsIn } from "./listing.ts";
import { isSystem } from "./system.ts";

export const FILE_VARIABLES: readonly string[] = [
  "SSL_CERT_FILE",
  "NODE_EXTRA_CA_CERTS",
  "REQUESTS_CA_BUNDLE",
  "CURL_CA_BUNDLE",
  "GIT_SSL_CAINFO",
];

export const CERTIFICATE_VARIABLES: readonly string[] = [...FILE_VARIABLES, "SSL_CERT_DIR"];

/** OpenSSL names a certificate by its hash and a number. */
const CERTIFICATE = /\.(pem|crt|cer|r?\d+)$/i;

/** The files that the host's certificate variables name. Of a folder, that is only the certificates in it. */
export function certificateFiles(env: Environment): string[] {
  const files = FILE_VARIABLES.map((name) => env[name] ?? "");
  const folders = (env.SSL_CERT_DIR?.split(delimiter) ?? []).filter((folder) => !isSystem(folder));
  return [...files, ...folders.flatMap((folder) => pathsIn(folder, CERTIFICATE))].filter((path) => isAbsolute(path));
}
