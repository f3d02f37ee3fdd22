import type { Awaitable, JsonObject } from "../vocabulary.ts";
import type { Confinement, Environment, Permissions, Sandbox } from "./confinement.ts";
import type { CallContext, FileAccess } from "./context.ts";
import type { Problem } from "./note.ts";
import type { DeclaredSecret } from "./secrets.ts";
import type { SignIns, SignInUser } from "./sign-in.ts";
import type { StandIns } from "./stand-ins.ts";
import type { Tool, ToolSettings } from "./tool.ts";

/** A kind of tool. The host gives its tools validation, the path fence, approval, timeouts and truncation. */
export interface Runner {
  readonly apiVersion: 1;
  /** In lower case: the `runner` of a `tools.json`, or the `executor` of a `tools.toml` entry. */
  readonly kind: string;
  /** The file that can name this kind. `tools.json` by default. */
  readonly format?: "tools.json" | "tools.toml";
  /**
   * Describes a set without running any of its code: it may not be trusted, or even enabled.
   * To refuse the set, report an error and return nothing.
   */
  plan(source: SetSource): Awaitable<Plan | undefined>;
}

/** The fields of a `tools.json`, or of one `[[tools]]` entry, and the way to report what is wrong with them. */
export interface Declaration {
  /** The set's directory name, or the entry's tool name. */
  readonly name: string;
  readonly file: string;
  /** As written. The host has already read the fields that every set has, such as `enabled` and `secrets`. */
  readonly fields: JsonObject;
  readonly report: (problem: Problem) => void;
}

export interface SetSource extends Declaration {
  readonly source: "home" | "project" | "dynamic";
  /** The manifest's folder: absolute, and as discovered, so it may be a symlink. */
  readonly directory: string;
  /** A folder under the home that belongs to this kind of runner. Create it when you first write there. */
  readonly cacheDirectory: string;
  /** The operator wants every program sandboxed, whatever its manifest says. */
  readonly sandboxRequired?: boolean;
  /** As the host read them. A context's `env` has each value under its `name`. */
  readonly secrets?: readonly DeclaredSecret[];
  readonly signIns?: SignIns;
}

export interface Plan {
  /** The tools that the manifest itself names. Opening may find others. */
  readonly tools: readonly PlannedTool[];
  /** What the set runs and asks for, a line each, for an operator deciding whether to trust it. */
  readonly summary?: readonly string[];
  /** Why a project set must be trusted before it opens, such as `it asks for a process`. */
  readonly needsTrust?: string;
  /** What the runner holds the set's code in. Rules rely on it, so a set that says `sandbox` must never run outside one. */
  readonly confinement?: Confinement;
  /** What the set may touch beyond the usual, once confined. The host folds it into `access` and `sandbox`. */
  readonly permissions?: Permissions;
  /**
   * One sandboxed process serves many calls, with the rights of `OpenContext.sandbox`. The host fails a call whose
   * path arguments lie beyond them.
   */
  readonly longLived?: boolean;
  /**
   * The runner makes the set's requests itself, and asks `maySendSecret` before each. It then gets the value of a secret
   * with `hosts`. Any other set must be confined, and gets a stand-in.
   */
  readonly sendsSecrets?: boolean;
  /** For a set that runs no program, and only sends requests: where they go, and the variables that they carry. */
  readonly remote?: { readonly url: string; readonly variables: readonly string[] };
  /** For a set whose tools another program defines: starts it, and gives its definitions for the host to store. */
  pin?(context: OpenContext): Awaitable<Pinned | undefined>;
  /** For a set that uses the sign-in to `url`, if there is one. */
  readonly signIn?: {
    readonly url: string;
    /** Signs in anew, and stores that. Gives false if the server asks for no sign-in, and rejects with the reason if it fails. */
    login(context: OpenContext, user: SignInUser): Promise<boolean>;
  };
  /**
   * Absolute paths of the files that the set runs, found without running them. Grants and trust cover these even
   * inside folders they otherwise leave out, such as `node_modules`. One that is missing counts once it is there.
   */
  files?(): Awaitable<readonly string[]>;
  /** To refuse the set, report an error and return nothing. */
  open(context: OpenContext): Awaitable<OpenSet | undefined>;
}

export interface Pinned {
  /** The name of a file in the set's directory, and its new text. */
  readonly file: string;
  readonly content: string;
  /** What differs from the last time, a line each. */
  readonly changes: readonly string[];
}

export interface PlannedTool extends ToolSettings {
  readonly name: string;
  readonly description?: string;
  readonly schema?: JsonObject;
}

export interface OpenContext {
  readonly workspaceRoot: string;
  /** What a set may touch outside any call: it may read its own directory. */
  readonly access: FileAccess;
  /** Passes on what the set's code logs. It never reaches a model or stdout. */
  readonly log: (text: string) => void;
  /** The host's environment, less other sets' secrets. Read it through `environmentOf`. */
  readonly env?: Environment;
  /** The rights of a long-lived process, by the disk as it is now. Given when a call's would be. */
  readonly sandbox?: () => Promise<Sandbox>;
  /** As for a call, for a long-lived process that is told of them when it starts. */
  readonly dataDirectories?: CallContext["dataDirectories"];
  /** As for a call, for a process or a connection that outlives one. Its hosts go to the set's calls in flight. */
  readonly watchHosts?: CallContext["watchHosts"];
  /** For a runner that carries the requests of confined code itself. A sandbox applies them without help. */
  readonly standIns?: StandIns;
  /** The set is being validated, so report the faults that take time to find, such as a missing program. */
  readonly validating?: boolean;
}

export interface OpenSet {
  readonly tools: readonly Tool[];
  /** What a model should know of the set as a whole. */
  readonly instructions?: string;
  /** Files besides the manifest that were read to open the set. Once one changes, a watching host reopens it. */
  readonly inputs?: readonly string[];
  /** Called once, after the set's last call has ended. */
  close?(): Awaitable<void>;
}
