const FOLDERS = new Set([".ssh", ".gnupg", ".aws", ".kube"]);
const FILES = new Set([".netrc", ".npmrc", ".git-credentials", ".env", ".pypirc", ".pgpass"]);

/** These count in any `.crystal`, since the usual home keeps its secrets while another is in use. */
const KEY_FILES = ["credentials.json", "secrets.json", "sign-ins.json"];

/** Folders that are ordinary but for these files. */
export const CREDENTIAL_FILES_IN: ReadonlyMap<string, readonly string[]> = new Map([
  [".docker", ["config.json"]],
  [".crystal", KEY_FILES],
]);

/** In the crystal home. `homes` holds the sandboxes' kept homes, and `backups` the settings of agents that `init` changed. */
export const IN_HOME: readonly string[] = [...KEY_FILES, "homes", "backups"];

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
    CREDENTIAL_FILES_IN.get(components.at(-2) ?? "")?.includes(name) ||
    (name.startsWith(".env.") && !/\.(example|sample|template)$/.test(name))
  );
}
