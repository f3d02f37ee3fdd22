const FOLDERS = new Set([".ssh", ".gnupg", ".aws", ".kube"]);
const FILES = new Set([".netrc", ".npmrc", ".git-credentials", ".env"]);

/** Folders that are ordinary but for one file. */
export const CREDENTIAL_FILE_IN: ReadonlyMap<string, string> = new Map([
  [".docker", "config.json"],
  [".crystal", "credentials.json"],
]);

/** Takes a path's components in lower case. */
export function namesCredential(components: readonly string[]): boolean {
  const name = components.at(-1) ?? "";
  return (
    components.some((component) => FOLDERS.has(component)) ||
    FILES.has(name) ||
    CREDENTIAL_FILE_IN.get(components.at(-2) ?? "") === name ||
    (name.startsWith(".env.") && !/\.(example|sample|template)$/.test(name))
  );
}
