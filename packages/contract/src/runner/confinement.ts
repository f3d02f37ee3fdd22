import type { StandIns } from "./stand-ins.ts";

/** What holds a tool to its rights: nothing, a V8 isolate, or the operating system's sandbox. */
export type Confinement = "none" | "isolate" | "sandbox";

/** Environment variables by name. */
export type Environment = Readonly<Record<string, string | undefined>>;

export interface NetworkRule {
  readonly written: string;
  /** As a URL's `hostname` gives it. */
  readonly host: string;
  /** Covers the hosts under this one, and not this one itself. */
  readonly subdomains: boolean;
  /** Any port, if absent. */
  readonly port: number | undefined;
  /** `*:443`: any host on the port, but for those that lead to loopback or link-local. `host` is then `*`. */
  readonly anyHost?: boolean;
  /** `tcp://host:port`: a program that knows no proxy can connect too. */
  readonly tcp?: boolean;
}

/** What a confined set asks for beyond its workspace. */
export interface Permissions {
  /** Paths as written: from the workspace, `/` or `~`. */
  readonly read: readonly string[];
  readonly write: readonly string[];
  /** `*` is the host's whole network. */
  readonly network: readonly NetworkRule[] | "*";
  /** Names of the host's variables. */
  readonly env: readonly string[];
}

export interface PathRight {
  /** Absolute, free of symlinks, and present on the disk. */
  readonly path: string;
  /** A `hidden` file or folder is there, but empty and read-only. */
  readonly access: "read" | "write" | "hidden";
}

/** All that a sandboxed program may touch, besides the system's own programs and libraries. */
export interface Sandbox {
  readonly workspace: string;
  /** Shallowest first. The deepest one that holds a file decides. */
  readonly paths: readonly PathRight[];
  /** Links on the way to `paths` that lie in none of them, such as a linked home. They open nothing. */
  readonly links?: readonly { readonly path: string; readonly target: string }[];
  /** The user's folder and the crystal home. Finding a program's files must never open the whole of one. */
  readonly privateFolders: readonly string[];
  /** The set's directory, resolved, if the operator installed or trusts it. Only links in it may open a toolchain. */
  readonly trustedDirectory?: string;
  /** Privileged names that the top of the workspace lacks. No mount can guard them, so report one that appears. */
  readonly absentNames: readonly string[];
  /** Privileged names there that are links, from the workspace. No mount can hold a link, so report one that changes. */
  readonly privilegedLinks?: readonly { readonly path: string; readonly target: string }[];
  readonly network: Permissions["network"];
  /** It has the proxy even with no host, so that a refusal names the host. */
  readonly alwaysProxied?: boolean;
  /** The context's own. It is called when a sandbox starts that can connect to nothing except through the proxy. */
  readonly watchHosts?: () => (outcome: "reached" | "refused", hostname: string, port: number) => void;
  /** The set whose manifest `crystal-tools permit` would add a host to. */
  readonly setName?: string;
  /** The tool is `readOnly`, which is why `paths` let it write so little. */
  readonly readOnly?: boolean;
  /** A real folder of the host's to be the program's `HOME`, in place of one that ends with the sandbox. */
  readonly keptHome?: string;
  /** Past either of these, the sandbox is ended. */
  readonly limits?: { readonly memoryMb?: number; readonly processes?: number };
  /** The variables of the host's environment that the set declared, in `permissions.env` and `secrets`. */
  readonly variables: readonly string[];
  /** The operator's choice. By default, the system's usual one. */
  readonly backend?: "bubblewrap" | "srt";
  /** What it takes for git to work as it does outside, although files are hidden. Each path is also under `paths`. */
  readonly git?: {
    /** Hidden paths that git must pass over, each from the top of its repository. */
    readonly ignored: readonly string[];
    /** Hidden paths that git would record as empty. Reading one fails instead. */
    readonly unreadable: readonly string[];
    /** Hidden files that show what a checkout would write. `id` is the staged content, in the repository at `checkout`. */
    readonly staged: readonly {
      readonly path: string;
      readonly checkout: string;
      readonly id: string;
      readonly executable: boolean;
    }[];
    /** Credential files that are shown because they hold what is staged, and only while their stamp is this. */
    readonly unchanged: readonly { readonly path: string; readonly stamp: string }[];
    /** The git folders of a repository around the workspace. They are opened only to read `staged`. */
    readonly outerFolders: readonly string[];
    /** The real location of the ignore file that the repository's own settings name. It may be a closed one. */
    readonly excludesFile?: string | undefined;
    /** The folders in which git may look for that repository's hooks, as named. They too may be closed. */
    readonly hooks?: readonly string[];
  };
  /** For a set that holds stand-ins. The proxy puts the values in. */
  readonly standIns?: StandIns;
  /** Differs once a running sandbox is out of date, as when a hidden file is added or replaced. */
  readonly stamp: string;
}

/** The environment of a set's tools. A context made without one stands for this process's. */
export function environmentOf(context: { readonly env?: Environment }): Environment {
  return context.env ?? process.env;
}

/** Whether a rule names a host, given as a URL's `hostname`, and a port. One for any host names none. */
export function allowsHost(network: Permissions["network"], hostname: string, port: number): boolean {
  if (network === "*") return true;
  const host = hostname.replace(/\.$/, "");
  return network.some(
    (rule) =>
      !rule.anyHost &&
      (rule.subdomains ? host.endsWith(`.${rule.host}`) : host === rule.host) &&
      (rule.port ?? port) === port,
  );
}
