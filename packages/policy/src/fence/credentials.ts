const FOLDERS = new Set([".ssh", ".gnupg", ".aws", ".kube"]);
const FILES = new Set([".netrc", ".npmrc", ".git-credentials", ".env", ".pypirc", ".pgpass"]);

/** Folders that are ordinary but for one file. */
export const CREDENTIAL_FILE_IN: ReadonlyMap<string, string> = new Map([
  [".docker", "config.json"],
  [".crystal", "credentials.json"],
]);

/** In the crystal home. `homes` holds the sandboxes' kept homes, and `backups` the settings of agents that `init` changed. */
export const IN_HOME: readonly string[] = ["credentials.json", "secrets.json", "sign-ins.json", "homes", "backups"];

/** In the user's folder only, since a project has other uses for these names. */
export const IN_USER_FOLDER: readonly string[] = [
  ".cargo/credentials",
  ".cargo/credentials.toml",
  ".config/gh/hosts.yml",
  ".config/gcloud",
  ".azure",
];

/** Its credential file is most of what it is for, so a permission that names it opens that too. */
export const OPENS_ITS_CREDENTIALS = ".config/gh";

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
