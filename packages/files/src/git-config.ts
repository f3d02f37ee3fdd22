/** A section's header, a setting with its value, or a comment. */
const TOKEN =
  /\[([\w-]+)(?:\.([\w.-]*))?(?:\s+"((?:\\.|[^"\\\n])*)")?\]|([a-z][\w-]*)[ \t]*(?:=((?:\\\r?\n|\\.|"(?:\\\r?\n|\\.|[^"\\\n])*"|[^#;\\\n])*))?|[#;].*/gi;
const ESCAPES: Readonly<Record<string, string>> = { n: "\n", t: "\t", b: "\b", "\n": "", "\r\n": "" };

export interface GitSetting {
  /** Such as `core.hookspath`: in lower case, with no subsection. */
  readonly name: string;
  readonly subsection?: string | undefined;
  /** None for a key that stands alone, which means true. */
  readonly value: string | undefined;
}

/** The settings in one of git's config files, in order. */
export function parseGitConfig(text: string): GitSetting[] {
  const settings: GitSetting[] = [];
  let [section, subsection]: [string, string | undefined] = ["", undefined];
  for (const [, header, dotted, quoted, key, written] of text.matchAll(TOKEN)) {
    if (header) [section, subsection] = [header, quoted?.replace(/\\(.)/g, "$1") ?? dotted?.toLowerCase()];
    if (key) settings.push({ name: `${section}.${key}`.toLowerCase(), subsection, value: written && unquote(written) });
  }
  return settings;
}

export function formatGitConfig(settings: readonly GitSetting[]): string {
  const quote = (text: string): string => `"${text.replace(/["\\]/g, "\\$&").replaceAll("\n", "\\n")}"`;
  const lines = settings.map(({ name, subsection, value }) => {
    const [section, key] = name.split(".");
    const header = subsection === undefined ? section : `${section} ${quote(subsection)}`;
    return `[${header}]\n\t${value === undefined ? key : `${key} = ${quote(value)}`}\n`;
  });
  return lines.join("");
}

/** The user's own config files, in the order in which git reads them, and the folder of its other defaults. */
export function userGitFiles(env: NodeJS.ProcessEnv, user: string): { configs: string[]; folder: string } {
  const folder = `${env.XDG_CONFIG_HOME || `${user}/.config`}/git`;
  return {
    configs: env.GIT_CONFIG_GLOBAL ? [env.GIT_CONFIG_GLOBAL] : [`${folder}/config`, `${user}/.gitconfig`],
    folder,
  };
}

function unquote(written: string): string {
  return written
    .replace(/^(?:\s|\\\r?\n)+/, "")
    .trimEnd()
    .replace(/\\(\r\n|[\s\S])|"/g, (_, escaped: string | undefined) => (escaped ? (ESCAPES[escaped] ?? escaped) : ""));
}
