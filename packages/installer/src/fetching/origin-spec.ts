import path from "node:path";
import { setName } from "../agents/read-servers.ts";
import { seemsSecret } from "../agents/secrets.ts";
import { mistake } from "../work/job.ts";

/** Where a set can be fetched. */
export interface OriginSpec {
  readonly kind: "npm" | "pypi" | "git" | "url";
  /** A package's name, with any extras, or a URL. */
  readonly name: string;
  /** A range, a version or a ref. */
  readonly version: string | undefined;
}

/** Neither lets through an alias, a URL or a path, which npm and uv would take in the same place. */
const NPM = /^((?:@[a-z\d][\w.-]*\/)?[a-z\d][\w.-]*)(?:@([\w^~<>=*][\w.^~<>=|*+ -]*))?$/i;
const PYPI = /^([a-z\d](?:[\w.-]*[a-z\d])?(?:\[[\w,.-]+\])?)((?:(?:~=|==|!=|[<>]=?)[\w.*+!]+,?)+)?$/i;
const ARCHIVE = /\.(tgz|tar|gz|whl|zip)$/i;
const FORMS = "Write npm:NAME[@RANGE], pypi:NAME[==VERSION], git+URL[#REF], or a server's https URL.";

export function parseOrigin(text: string): OriginSpec {
  const [, kind, rest = ""] = /^(npm|pypi):(.*)$/s.exec(text) ?? [];
  if (kind === "npm" || kind === "pypi") {
    const [, name, version] = (kind === "npm" ? NPM : PYPI).exec(rest) ?? [];
    if (name && !ARCHIVE.test(version ?? name)) return { kind, name, version };
    throw mistake(`That is not the name of a package. ${FORMS}`);
  }
  const isGit = text.startsWith("git+");
  const [address = "", ...fragments] = isGit ? text.slice(4).split("#") : [text];
  const url = URL.parse(address);
  if (!url || !(isGit ? /^(https?|ssh|file|git):$/ : /^https?:$/).test(url.protocol)) {
    throw mistake(NPM.test(text) ? `Say where it is: npm:${text} or pypi:${text}` : `That is no origin. ${FORMS}`);
  }
  if (url.password || (url.username && url.protocol !== "ssh:") || seemsSecret(url.search + url.hash)) {
    const fix = isGit ? "Let a git credential helper give them." : "Give a token with --secret NAME.";
    throw mistake(`The origin has credentials in it, and would be committed. ${fix}`);
  }
  const version = fragments.join("#") || undefined;
  if (version && !/^\w[\w./@+-]*$/.test(version)) throw mistake(`"${version}" is not a branch, a tag or a commit.`);
  return { kind: isGit ? "git" : "url", name: address, version };
}

export function formatOrigin({ kind, name, version }: OriginSpec): string {
  if (kind === "url") return name;
  const [prefix, separator] = { npm: ["npm:", "@"], pypi: ["pypi:", ""], git: ["git+", "#"] }[kind];
  return `${prefix}${name}${version ? separator + version : ""}`;
}

/** The same origin at another version, range or ref. */
export function atVersion(spec: OriginSpec, version: string): OriginSpec {
  if (spec.kind === "url") throw mistake("A remote server has no versions. Leave out --to.");
  // With no operator before it, a word would run on into the name, and so name another package.
  const specifier = version === "latest" ? undefined : version.replace(/^(?![~=!<>])/, "==");
  return parseOrigin(formatOrigin({ ...spec, version: spec.kind === "pypi" ? specifier : version }));
}

/** Whether it allows one version only. */
export function isExact({ version = "" }: OriginSpec): boolean {
  return /^(=?v?\d+\.\d+\.\d+(-[\w.-]+)?|==[\w.+!]+)$/.test(version);
}

const FILLER = /^(mcp|server|servers|modelcontextprotocol|www|api)$/i;

/** A package's name less its scope and words such as `mcp`, or else its scope. `folder` is a set's, in a repository. */
export function defaultName({ kind, name }: OriginSpec, folder = "."): string {
  const withoutFiller = (text: string): string =>
    text
      .split(/[-_.]/)
      .filter((word) => !(kind === "url" ? FILLER : /^(mcp|server)$/i).test(word))
      .join("-");
  if (kind === "url") {
    const { hostname } = new URL(name);
    const labels = /^[\d.]+$|:/.test(hostname) ? [] : hostname.replace(/\.(co\.)?[^.]+$/, "").split(".");
    return setName(labels.map(withoutFiller).findLast(Boolean) ?? "remote");
  }
  if (kind === "git") {
    const inRepository = path.basename(path.resolve("/", folder));
    return setName(inRepository || path.basename(new URL(name).pathname.replace(/\/?\.git\/?$/, "")));
  }
  const [, scope = "", bare = ""] = /^(?:@(.*)\/)?([^[]*)/.exec(name) ?? [];
  return setName(withoutFiller(bare) || withoutFiller(scope) || scope || bare);
}
